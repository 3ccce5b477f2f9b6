package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Call;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Java samples of the manual, through the public API alone. {@link DocsTest} checks that each one is here. */
class EmbeddingExamplesTest {
    private static final Path HORDE = Path.of(System.getProperty("deadwood.root"), "samples/horde");

    @TempDir
    Path folder;

    private final int seed = 1;
    private final Monster ogre = new Monster();

    private static final class Monster {
        double hunger = 9;
        int growls;
        boolean eating;

        boolean growl() {
            return ++growls > 0;
        }

        boolean chew(double bite) {
            hunger -= bite;
            return hunger <= 0;
        }
    }

    static final class Eat implements Task<Monster> {
        @Override
        public int slots() {
            return 1;
        }

        @Override
        public void start(Call<Monster> call) {
            call.self().eating = true;
        }

        @Override
        public Status tick(Call<Monster> call) {
            call.setSlot(0, call.slot(0) + call.number("bite"));
            call.self().eating = call.slot(0) < 5;
            return call.self().eating ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public void halt(Call<Monster> call) {
            call.self().eating = false;
        }
    }

    static final class Insist extends DecoratorNode {
        private final Code.Num tries;
        private final Cell failures;

        Insist(NodeSite site) {
            super(site);
            tries = site.number("tries");
            failures = site.word("failures");
        }

        @Override
        protected Status update(Run run, boolean entering) {
            if (entering) {
                failures.set(run, 0);
            }
            Status status = child.tick(run);
            if (status != Status.FAILURE) {
                return status;
            }
            failures.set(run, failures.get(run) + 1);
            return failures.get(run) < tries.number(run) ? Status.RUNNING : Status.FAILURE;
        }
    }

    @Test
    void aTreeRunsOnTheGamesCode() throws IOException {
        write(
                "{`id`: `a`, `type`: `sequence`, `when`: `self.hunger > appetite`, `children`: [{`id`: `b`, `type`: `growl`}, {`id`: `c`, `type`: `eat`}]}");

        Bindings<Monster> bindings = new Bindings<Monster>()
                .numberProperty("hunger", monster -> monster.hunger)
                .action("growl", call -> call.self().growl())
                .task("eat", call -> call.self().chew(call.number("bite")) ? Status.SUCCESS : Status.RUNNING);
        Program<Monster> brain = Project.load(folder).compile("monster", bindings);
        Population<Monster> monsters = new Population<>(seed);
        monsters.add(0, ogre, brain).set("appetite", 5);
        for (int tick = 0; tick < 100; tick++) {
            monsters.tick(tick / 20.0);
        }

        assertThat(List.of(ogre.hunger, ogre.growls)).containsExactly(0.0, 1);
    }

    @Test
    void aTasksSlotsSurviveASavedGame() throws IOException {
        write("{`id`: `c`, `type`: `eat`}");
        Program<Monster> brain =
                Project.load(folder).compile("monster", new Bindings<Monster>().task("eat", new Eat()));
        Population<Monster> monsters = new Population<>(seed);
        Agent<Monster> agent = monsters.add(0, ogre, brain);
        double seconds = 0;
        for (int tick = 0; tick < 4; tick++) {
            monsters.tick(seconds);
        }

        String saved = agent.snapshot().toJson().toString();
        int ticks = monsters.ticks();

        Population<Monster> loaded = new Population<>(seed);
        loaded.add(0, ogre, brain).restore((Json.Obj) JsonReader.parse(saved));
        loaded.setClock(ticks, seconds);

        assertThat(ogre.eating).isTrue();
        loaded.tick(seconds);
        assertThat(ogre.eating).isFalse();
    }

    @Test
    void aWatcherSeesAGamesDecoratorAndItsChild() throws IOException {
        write("{`id`: `i`, `type`: `insist`, `args`: {`tries`: 2}, `children`: [{`id`: `f`, `type`: `fail`}]}");
        Population<Monster> monsters = new Population<>(seed);
        Agent<Monster> agent = monsters.add(
                0, ogre, Project.load(folder).compile("monster", new Bindings<Monster>().node("insist", Insist::new)));
        List<String> log = new ArrayList<>();

        agent.watch(new Watcher() {
            @Override
            public void returned(NodeInfo node, Run run, boolean entering, Status status) {
                log.add(node.id() + " " + status);
            }
        });

        monsters.tick(0);
        monsters.tick(1);
        assertThat(log).containsExactly("f FAILURE", "i RUNNING", "f FAILURE", "i FAILURE");
    }

    @Test
    void aRunnerTicksAnAgentForAHost() throws IOException {
        write("{`id`: `l`, `type`: `log`, `args`: {`message`: `hello`}}");
        Agent<Monster> agent =
                Project.load(folder).compile("monster", new Bindings<Monster>()).newAgent(7, ogre);
        List<String> log = new ArrayList<>();
        Runner runner = new Runner(seed, new Host() {
            @Override
            public Agent<?> agent(long id) {
                return agent;
            }

            @Override
            public Object entity(long id) {
                return ogre;
            }

            @Override
            public void fault(Fault fault) {
                log.add(fault.toString());
            }

            @Override
            public void log(long id, NodeInfo node, String message) {
                log.add(id + " " + message);
            }
        });
        runner.setClock(0, 0);

        assertThat(runner.tick(agent)).isEqualTo(Status.SUCCESS);
        assertThat(log).containsExactly("7 hello");
    }

    @Test
    void aCreatureSpawnsAndDies() {
        Path folder = HORDE;
        List<LifeEvent> events = new ArrayList<>();

        Life life = new Life(new OpenField(1 / 20.0), seed, 1);
        Project.load(folder).loadInto(life, new Bindings<Being>());
        life.onEvent(events::add);
        Being grunt = life.births.spawn("grunt", new Point(3, 4), "grunts", being -> {});
        life.combat.hurt(grunt, null, 100, "fall");
        for (int tick = 0; tick < 100; tick++) {
            life.tick(tick / 20.0);
        }

        assertThat(events)
                .extracting(LifeEvent::kind)
                .containsSubsequence(
                        LifeEvent.Kind.SPAWN, LifeEvent.Kind.DEATH, LifeEvent.Kind.EFFECT, LifeEvent.Kind.REMOVE);
    }

    @Test
    void eventsHaveTypedFacts() {
        Life life = new Life(new OpenField(1 / 20.0), seed, 1);
        Project.load(HORDE).loadInto(life, new Bindings<Being>());
        List<String> log = new ArrayList<>();

        life.onEvent(event -> {
            if (event.facts() instanceof LifeEvent.Death death) {
                log.add(event.creature() + " died of " + death.cause());
            }
        });

        life.deaths.kill(life.births.spawn("grunt", new Point(3, 4), "", being -> {}), null, "fall");
        assertThat(log).containsExactly("grunt died of fall");
    }

    private void write(String root) throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(folder.resolve("game.nodes.json"), DocsTest.example("programmers/embedding.md", "json"));
        Files.writeString(
                folder.resolve("monster.tree.json"),
                ("{`blackboard`: {`appetite`: {`type`: `number`}}, `root`: " + root + "}").replace('`', '"'));
    }
}
