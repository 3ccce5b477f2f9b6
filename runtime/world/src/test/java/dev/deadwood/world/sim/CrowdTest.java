package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.BeingState;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.WorldSchema;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What passes over many creatures, on columns and on threads, must leave as it would be for a few. */
class CrowdTest {
    @Test
    void aListenerThatThrowsAsOneLeavesStillHearsOfTheOthers() {
        World world = Worlds.start(rats().place("rat", 2, 2).place("rat", 6, 6).project(), 1, 1);
        List<Long> removed = new ArrayList<>();
        world.onEvent(event -> {
            if (event.kind() == LifeEvent.Kind.REMOVE && removed.add(event.entity()) && removed.size() == 1) {
                throw new IllegalStateException("the game's fault");
            }
        });
        List<SimulatedBeing> both = List.copyOf(world.life().beings());

        assertThatThrownBy(() -> world.life().together(() -> both.forEach(world.life().deaths::remove)))
                .hasMessage("the game's fault");
        Worlds.run(world, 0.1);

        assertThat(removed).containsExactly(0L, 1L);
        assertThat(world.bodies()).isEmpty();
    }

    @Test
    void oneThatHasGoneStaysWhereItWasWhileItsRowServesAnother() {
        World world = Worlds.start(rats().place("rat", 2, 3).project(), 1, 1);
        SimulatedBeing gone = world.life().find(0);
        world.life().deaths.remove(gone);
        world.tick();
        SimulatedBeing next = world.life().births.spawn("rat", new Point(8, 8), "", being -> {});

        gone.place(1, 1);
        world.steer(gone, new Point(1, 0));
        world.life().space().push(gone, 3, 0);
        world.tick();

        assertThat(gone.position()).isEqualTo(new Point(2, 3));
        assertThat(next.position()).isEqualTo(new Point(8, 8));
    }

    @Test
    void aBodyFollowsAVariableThatItsBrainWroteAsItWasHalted() {
        String brain =
                "{`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `s`, `type`: `state`, `label`: `Puffed`, `onExit`: "
                        + node("set", "`key`: `size`, `value`: 1") + ", `children`: [" + node("idle", "") + "]}]}";
        World world = Worlds.start(
                new Stage()
                        .creature(
                                "toad",
                                "`variables`: {`size`: {`type`: `number`, `default`: 2}}, `body`: {`width`: `=size`}",
                                brain)
                        .place("toad", 5, 5)
                        .project(),
                1,
                1);
        SimulatedBeing toad = Worlds.run(world, 0.2).life().find(0);
        assertThat(toad.width()).isEqualTo(2);

        world.life().deaths.kill(toad, null, "test");
        world.tick();

        assertThat(toad.width()).isEqualTo(1);
    }

    @Test
    void threadsThatDrawACrowdGiveEachCreatureItsOwnSight() {
        SourceProject project = new Stage()
                .creature(
                        "owl",
                        "`attributes`: {`eyes`: `=uniform(1, 2)`}, `senses`: {`sightRange`: `=self.eyes`}",
                        node("idle", ""))
                .with("`crowds`: [{`creature`: `owl`, `count`: 4000}]")
                .project();
        World world = Worlds.start(project, 1, 4);
        List<Double> eyes = world.life().beings().stream()
                .map(being -> being.stats().attribute("eyes"))
                .toList();

        for (int frame = 0; frame < 20; frame++) {
            assertThat(world.bodies().stream()
                            .map(body -> body.status().view().range())
                            .toList())
                    .isEqualTo(eyes);
        }
    }

    @ParameterizedTest
    @CsvSource({"horde, horde", "village, village"})
    void generatedCodeGivesWholeCreaturesTheRunThatTheInterpreterDoes(String sample, String name) {
        SourceProject project = Worlds.sample(sample);
        SourceFile file = project.find(WorldSchema.KIND, name).orElseThrow();
        World generated = new World(project, file, 1, 1);
        assertThat(generated.life().content().creatures().values())
                .filteredOn(kind -> kind.creature().brain() != null)
                .isNotEmpty()
                .allMatch(kind -> kind.program().hotTree().generateNow());

        assertThat(Worlds.run(generated, 30).snapshot().hash())
                .isEqualTo(Worlds.run(new World(project, file, 1, 1), 30)
                        .snapshot()
                        .hash());
    }

