package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** A creature that only waits is not visited, and the run is the same as if it were. */
class SleepTest {
    private static final int TICKS = 240;

    private static final List<String> LEAVES = List.of(
            "`wait`, `args`: {`seconds`: `=uniform(0, 3)`}",
            "`wait`, `args`: {`seconds`: 0.7}",
            "`wait`, `args`: {`seconds`: 2}",
            "`idle`, `while`: `mood < 2`",
            "`idle`, `while`: `self.health > 12`",
            "`waitUntil`, `args`: {`condition`: `=mood > 0`}",
            "`waitUntil`, `args`: {`condition`: `=time() > 4`}",
            "`waitForEvent`, `args`: {`event`: `hurt`, `into`: `it`}",
            "`waitForEvent`, `args`: {`event`: `noticed`, `into`: `it`}",
            "`set`, `args`: {`key`: `mood`, `value`: `=(mood + 1) % 3`}",
            "`findNearest`, `args`: {`into`: `it`}",
            "`moveTo`, `args`: {`to`: `=it`, `within`: 0.4}",
            "`moveTo`, `args`: {`to`: `=it`, `speed`: `=self.girth`}, `while`: `it.alive`",
            "`moveTo`, `args`: {`to`: `=point(uniform(0, 20), uniform(0, 10))`, `speed`: `=1 + mood`}",
            "`moveTo`, `args`: {`to`: [17, 8], `speed`: `=1 + it.girth`, `avoidWater`: true}",
            "`moveTo`, `args`: {`to`: `=self.position + point(3, 0)`, `throughDoors`: true}",
            "`idle`, `while`: `it.alive && it.width < 1`",
            "`damage`, `args`: {`who`: `=it`, `amount`: 12}",
            "`strike`, `args`: {`windUp`: 0.6}",
            "`lookAt`, `args`: {`at`: `=it`, `seconds`: 0.2}",
            "`damage`, `args`: {`who`: `=it`, `amount`: 2}",
            "`push`, `args`: {`who`: `=it`, `from`: `=self`}",
            "`mount`, `args`: {`who`: `=it`}, `when`: `chance(0.2)`",
            "`ignite`, `args`: {`who`: `=it`, `seconds`: 2}",
            "`applyEffect`, `args`: {`effect`: `daze`, `who`: `=it`}",
            "`addModifier`, `args`: {`attribute`: `girth`, `name`: `big`, `amount`: 0.8, `seconds`: 1}",
            "`sendEvent`, `args`: {`event`: `hurt`, `to`: `=it`, `value`: `=self`}",
            "`log`, `args`: {`message`: `='' + countNear(self, 4, '')`}");

    private static final List<String> DECORATORS = List.of(
            "`timeout`, `args`: {`seconds`: 1.5}",
            "`cooldown`, `args`: {`seconds`: 2}",
            "`delay`, `args`: {`seconds`: 1}",
            "`claim`, `args`: {`token`: `turn`}",
            "`repeat`",
            "`retry`, `args`: {`roundsPerTick`: 3}",
            "`forceSuccess`");

    private static final List<String> COMPOSITES = List.of(
            "`sequence`",
            "`sequence`",
            "`selector`",
            "`reactiveSelector`",
            "`reactiveSequence`",
            "`random`",
            "`parallel`, `args`: {`successes`: 2, `failures`: 2}");

