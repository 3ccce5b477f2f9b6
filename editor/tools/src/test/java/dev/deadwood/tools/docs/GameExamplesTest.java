package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.binding.Task;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.FixedStep;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.GameWorld;
import dev.deadwood.core.space.Health;
import dev.deadwood.core.space.Navigation;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.space.Positions;
import dev.deadwood.core.space.Senses;
import dev.deadwood.core.value.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's Java samples of a game that has its own entities, saves and frame rate. */
class GameExamplesTest {
    private static final Path HORDE = Path.of(System.getProperty("deadwood.root"), "samples/horde");

    @TempDir
    Path folder;

    private final int seed = 1;
    private final Arena arena = new Arena();
    private final Map<Long, Monster> entities = arena.entities;

    static final class Monster {
        Point position;
        double health = 10;
        Navigation.Request walk;

        Monster(Point position) {
            this.position = position;
        }
    }

    record Route(String steps) {}

    static final class Arena implements Positions, Senses, Navigation, Health {
        final Map<Long, Monster> entities = new HashMap<>();

        @Override
        public Point position(long id) {
            return entities.containsKey(id) ? entities.get(id).position : Point.NOWHERE;
        }

        @Override
        public void near(long asker, Point centre, double range, String tag, LongConsumer found) {
            entities.keySet().forEach(found::accept);
        }

        @Override
        public void request(long walker, Request request) {
            entities.get(walker).walk = request;
        }

        @Override
        public Progress poll(long walker) {
            return Progress.MOVING;
        }

        @Override
        public void stop(long walker) {
            entities.get(walker).walk = null;
        }

        @Override
        public double health(long id) {
            return entities.get(id).health;
        }

        @Override
        public void setHealth(long id, double health) {
            entities.get(id).health = health;
        }
    }

    @Test
    void worldVerbsRunInAPopulationThatIsScheduledAndSaved() throws IOException {
        write("monster.tree.json", """
                {`blackboard`: {`prey`: {`type`: `entity`}}, `root`: {`id`: `s`, `type`: `sequence`, `children`: [
                  {`id`: `find`, `type`: `findNearest`, `args`: {`into`: `prey`}}, {`id`: `go`, `type`: `moveTo`, `args`: {`to`: `=prey`}}]}}""");
        long ogreId = 1L << 40;
        Monster ogre = new Monster(new Point(0, 0));
        entities.putAll(Map.of(ogreId, ogre, 2L, new Monster(new Point(4, 0, 3))));
        Path file = folder.resolve("slot.save");

        GameWorld world = new GameWorld(arena).senses(arena).navigation(arena).health(arena);
        Program<Monster> brain = Project.load(folder).compile("monster", new Bindings<Monster>().world(world));
        Population<Monster> monsters = new Population<>(seed);
        Agent<Monster> agent = monsters.add(ogreId, ogre, brain);

        monsters.thinkEvery(agent, 4);
        monsters.pause(agent);
        monsters.resume(agent);

        monsters.tick(0);
        assertThat(ogre.walk.target()).isEqualTo(2);

        monsters.save(file);
        monsters.load(file, entities::get, List.of(brain));

        assertThat(monsters.find(ogreId).runningNodes()).hasSize(2);
    }

    @Test
    void aLifeAdoptsTheGamesEntities() {
        long gruntId = 9;
        long playerId = 4;
        entities.putAll(Map.of(gruntId, new Monster(new Point(0, 0)), playerId, new Monster(new Point(1, 0))));
        GameWorld world = new GameWorld(arena).senses(arena).navigation(arena).health(arena);
        Path folder = HORDE;

        Life life = new Life(world, seed);
        Project.load(folder).loadInto(life, new Bindings<Being>());
        Being grunt = life.births.adopt(gruntId, "grunt", "", being -> {});
        Being player = life.births.adoptWithoutBrain(playerId, "grunt");

        life.combat.hurt(grunt, player, 3, "attack");
        assertThat(entities.get(gruntId).health).isEqualTo(7);
    }

    @Test
    void aLifeIsDrivenByFramesAndSaved() throws IOException {
        Project project = Project.load(HORDE);
        Life life = new Life(new OpenField(1.0 / project.tickRate()), seed, 1);
        project.loadInto(life, new Bindings<Being>());
        life.births.spawn("grunt", new Point(3, 4), "", being -> {});
        List<Point> drawn = new ArrayList<>();
        Consumer<Point> draw = drawn::add;
        double frameSeconds = 0.125;
        Path file = folder.resolve("slot.save");

        FixedStep step = new FixedStep(project.tickRate(), life, life::tick);

        step.advance(frameSeconds);
        for (Being being : life.beings()) {
            draw.accept(being.positionAt(step.alpha()));
        }

        life.save(file);
        life.load(file);

        assertThat(List.of(life.ticks(), drawn.size(), life.beings().size())).containsExactly(2, 1, 1);
    }

    @Test
    void aFutureGivesAValueOfTheGamesOwnType() throws IOException {
        write(
                "game.nodes.json",
                DocsTest.examples("programmers/embedding.md", "json").get(1));
        write("monster.tree.json", """
                {`blackboard`: {`way`: {`type`: `route`}}, `root`: {`id`: `p`, `type`: `plan`, `args`: {`to`: [3, 4], `into`: `way`}}}""");

        Bindings<Monster> bindings = new Bindings<Monster>()
                .type("route", Route.class, Route::steps, Route::new)
                .task("plan", Task.async(call -> findRoute(call.point("to")), (call, route) -> {
                    call.set("into", route);
                    return true;
                }));

        Population<Monster> monsters = new Population<>(seed);
        Agent<Monster> agent =
                monsters.add(0, new Monster(Point.NOWHERE), Project.load(folder).compile("monster", bindings));
        monsters.tick(0);
        assertThat(agent.get("way", Route.class)).isEqualTo(new Route("to 3.0"));
    }

    private static CompletableFuture<Route> findRoute(Point to) {
        return CompletableFuture.completedFuture(new Route("to " + to.x()));
    }

    private void write(String name, String json) throws IOException {
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(folder.resolve(name), json.replace('`', '"'));
    }
}