    @Test
    void aHordeRunsTheSameOnAnyThreadsWithRestsOrWithoutAndAfterARewind() {
        SourceProject project = Worlds.sample("horde");
        SourceFile file = project.find(WorldSchema.KIND, "horde-10k").orElseThrow();
        World polled = new World(project, file, 1, 1);
        for (int tick = 0; tick < 160; tick++) {
            polled.life().beings().forEach(SimulatedBeing::wake);
            polled.tick();
        }
        String expected = polled.snapshot().hash();

        World world = new World(project, file, 1, 3);
        WorldState early = Worlds.run(world, 2).snapshot();
        WorldState late = Worlds.run(world, 4).snapshot();
        assertThat(Worlds.run(world, 2).snapshot().hash()).isEqualTo(expected);
        world.rewind(early);
        assertThat(world.snapshot().hash()).isEqualTo(early.hash());
        Worlds.run(world, 0.5).rewind(late);
        assertThat(Worlds.run(world, 2).snapshot().hash()).isEqualTo(expected);
    }

    @Test
    void searchesInACrowdFindWhatLookingAtEveryCreatureDoes() {
        SourceProject project = Worlds.sample("horde");
        World world =
                new World(project, project.find(WorldSchema.KIND, "horde-10k").orElseThrow(), 1, 2);
        LifeSimulation life = Worlds.run(world, 3).life();
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            if (i % 5 == 0) {
                world.tick();
            }
            Point at = life.beings().get(random.nextInt(life.beings().size())).position();
            if (i % 5 == 3) {
                life.births.spawn("grunt", new Point(at.x() + 0.1, at.y()), "", being -> {});
            } else if (i % 25 == 4) {
                world.carry(life.beings().get(i), at);
            }
            String tag = List.of("", "horde", "defender").get(i % 3);
            double range = random.nextDouble(8);
            List<SimulatedBeing> expected = life.beings().stream()
                    .filter(being -> being.isIndexed() && being.distanceTo(at.x(), at.y()) <= range)
                    .filter(being -> tag.isEmpty() || being.creature().tags().contains(tag))
                    .toList();

            assertThat(life.space().within(at.x(), at.y(), range, tag)).isEqualTo(expected);
            assertThat(life.space().nearest(at.x(), at.y(), range, tag, (none, being) -> being.id() % 2 == 0, ""))
                    .isEqualTo(expected.stream()
                            .filter(being -> being.id() % 2 == 0)
                            .min(Comparator.comparingDouble(being -> being.distanceTo(at.x(), at.y())))
                            .orElse(null));
        }
    }

    @Test
    void aGiantPushesAsideAllThatItCoversAndNobodyElse() {
        Stage stage = rats().file("giant.creature.json", "{`body`: {`width`: 4, `anchored`: true}}")
                .place("giant", 10, 10);
        for (int i = 0; i < 100; i++) {
            stage.place("rat", 5.5 + i % 10, 5.5 + (i - i % 10) / 10.0);
        }
        List<Body> before = stage.run(0).world.bodies();

        List<Body> after = stage.run(0.05).world.bodies();

        for (int i = 1; i < after.size(); i++) {
            double was = Point.length(before.get(i).x() - 10, before.get(i).y() - 10);
            assertThat(Point.length(after.get(i).x() - 10, after.get(i).y() - 10) > was)
                    .isEqualTo(was < 2 + after.get(i).width() / 2);
        }
    }

    /** A field that the comparison forgot would be lost by a rewind. */
    @Test
    void aSnapshotSharesNoStateThatDiffersInAnyField() throws ReflectiveOperationException {
        SourceProject project = rats().creature("cat", "`attributes`: {`maxHealth`: 3}", node("idle", ""))
                .place("rat", 2, 2)
                .place("cat", 6, 6)
                .project();
        LifeSimulation life = Worlds.start(project, 1, 1).life();
        BeingState rat = life.find(0).state();
        life.deaths.kill(life.find(1), null, "test");
        BeingState cat = life.find(1).state();
        Method isSame = BeingState.class.getDeclaredMethod("differsOnlyInPose", BeingState.class);
        isSame.setAccessible(true);
        assertThat(isSame.invoke(rat, life.find(0).state())).isEqualTo(true);
        Map<Class<?>, Object> otherValues = Map.of(
                int.class,
                77,
                long.class,
                77L,
                double.class,
                77.0,
                boolean.class,
                false,
                String.class,
                "other",
                List.class,
                new ArrayList<>(),
                Map.class,
                new HashMap<>());
        for (Field field : BeingState.class.getDeclaredFields()) {
            if (!field.getName().equals("pose")) {
                BeingState changed = life.find(0).state();
                field.setAccessible(true);
                field.set(changed, otherValues.getOrDefault(field.getType(), field.get(cat)));

                assertThat(isSame.invoke(rat, changed)).as(field.getName()).isEqualTo(false);
            }
        }
    }

    private static Stage rats() {
        return new Stage().creature("rat", "", node("idle", ""));
    }
}
