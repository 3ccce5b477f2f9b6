package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What passes over many creatures, on columns and on threads, must leave as it would be for a few. */
class CrowdTest {
    @Test
    void aListenerThatThrowsAsOneLeavesStillHearsOfTheOthers() {
        World world = Worlds.start(
                new Stage()
                        .creature("rat", "", node("idle", ""))
                        .place("rat", 2, 2)
                        .place("rat", 6, 6)
                        .project(),
                1,
                1);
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
        World world = Worlds.start(
                new Stage()
                        .creature("rat", "", node("idle", ""))
                        .place("rat", 2, 3)
                        .project(),
                1,
                1);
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
}