    @Property(tries = 50, seed = "1")
    void sleepingGivesTheSameRunAsPolling(@ForAll long seed) {
        SourceProject project = randomWorld(new Random(seed));
        World sleeping = Worlds.start(project, 1, 1);
        World polled = Worlds.start(project, 1, 1);
        List<String> slept = story(sleeping, new Random(seed), () -> {});
        assertThat(slept)
                .isEqualTo(story(
                        polled, new Random(seed), () -> polled.life().beings().forEach(SimulatedBeing::wake)));
        int[] awake = sleeping.life().awakeRows();
        Statistics.collect(Arrays.stream(awake, 0, sleeping.life().awakeCount())
                        .filter(row -> row >= 0 && sleeping.life().table.beings[row] != null)
                        .filter(row ->
                                sleeping.life().table.beings[row].creature().brain() != null)
                        .count()
                < sleeping.life().beings().stream()
                        .filter(being -> being.creature().brain() != null)
                        .count());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 30));
    }

    @Test
    void aWaiterIsVisitedOnlyAroundTheEndOfEachWait() {
        Stage stage = new Stage()
                .creature("rat", "", node("sequence", "", node("wait", "`seconds`: 5"), Stage.log("'up'")))
                .place("rat", 5, 5);
        int visits = 0;
        for (int tick = 0; tick < 220; tick++) {
            visits += stage.run(0.05).life().awakeCount();
        }
        assertThat(stage.times(LifeEvent.Kind.LOG)).containsExactly(5.0, 10.05);
        assertThat(visits).isLessThan(20);
    }

    @Test
    void aWalkersBrainRestsUntilItsTargetDies() {
        String chase = "{`id`: `m`, `type`: `moveTo`, `args`: {`to`: `=it`}, `while`: `it.alive`}";
        Stage stage = new Stage()
                .creature(
                        "cat",
                        "",
                        Stage.once(
                                node("findNearest", "`into`: `it`, `range`: 30"),
                                node("forceSuccess", "", chase),
                                Stage.log("'gone'")))
                .place("cat", 1, 1)
                .place("hero", 18, 1)
                .run(0.5);
        // Only a tick of its brain would see this write, which goes round the usual wake-up.
        AgentState<?> cat = stage.being(0).agent();
        cat.setEntity(cat.program().keys().get("it"), Entity.NONE_ID);
        assertThat(stage.run(1).being(0).x()).isCloseTo(4, within(1e-9));

        stage.life().deaths.kill(stage.being(1), null, "test");

        assertThat(stage.run(1).times(LifeEvent.Kind.LOG)).containsExactly(1.5);
        assertThat(stage.being(0).x()).isCloseTo(4, within(1e-9));
    }

    @Test
    void aDeathWhoseFlowWasTurnedOffGoesOnFromWhereItStopped() {
        Stage stage =
                corpse("`despawnDelay`: 4, `fadeOutDelay`: 2, `enable`: true").run(1.05);
        SourceProject on = stage.project();
        stage.world.reload(Worlds.edit(on, "slow.death.json", "true", "false"), stage.world.plan());
        stage.run(20).world.reload(on, stage.world.plan());

        assertThat(stage.run(2).being(0).opacity()).isEqualTo(0.5);
    }

    @Test
    void aCorpseStopsBlockingOnTimeAfterTheClockHasGoneBack() {
        Stage stage = corpse(
                        "`despawnDelay`: 10, `disableCollisionWithAgent`: true, `disableCollisionWithAgentDelay`: 1")
                .run(5);
        SimulatedBeing body = stage.being(0);
        stage.life().tick(0.5);
        assertThat(body.collidesWithCreatures()).isTrue();
        stage.life().tick(0.6);
        stage.life().tick(1.1);

        assertThat(body.collidesWithCreatures()).isFalse();
    }

    @Test
    void anOrderForASleeperTakesEffectInTheSameTick() {
        Stage stage = new Stage()
                .place("hero", 2, 2)
                .creature("rat", "", node("idle", ""))
                .place("rat", 5, 5)
                .run(1);
        List<Integer> ticks = new ArrayList<>();
        LifeSimulation life = stage.life();
        stage.being(1).agent().observe(new NodeObserver() {
            @Override
            public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
                life.order(life.find(0), () -> ticks.add(life.ticks()));
            }
        });

        stage.run(0.05);

        assertThat(ticks).containsExactly(21);
    }

    @Test
    void aCorpseFadesAndGoesThoughTicksPassItOver() {
        Stage stage = corpse("`despawnDelay`: 4, `fadeOutDelay`: 2");

        assertThat(stage.run(3.05).life().awakeCount()).isZero();
        assertThat(stage.being(0).opacity()).isEqualTo(0.5);
        assertThat(stage.run(2).times(LifeEvent.Kind.REMOVE)).containsExactly(4.0);
    }

    private static List<String> story(World world, Random random, Runnable beforeTick) {
        List<String> lines = new ArrayList<>();
        world.onEvent(event -> lines.add(event.toString()));
        for (int tick = 0; tick < TICKS; tick++) {
            if (random.nextInt(20) == 0 && !world.life().beings().isEmpty()) {
                disturb(world, random);
            }
            beforeTick.run();
            world.tick();
            if (random.nextInt(10) == 0) {
                // A paused game ticks with no time passing.
                beforeTick.run();
                world.life().tick(world.life().seconds());
            }
            if (tick % 20 == 19) {
                lines.add(world.snapshot().hash());
            }
        }
        return lines;
    }

    /** Does what a game or the editor may do between ticks. */
    private static void disturb(World world, Random random) {
        List<SimulatedBeing> beings = world.life().beings();
        SimulatedBeing being = beings.get(random.nextInt(beings.size()));
        switch (random.nextInt(8)) {
            case 0 -> world.life().condition.set(being, "mood", (double) random.nextInt(3));
            case 1 -> being.agent().post("hurt", new Entity(beings.get(0).id()));
            case 2 -> world.carry(being, beings.get(0).position());
            case 3 -> world.steer(being, world.isSteered(being) ? Point.NOWHERE : new Point(1, 0));
            case 4 -> world.life().brains.setPaused(being, random.nextBoolean());
            case 5 -> being.place(random.nextDouble(20), random.nextDouble(20));
            case 6 -> world.life().deaths.kill(being, beings.get(0), "test");
            default -> world.restore(world.snapshot());
        }
    }

    private static SourceProject randomWorld(Random random) {
        String mood =
                "`attributes`: {`girth`: 0.6}, `body`: {`width`: `=self.girth`}, `variables`: {`mood`: {`type`: `number`}}";
        Stage stage = new Stage()
                .file("daze.effect.json", "{`duration`: 1, `stuns`: true}")
                .file(
                        "old.death.json",
                        "{`lifeSpan`: 7, `despawnDelay`: 3, `disableCollisionWithAgent`: true, `disableCollisionWithAgentDelay`: 1}")
                .file("post.creature.json", "{" + mood + ", `death`: `old`, `faction`: `posts`}")
                .creature("a", mood + ", `faction`: `a`, `senses`: {`sightRange`: 3}", randomNode(random, "n", 2))
                .creature("b", mood, randomNode(random, "n", 3))
                .walled();
        if (random.nextBoolean()) {
            // Among so many that sleep, the world follows the few that move one by one.
            stage.file("stone.creature.json", "{" + mood + "}").with("`crowds`: [{`creature`: `stone`, `count`: 200}]");
        }
        for (int i = 0; i < 24; i++) {
            stage.place(
                    List.of("a", "b", "post").get(i % 3), 1 + 17 * random.nextDouble(), 1 + 8 * random.nextDouble());
        }
        return stage.project();
    }

    private static String randomNode(Random random, String id, int depth) {
        List<String> types = LEAVES;
        List<String> children = new ArrayList<>();
        if (depth > 0) {
            types = random.nextInt(4) == 0 ? DECORATORS : COMPOSITES;
            for (int i = types.equals(DECORATORS) ? 1 : 3; i > 0; i--) {
                children.add(randomNode(random, id + i, depth - 1));
            }
        }
        return "{`id`: `" + id + "`, `type`: " + types.get(random.nextInt(types.size())) + ", `children`: " + children
                + "}";
    }

    private static Stage corpse(String death) {
        Stage stage = new Stage()
                .file("slow.death.json", "{" + death + "}")
                .file("post.creature.json", "{`death`: `slow`}")
                .place("post", 5, 5);
        stage.life().deaths.kill(stage.being(0), null, "test");
        return stage;
    }
}
