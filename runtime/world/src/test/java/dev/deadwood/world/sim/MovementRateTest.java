package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.TickRate;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies move alike at any tick rate. */
class MovementRateTest {
    private static final String IDLE = "{`id`: `i`, `type`: `idle`}";

    private static World start(int rate, String root, String... rows) {
        return Worlds.start(new TickRate(rate).applyTo(Worlds.arena(root, rows)), 0, 1);
    }

    private static SimulatedBeing first(World world) {
        return world.life().beings().get(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 10, 60, 1000})
    void aWalkerKeepsItsSpeedAndArrivesExactly(int rate) {
        World world = start(
                rate,
                "{`id`: `s`, `type`: `sequence`, `children`: [{`id`: `m`, `type`: `moveTo`, `args`: {`to`: [7.3, 0.5], `speed`: 3, `within`: 0}}, {`id`: `d`, `type`: `despawn`}]}",
                "H........");

        assertThat(first(Worlds.run(world, 2)).x()).isCloseTo(6.5, within(1e-9));
        assertThat(Worlds.run(world, 3).bodies()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 10, 60, 1000})
    void aSteeredCreatureKeepsItsSpeed(int rate) {
        World world = start(rate, IDLE, "H........");
        world.steer(first(world), new Point(1, 0));

        assertThat(first(Worlds.run(world, 1)).x())
                .isCloseTo(0.5 + first(world).stats().get(Measure.STEERED_SPEED), within(1e-9));
    }

    /** The short knock shows how a slide slows down, and the long one its greatest speed. */
    @ParameterizedTest
    @CsvSource({"5, 1", "10, 1", "15, 1", "60, 1", "1000, 1", "5, 9", "10, 9", "15, 9", "60, 9", "1000, 9"})
    void aKnockbackTakesAsLongAsAtTwenty(int rate, double distance) {
        World usual = start(20, IDLE, "H............");
        World other = start(rate, IDLE, "H............");
        Stream.of(usual, other).forEach(world -> world.life().space().push(first(world), distance, 0));

        for (int i = 0; i < 10; i++) {
            assertThat(first(Worlds.run(other, 0.2)).x())
                    .isCloseTo(first(Worlds.run(usual, 0.2)).x(), within(0.02));
        }
        assertThat(first(other).x()).isCloseTo(0.5 + distance, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 10, 60})
    void noKnockOrSprintCarriesABodyThroughAWall(int rate) {
        World world = start(rate, IDLE, "H..#.........");
        world.life().space().push(first(world), 100, 0);
        world.steer(first(world), new Point(1, 0));

        assertThat(first(Worlds.run(world, 3)).x()).isBetween(2.3, 3.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 10, 60})
    void aWalkerFindsTheDoorThatStopsIt(int rate) {
        World world = start(
                rate,
                "{`id`: `m`, `type`: `moveTo`, `args`: {`to`: [7.5, 0.5], `speed`: 5, `throughDoors`: true}}",
                "H..D.....");

        assertThat(Worlds.run(world, 2).life().space().obstacle(first(world))).isEqualTo(new Point(3.5, 0.5));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 60, 240})
    void aHeapSpreadsAsFastAsAtTwenty(int rate) {
        assertThat(spreadOfAHeap(rate)).isCloseTo(spreadOfAHeap(20), withinPercentage(10));
    }

    /** The mean distance from where they all stood half a second ago. */
    private static double spreadOfAHeap(int rate) {
        World world = start(rate, IDLE, Collections.nCopies(12, "PPPPPPPPPPPP").toArray(String[]::new));
        Random random = new Random(1);
        world.life()
                .beings()
                .forEach(being -> world.carry(being, new Point(5.5 + random.nextDouble(), 5.5 + random.nextDouble())));
        return Worlds.run(world, 0.5).life().beings().stream()
                .mapToDouble(being -> being.distanceTo(6, 6))
                .average()
                .orElseThrow();
    }
}
