package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerbsTest {
    private static final String FIND = "{`id`: `f`, `type`: `findNearest`, `args`: {`into`: `it`, `tag`: `prey`%s}}";
    private static final String HUNT =
            "{`id`: `r`, `type`: `sequence`, `children`: [" + FIND.formatted(", `mustSee`: false")
                    + ", {`id`: `m`, `type`: `moveTo`, `args`: {`to`: `=it`, `within`: 1}}, {`id`: `a`, `type`: `attack`, `args`: {`target`: `=it`, `damage`: 2}}]}";

    @Test
    void aHunterWalksAroundAWallAndKills() {
        World world = start(HUNT, "...#...", ".H.#.P.", "...#...", "...#...", ".......");
        List<String> events = new ArrayList<>();
        world.onEvent(event -> events.add(event.kind() + " " + event.details().number("health", -1)));

        for (int i = 0; i < 120; i++) {
            world.tick();
            Body hunter = world.bodies().get(0);
            assertThat(world.map().ways(Space.Route.USUAL).hasRoom(hunter.x(), hunter.y(), 0.29))
                    .isTrue();
        }

        assertThat(events).containsExactly("hit 3.0", "hit 1.0", "hit 0.0", "death -1.0");
        assertThat(world.bodies()).extracting(Body::alive).containsExactly(true, false);
    }

    @Test
    void withEveryDefaultAHunterArrivesAtItsPreysBody() {
        World world = Worlds.run(start(HUNT.replace(", `within`: 1", ""), "H...P"), 3);
        assertThat(world.bodies()).extracting(Body::alive).containsExactly(true, false);
    }

    @Test
    void nobodySetsOutWhenThereIsNoWayEvenBetweenCorners() {
        World world = Worlds.run(start(HUNT, "H.#.", "..#.", "##.P"), 2);

        assertThat(world.bodies().get(0).walked()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            P#H...P → , `range`: 9                      → 2
            P+H...P → , `range`: 9                      → 1
            P#H...P → , `mustSee`: false                → 1
            P#H...P → , `range`: 3                      → -1
            P..H..P → , `range`: 3                      → 1
            P.H...P → , `where`: `=it.x > self.x`       → 2
            """)
    void findNearestHonoursSightRangeTiesAndItsTest(String row, String args, int expected) {
        World world = Worlds.run(start(FIND.formatted(args), row), 0.05);

        assertThat(world.agent(0).orElseThrow().get("it")).isEqualTo(new Entity(expected));
    }

    @Test
    void aRandomDestinationStaysWhereItFell() {
        World world = Worlds.run(
                start(
                        "{`id`: `o`, `type`: `once`, `children`: [{`id`: `m`, `type`: `moveTo`, `args`: {`to`: `=pick([point(0.5, 0.5), point(8.5, 0.5)])`, `within`: 0}}]}",
                        "....H...."),
                3);

        assertThat(world.bodies().get(0).walked()).isCloseTo(4, within(1e-9));
    }

    @Test
    void bodiesPushEachOtherAside() {
        World world = start(
                "{`id`: `m`, `type`: `moveTo`, `args`: {`to`: [8.5, 1.5]}}", ".........", "H...P....", ".........");

        for (int i = 0; i < 120; i++) {
            world.tick();
            List<Body> both = world.bodies();
            assertThat(Point.length(
                            both.get(0).x() - both.get(1).x(),
                            both.get(0).y() - both.get(1).y()))
                    .isGreaterThan(0.55);
        }

        assertThat(world.bodies().get(0).x()).isGreaterThan(7.9);
    }

    @Test
    void lookAtTurnsTheBodyAndPickPointStaysReachable() {
        World world = start(
                "{`id`: `r`, `type`: `parallel`, `children`: [{`id`: `l`, `type`: `lookAt`, `args`: {`at`: [0, 0.5], `seconds`: 0}}, {`id`: `p`, `type`: `pickPoint`, `args`: {`into`: `spot`, `range`: 2}}]}",
                ".H#..",
                "..#..");

        Set<Point> spots = Stream.generate(() ->
                        (Point) Worlds.run(world, 0.25).agent(0).orElseThrow().get("spot"))
                .limit(20)
                .collect(Collectors.toSet());

        assertThat(world.bodies().get(0).facingX()).isEqualTo(-1);
        assertThat(spots).hasSizeGreaterThan(15).allMatch(spot -> spot.x() >= 0 && spot.x() < 2);
    }

    @Test
    void aGamesOwnTaskRunsAsItsStandIn() {
        SourceProject project = Worlds.arena(
                        "{`id`: `r`, `type`: `selector`, `children`: [{`id`: `c`, `type`: `cast`}, {`id`: `i`, `type`: `idle`}]}",
                        "H")
                .with(
                        Worlds.file(
                                "g.nodes.json",
                                "{`nodes`: [{`name`: `cast`, `kind`: `task`, `standIn`: {`result`: `failure`, `seconds`: 2}}]}"));
        World world = Worlds.start(project, 0, 1);

        assertThat(Worlds.run(world, 2).agent(0).orElseThrow().runningNodes())
                .extracting(NodeInfo::id)
                .containsExactly("r", "c");
        assertThat(Worlds.run(world, 0.05).agent(0).orElseThrow().runningNodes())
                .extracting(NodeInfo::id)
                .containsExactly("r", "i");
    }

    private static World start(String root, String... rows) {
        return Worlds.start(Worlds.arena(root, rows), 0, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        self.position + point(2, 0)                         | auto   | 2.5
        point(self.x + 2, self.y)                           | auto   | 2.5
        self.position + direction(self, point(9, 0.5)) * 2  | auto   | 2.5
        point(9, 0.5) + direction(point(9, 0.5), self) * 2  | auto   | 7
        point(time() < 0.5 ? 3 : 6, 0.5)                    | auto   | 6
        point(time() < 0.5 ? 3 : 6, 0.5)                    | fixed  | 3
        point(time() < 0.5 ? 3 : 6, self.y)                 | auto   | 6
        point(min(self.x + 2, 8), 0.5)                      | follow | 8
        """)
    void aDestinationIsFixedOrFollowed(String to, String destination, double x) {
        String move = "{`id`: `m`, `type`: `moveTo`, `args`: {`to`: `=" + to + "`, `within`: 0.01, `destination`: `"
                + destination + "`}}";
        SourceProject project = Worlds.arena(
                "{`id`: `r`, `type`: `sequence`, `children`: [" + move + ", {`id`: `i`, `type`: `idle`}]}",
                "H...........");
        assertThat(Worlds.run(Worlds.start(project, 1, 1), 6).life().find(0).x())
                .isCloseTo(x, within(0.02));
    }

    @Test
    void aSpawnedCreatureHasItsStartingValuesBeforeItsTreesRun() {
        SourceProject project = Worlds.project(
                "bow.creature.json", "{`brain`: `bow`}",
                "bow.tree.json",
                        "{`root`: {`id`: `o`, `type`: `once`, `children`: [{`id`: `s`, `type`: `spawn`, `args`: {`creature`: `arrow`, `aim`: `=self.position * 2`, `owner`: `=self`}}]}}",
                "arrow.creature.json",
                        "{`variables`: {`aim`: {`type`: `point`}, `owner`: {`type`: `entity`}}, `reactions`: {`spawned`: `tell`}}",
                "tell.tree.json",
                        "{`root`: {`id`: `l`, `type`: `log`, `args`: {`message`: `=owner + ' aims at ' + aim`}}}",
                "w.world.json", "{`creatures`: [{`creature`: `bow`, `at`: [3, 4]}]}");
        assertThat(eventsOf(project)).anyMatch(event -> event.contains("#0 aims at (6, 8)"));
    }

    @Test
    void sentEventsAndChangesOfStateAreReported() {
        String send = "{`id`: `s`, `type`: `sendEvent`, `args`: {`event`: `hurt`, `value`: `=self`}}";
        SourceProject project = Worlds.arena(
                "{`id`: `m`, `type`: `stateMachine`, `children`: [{`id`: `a`, `type`: `state`, `transitions`: [{`to`: `b`, `on`: `success`}], `children`: ["
                        + send
                        + "]}, {`id`: `b`, `type`: `state`, `label`: `Rest`, `children`: [{`id`: `i`, `type`: `idle`}]}]}",
                "H");
        assertThat(eventsOf(project))
                .satisfiesExactly(
                        event -> assertThat(event).contains("\"event\":\"state\"", "\"what\":\"a\""),
                        event -> assertThat(event)
                                .contains(
                                        "\"event\":\"send\"", "\"what\":\"hurt\"", "\"target\":0", "\"value\":\"#0\""),
                        event -> assertThat(event).contains("\"event\":\"state\"", "\"what\":\"Rest\""));
    }

    private static List<String> eventsOf(SourceProject project) {
        List<String> events = new ArrayList<>();
        World world = Worlds.start(project, 1, 1);
        world.onEvent(event -> events.add(event.toString()));
        Worlds.run(world, 1);
        return events;
    }
}
