package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpawnRulesTest {
    private static World start(String rule, String world) {
        return Worlds.start(
                Worlds.project(
                        "a.creature.json",
                        "{}",
                        "b.creature.json",
                        "{}",
                        "p.creature.json",
                        "{`tags`: [`player`], `body`: {`anchored`: true}}",
                        "r.spawn.json",
                        "{" + rule + "}",
                        "w.world.json",
                        "{`spawners`: [{`rule`: `r`}], " + world + "}"),
                7,
                1);
    }

    private static List<LifeEvent> spawns(World world, double seconds) {
        List<LifeEvent> spawns = new ArrayList<>();
        world.onEvent(event -> {
            if (event.kind() == LifeEvent.Kind.SPAWN) {
                spawns.add(event);
            }
        });
        Worlds.run(world, seconds);
        return spawns;
    }

    private static Point place(LifeEvent spawn) {
        return new Point(spawn.details().number("x", 0), spawn.details().number("y", 0));
    }

    @Test
    void groupsComeAtTheIntervalUpToTheCapAndTheDeadMakeRoom() {
        World world = start("`creature`: `a`, `delay`: 1, `interval`: 2, `groupSize`: 2, `cap`: 5", "");
        assertThat(spawns(world, 10)).extracting(LifeEvent::tick).containsExactly(20, 20, 60, 60, 100);
        world.life().deaths.kill(world.life().find(0), null, "");
        assertThat(spawns(world, 10)).extracting(LifeEvent::tick).containsExactly(220);
    }

    @Test
    void wavesBringTheirNumbersOverTheirTimeAndRepeat() {
        World world = start(
                "`creature`: `a`, `waves`: [{`at`: 1, `count`: 3, `over`: 2}, {`at`: 4, `count`: 2, `creature`: `b`}], `repeatAfter`: 5",
                "");
        assertThat(spawns(world, 9.5))
                .extracting(event -> event.creature() + event.tick())
                .containsExactly("a20", "a40", "a60", "b80", "b80", "a120", "a140", "a160", "b180", "b180");
    }

    @Test
    void aRulesChanceIsRolledOnceForEachGroup() {
        World world = start("`creature`: `a`, `interval`: 0, `when`: `chance(0.1)`, `groupSize`: 2, `cap`: 1000", "");
        Map<Integer, Long> groups =
                spawns(world, 100).stream().collect(Collectors.groupingBy(LifeEvent::tick, Collectors.counting()));
        assertThat(groups.size()).isBetween(160, 240);
        assertThat(groups.values()).containsOnly(2L);
    }

    @Test
    void aGroupStopsWhenItsConditionNoLongerHolds() {
        World world = start("`creature`: `a`, `groupSize`: 10, `when`: `countNear(spot, 100, '') < 3`", "");
        assertThat(spawns(world, 20)).hasSize(3);
    }

    @Test
    void aCreatureThatBecomesAnotherKindFreesItsPlaceUnderTheCap() {
        World world = start("`creature`: `a`, `interval`: 1, `cap`: 1", "");
        assertThat(spawns(world, 3)).hasSize(1);
        SimulatedBeing same = world.life().births.convert(world.life().find(0), "a", List.of(), true);
        assertThat(spawns(world, 3)).isEmpty();
        world.life().births.convert(same, "b", List.of(), true);
        assertThat(spawns(world, 3)).extracting(LifeEvent::creature).containsExactly("a");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 400})
    void aCrowdIsPlacedWholeHoweverScarceTheGround(int side) {
        List<String> rows = new ArrayList<>(Collections.nCopies(side, "`" + "#".repeat(side) + "`"));
        rows.set(1, "`..." + "#".repeat(side - 3) + "`");
        World world = Worlds.start(
                Worlds.project(
                        "a.creature.json",
                        "{`body`: {`width`: 2}}",
                        "w.world.json",
                        "{`tiles`: " + rows + ", `crowds`: [{`creature`: `a`, `count`: 100}]}"),
                1,
                1);
        assertThat(world.life().beings())
                .hasSize(100)
                .allMatch(being -> world.map().canStand(being.x(), being.y(), 2));
    }

    @Test
    void aCrowdWithNoRoomIsAnError() {
        assertThatThrownBy(() -> start(
                        "`creature`: `a`",
                        "`tiles`: [`#..`], `crowds`: [{`creature`: `a`, `area`: {`from`: [0, 0], `to`: [1.1, 1]}}]"))
                .hasMessageContaining("There is no room for `a`");
    }

    @Test
    void aWaveWaitsAtTheCap() {
        World world = start("`creature`: `a`, `waves`: [{`at`: 0, `count`: 3}], `cap`: 2", "");
        assertThat(spawns(world, 1)).hasSize(2);
        world.life().beings().forEach(being -> world.life().deaths.kill(being, null, ""));
        assertThat(spawns(world, 10)).hasSize(1);
    }

    @Test
    void creaturesComeByTheirWeightsEvenlyOverTheArea() {
        List<LifeEvent> spawns = spawns(
                start(
                        "`creatures`: [{`creature`: `a`, `weight`: 3}, {`creature`: `b`}], `area`: {`from`: [20, 20], `to`: [4, 4]}, `waves`: [{`at`: 0, `count`: 4000}], `cap`: 4000",
                        ""),
                0.05);
        assertThat(spawns).hasSize(4000).allMatch(spawn -> new Area(4, 4, 20, 20).contains(place(spawn)));
        /* Four standard deviations are 110 and 126. */
        assertThat(spawns.stream().filter(spawn -> spawn.creature().equals("a")).count())
                .isBetween(2890L, 3110L);
        assertThat(spawns.stream().filter(spawn -> place(spawn).x() < 12).count())
                .isBetween(1874L, 2126L);
    }

    @Test
    void aPlaceKeepsItsDistanceFromPlayers() {
        List<LifeEvent> spawns = spawns(
                start(
                        "`creature`: `a`, `interval`: 0, `cap`: 200, `minPlayerDistance`: 5, `maxPlayerDistance`: 8",
                        "`creatures`: [{`creature`: `p`, `at`: [16, 12]}]"),
                15);
        assertThat(spawns)
                .hasSize(200)
                .extracting(spawn ->
                        Point.length(place(spawn).x() - 16, place(spawn).y() - 12))
                .allMatch(distance -> distance >= 5 && distance <= 8);
    }

    @Test
    void aConditionSeesTheLightTheTimeAndTheDifficulty() {
        String rule = "`creature`: `a`, `interval`: 0.5, `when`: `light(spot) < 8 && difficulty() != 'easy'`";
        String lane = "`legend`: {`L`: {`light`: 15}}, `tiles`: [`L...............`], `dayLength`: 24";
        List<LifeEvent> spawns = spawns(start(rule, lane), 24);
        assertThat(spawns)
                .hasSizeGreaterThan(10)
                .allMatch(spawn -> spawn.tick() > 6 * 20
                        && spawn.tick() < 18 * 20
                        && place(spawn).x() >= 8);
        assertThat(spawns(start(rule, lane + ", `difficulty`: `easy`"), 24)).isEmpty();
    }

    @Test
    void theHordeHasOneThatExplodesOneThatSplitsAFlyerAndASummon() {
        SourceProject horde = Worlds.sample("horde");
        World world = new World(horde, horde.find(WorldSchema.KIND, "horde").orElseThrow(), 0, 2);
        Set<String> seen = new HashSet<>();
        world.onEvent(event -> seen.add(
                (event.creature() + " " + event.kind() + " " + event.details().text("cause")).strip()));
        Worlds.run(world, 60);
        assertThat(seen)
                .contains(
                        "bomber death suicide",
                        "bomber hit blast",
                        "slimelet spawn",
                        "bat death attack",
                        "wisp death age",
                        "grunt item",
                        "wave")
                .noneMatch(line -> line.contains("fault") || line.contains("limit"));
    }

    @Test
    void deletingAFinishedWaveRepeatsNoOther() {
        Function<String, SourceProject> waves = list -> Worlds.project(
                "a.creature.json",
                "{}",
                "r.spawn.json",
                "{`creature`: `a`, `cap`: 99, `waves`: [" + list + "{`at`: 1, `count`: 30}]}",
                "w.world.json",
                "{`spawners`: [{`rule`: `r`}]}");
        World world = Worlds.run(Worlds.start(waves.apply("{`at`: 0, `count`: 2}, "), 0, 1), 2);

        world.reload(waves.apply(""), world.plan());

        assertThat(Worlds.run(world, 2).bodies()).hasSize(32);
    }

    @Test
    void aWideCreatureSpawnsOnlyWhereItFits() {
        World world = Worlds.start(
                Worlds.project(
                        "a.creature.json",
                        "{`body`: {`width`: 3}}",
                        "r.spawn.json",
                        "{`creature`: `a`, `interval`: 0.1}",
                        "w.world.json",
                        "{`spawners`: [{`rule`: `r`}], `tiles`: [`###`, `#.#`, `###`]}"),
                0,
                1);

        assertThat(spawns(world, 2)).isEmpty();
    }
}
