package dev.deadwood.core.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.Projects;
import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The same small interfaces, under a Population and under a Life. */
class GameWorldTest {
    private static final long WOLF = (7L << 56) + 1;
    private static final long SHEEP = 1L << 32;

    private static final Project PROJECT = Project.read(Projects.files(
            "hunt.tree.json", """
            {`blackboard`: {`prey`: {`type`: `entity`}}, `root`: {`id`: `s`, `type`: `sequence`, `children`: [
              {`id`: `find`, `type`: `findNearest`, `args`: {`into`: `prey`, `range`: 30}},
              {`id`: `go`, `type`: `moveTo`, `args`: {`to`: `=prey`, `within`: 1}},
              {`id`: `bite`, `type`: `attack`, `args`: {`target`: `=prey`, `damage`: 4}}]}}""",
            "wolf.creature.json", "{`brain`: `hunt`}",
            "sheep.creature.json", "{`brain`: `hunt`, `death`: `sheep`}",
            "sheep.death.json", "{`spawnLoot`: [{`table`: `sheep`}]}",
            "sheep.loot.json", "{`pools`: [{`entries`: [{`item`: `wool`, `min`: 3}]}]}",
            "wool.item.json", "{}"));

    private final Game game = new Game();
    private final Life life = new Life(game.world(), 1);
    private final List<LifeEvent> events = new ArrayList<>();

    private static final class Game implements Positions, Senses, Navigation, Health, Bodies {
        final Map<Long, Point> places = new HashMap<>(Map.of(WOLF, new Point(0, 0), SHEEP, new Point(5, 0)));
        final Map<Long, Double> healths = new HashMap<>(Map.of(WOLF, 9.0, SHEEP, 10.0));
        final List<String> calls = new ArrayList<>();
        Progress progress = Progress.PENDING;
        Runnable afterDamage = () -> {};

        GameWorld world() {
            return new GameWorld(this)
                    .senses(this)
                    .navigation(this)
                    .health(this)
                    .bodies(this);
        }

        @Override
        public Point position(long id) {
            return places.getOrDefault(id, Point.NOWHERE);
        }

        @Override
        public void near(long asker, Point centre, double range, String tag, LongConsumer found) {
            places.keySet().forEach(found::accept);
        }

        @Override
        public void request(long walker, Request request) {
            calls.add("request " + (walker == WOLF && request.target() == SHEEP));
        }

        @Override
        public Progress poll(long walker) {
            return progress;
        }

        @Override
        public void stop(long walker) {
            calls.add("stop");
        }

        @Override
        public double health(long id) {
            return healths.getOrDefault(id, 0.0);
        }

        @Override
        public void setHealth(long id, double health) {
            healths.put(id, health);
        }

        @Override
        public void damage(long victim, long attacker, double amount, String cause) {
            setHealth(victim, health(victim) - amount / 2);
            afterDamage.run();
        }

        @Override
        public long create(Creature creature, Point at) {
            places.put(77L, at);
            return 77;
        }

        @Override
        public void destroy(long id) {
            places.remove(id);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkAfterAnEntityIsRequestedOncePolledAndStoppedOnArrival(boolean inLife) {
        Runnable tick = start(inLife);
        tick.run();
        game.progress = Navigation.Progress.MOVING;
        tick.run();
        game.places.put(SHEEP, new Point(6, 0));
        tick.run();
        assertThat(game.calls).containsExactly("request true");

        game.places.put(WOLF, new Point(5.5, 0));
        tick.run();
        assertThat(game.calls).containsExactly("request true", "stop");
        assertThat(game.health(SHEEP)).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingIsHitOrFoundThroughHeight(boolean inLife) {
        Runnable tick = start(inLife);
        game.progress = Navigation.Progress.ARRIVED;
        game.places.put(SHEEP, new Point(0, 0, 20));
        tick.run();
        game.places.put(SHEEP, new Point(0, 0, 31));
        tick.run();
        assertThat(game.calls).containsExactly("request true", "stop");
        assertThat(game.health(SHEEP)).isEqualTo(10);
    }

    @Test
    void heightCountsInAFlatSpaceToo() {
        Life flat = new Life(new OpenField(0.05), 1, 1);
        PROJECT.loadInto(flat, new Bindings<>());
        flat.births.spawn("wolf", new Point(0, 0), "", wolf -> {});
        Being sheep = flat.births.adoptWithoutBrain(SHEEP, "sheep");
        sheep.place(new Point(0, 0, 20));
        flat.tick(0);
        assertThat(sheep.health()).isEqualTo(20);
        sheep.place(new Point(0, 0, 0.5));
        flat.tick(1);
        assertThat(sheep.health()).isEqualTo(16);
    }

    @Test
    void aCreatureThatThinksRarelyWalksAsFastAndIsDrawnBetweenTicks() {
        Life flat = new Life(new OpenField(0.05), 1, 1);
        PROJECT.loadInto(flat, new Bindings<>());
        Being wolf = flat.births.spawn("wolf", new Point(0, 0), "", born -> {});
        flat.births.adoptWithoutBrain(SHEEP, "sheep").place(10, 0);
        flat.brains.thinkEvery(wolf, 4);
        for (int tick = 0; tick < 20; tick++) {
            flat.tick(tick / 20.0);
        }
        assertThat(wolf.x()).isCloseTo(2, within(1e-9));
        assertThat(wolf.positionAt(0.5).x()).isCloseTo(1.95, within(1e-9));
    }

    @Test
    void aPauseALoadAndADeathEachStopTheWalk() {
        Runnable tick = start(true);
        tick.run();
        life.brains.pause(life.find(WOLF));
        life.brains.resume(life.find(WOLF));
        tick.run();
        life.load(life.save());
        tick.run();
        life.deaths.kill(life.find(WOLF), null, "age");
        assertThat(game.calls).containsExactly("request true", "stop", "request true", "stop", "request true", "stop");
        assertThat(game.health(WOLF)).isZero();
    }

    @Test
    void aLoadStopsNoWalkerThatTheGameHasDeleted() {
        Runnable tick = start(true);
        byte[] save = life.save();
        tick.run();
        game.places.remove(WOLF);
        life.load(save);
        assertThat(game.calls).containsExactly("request true");
    }

    @Test
    void aWalkerThatThinksRarelyWalksOnStraightAfterALoad() {
        Runnable tick = start(true);
        life.brains.thinkEvery(life.find(WOLF), 40);
        tick.run();
        life.load(life.save());
        tick.run();
        assertThat(game.calls).containsExactly("request true", "stop", "request true");
    }

    @Test
    void anEntityCanBeAdoptedAgainAsItIsRemoved() {
        start(true);
        Being old = life.find(SHEEP);
        life.onEvent(event -> {
            if (event.kind() == LifeEvent.Kind.REMOVE) {
                game.places.put(SHEEP, new Point(9, 9));
                life.births.adoptWithoutBrain(SHEEP, "sheep");
            }
        });
        life.deaths.remove(old);
        assertThat(life.beings()).hasSize(2).doesNotContain(old).allMatch(Being::isAlive);
    }

    @Test
    void aCreatureWithNoBrainHasNoneAfterAConversion() {
        Runnable tick = start(true);
        life.brains.pause(life.find(WOLF));
        life.births.convert(life.find(SHEEP), "wolf", List.of(), false);
        tick.run();
        assertThat(game.calls).isEmpty();
    }

    @Test
    void damageCountsOnceWhoeverStartsItAndTheGameTakesTheDrops() {
        Runnable tick = start(true);
        Being sheep = life.find(SHEEP);
        game.afterDamage = () -> life.combat.reportDamage(sheep, null, 1, "echo");
        life.combat.hurt(sheep, null, 4, "bite");
        game.setHealth(SHEEP, 0);
        life.combat.reportDamage(sheep, life.find(WOLF), 8, "cliff");
        tick.run();

        assertThat(events.stream().map(LifeEvent::facts))
                .containsSubsequence(
                        new LifeEvent.Hurt(2, "bite", 8),
                        new LifeEvent.Hit(SHEEP, 8, "cliff", 0),
                        new LifeEvent.Death("cliff", WOLF))
                .filteredOn(LifeEvent.Hurt.class::isInstance)
                .hasSize(1);
        int wool = life.props.all().iterator().next().id();
        assertThat(life.props.take(wool, 2).map(Prop::amount)).contains(2.0);
        assertThat(life.props.take(wool, 2).map(Prop::amount)).contains(1.0);
        assertThat(life.props.take(wool, 2)).isEmpty();
    }

    @Test
    void theGameGivesTheIdOfWhatIsSpawnedAndKeepsTheHealthOfWhatIsAdopted() {
        start(true);
        assertThat(life.births.spawn("wolf", new Point(1, 2, 3), "", born -> {}).id())
                .isEqualTo(77);
        assertThat(life.beings()).extracting(Being::health).containsExactly(20.0, 10.0, 9.0);
        life.deaths.remove(life.find(77));
        assertThat(game.places).doesNotContainKey(77L);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> life.births.adoptWithoutBrain(WOLF, "wolf"))
                .withMessageContaining("already");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> life.births.adoptWithoutBrain(5, "wolf"))
                .withMessageContaining("no entity 5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Life(game.world(), 1).combat.heal(life.find(WOLF), 1))
                .withMessageContaining("not of this Life");
    }

    @Test
    void aLoopOverTheCreaturesMayRemoveThem() {
        start(true);
        life.beings().forEach(life.deaths::remove);
        assertThat(game.places).isEmpty();
    }

    @Test
    void aMissingPartIsNamedWhenTheTreeIsLoaded() {
        assertThatThrownBy(() -> PROJECT.compile("hunt", new Bindings<>().world(new GameWorld(game).senses(game))))
                .isInstanceOf(ProblemException.class)
                .hasMessageContainingAll("`moveTo`", "its `navigation`", "`attack`", "its `health`");
    }

    /** The wolf hunts, and the sheep has no brain. It returns what runs a tick. */
    private Runnable start(boolean inLife) {
        if (inLife) {
            PROJECT.loadInto(life, new Bindings<>());
            life.onEvent(events::add);
            life.births.adopt(WOLF, "wolf", "", wolf -> {});
            life.births.adoptWithoutBrain(SHEEP, "sheep");
            return () -> life.tick(life.ticks() / 20.0);
        }
        Population<String> population = new Population<>(1);
        population.add(WOLF, "wolf", PROJECT.compile("hunt", new Bindings<String>().world(game.world())));
        return () -> population.tick(population.ticks() / 20.0);
    }
}
