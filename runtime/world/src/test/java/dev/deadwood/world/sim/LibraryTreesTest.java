package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.creatures.system.ClaimSystem;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each tree of the built-in library, as a creature's whole brain, at three tick rates. */
class LibraryTreesTest {
    private static final String THREAT = "=creaturesNear(self, 100, 'player')[0]";

    /** The top left corner is a closed cell, and a second room lies behind a wall with one gap. */
    private static final String[] ROOMS = {
        "..#.........#.......",
        "..#.........#.......",
        "###.........#.......",
        "............#.......",
        "....................",
        "............#.......",
        "......##....#.......",
        "............#.......",
        "............#.......",
        "............#......."
    };

    /** Runs a test at each rate. */
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    @interface AtEachRate {}

    /** A brain that runs a library tree again and again, and logs how each run ends. */
    private static String running(String tree, String args) {
        String subtree = node("subtree", "`tree`: `library/" + tree + "`" + (args.isEmpty() ? "" : ", " + args));
        return node("selector", "", node("sequence", "", subtree, log("'done'")), log("'failed'"));
    }

    private static Stage stage(int rate, String tree, String args, String... rows) {
        Stage stage = new Stage().at(rate).creature("it", "", running(tree, args));
        return rows.length == 0 ? stage : stage.with("`tiles`: [`" + String.join("`, `", rows) + "`]");
    }

    /** Where the first creature is at the start, and after each tick. */
    private static List<Point> track(Stage stage, double seconds) {
        List<Point> track = new ArrayList<>(List.of(stage.being(0).position()));
        for (int i = 0; i < stage.world.tickRate().ticks(seconds); i++) {
            stage.world.tick();
            track.add(stage.being(0).position());
        }
        return track;
    }

    private static double length(List<Point> track) {
        return IntStream.range(1, track.size())
                .mapToDouble(i -> track.get(i).distanceTo(track.get(i - 1)))
                .sum();
    }

    private static double gap(Stage stage, int one, int other) {
        return stage.being(one).position().distanceTo(stage.being(other).position());
    }

    private static boolean isNear(Point point, double x, double y, double within) {
        return point.distanceTo(new Point(x, y)) <= within;
    }

    @AtEachRate
    void patrolGoesRoundAndSkipsAPointWithNoPath(int rate) {
        Stage stage = stage(rate, "patrol", "`route`: [[4, 4], [0.5, 0.5], [10, 4], [10, 8]], `speed`: 3", ROOMS)
                .place("it", 4, 8);
        List<Point> stops = new ArrayList<>();
        stage.run(0).world.onEvent(event -> stops.add(stage.being(0).position()));
        stage.run(13);

        assertThat(stops)
                .map(stop -> List.of(Math.round(stop.x() / 2) * 2, Math.round(stop.y() / 2) * 2))
                .startsWith(List.of(4L, 4L), List.of(4L, 4L), List.of(10L, 4L), List.of(10L, 8L), List.of(4L, 4L));
    }

    @AtEachRate
    void patrolGivesUpAPointThatABodyBlocks(int rate) {
        Stage stage = stage(rate, "patrol", "`route`: [[8, 5], [2, 5]], `speed`: 3")
                .file("statue.creature.json", "{`body`: {`width`: 2, `anchored`: true}}")
                .place("it", 5, 5)
                .place("statue", 8, 5);

        assertThat(track(stage, 8)).anyMatch(point -> isNear(point, 2, 5, 0.5));
    }

    @AtEachRate
    void wanderStaysNearItsBirthplaceAndPauses(int rate) {
        List<Point> track = track(stage(rate, "wander", "`range`: 3").place("it", 16, 12), 60);

        assertThat(track).allMatch(point -> isNear(point, 16, 12, 3));
        assertThat(length(track)).isBetween(15.0, 45.0);
    }

    @AtEachRate
    void fleeRunsWithoutAPauseUntilItIsSafe(int rate) {
        Stage stage = stage(rate, "flee", "`threat`: `" + THREAT + "`, `speed`: 4")
                .place("it", 12, 12)
                .place("hero", 10, 12);

        assertThat(length(track(stage, 4))).isBetween(8.0, 8.6);
        assertThat(gap(stage, 0, 1)).isGreaterThanOrEqualTo(10);
        assertThat(stage.times(LifeEvent.Kind.LOG).get(0)).isBetween(2.0, 2.2);
        assertThat(stage.logs()).containsOnly("done");
    }

    @AtEachRate
    void fleeFailsWhenCorneredAndStandsStill(int rate) {
        Stage stage = stage(rate, "flee", "`threat`: `" + THREAT + "`", ".......", ".......", ".......", ".......")
                .place("it", 3.5, 2)
                .place("hero", 5.5, 1)
                .run(3);

        assertThat(gap(stage, 0, 1)).isGreaterThan(4);
        assertThat(length(track(stage, 3))).isZero();
        assertThat(stage.logs()).containsOnly("failed");
    }

    @AtEachRate
    void fleeAndKeepDistanceWorkInANarrowPassageWithABend(int rate) {
        String[] passage = {
            "........",
            "#######.",
            "#######.",
            "#######.",
            "#######.",
            "#######.",
            "#######.",
            "#######.",
            "#######.",
            "#######."
        };
        Stage fleeing = stage(rate, "flee", "`threat`: [0.5, 0.5]", passage)
                .place("it", 1.5, 0.5)
                .run(6);
        Stage closing = stage(rate, "keepDistance", "`target`: [0.5, 0.5]", passage)
                .place("it", 7.5, 6.5)
                .run(4);

        assertThat(fleeing.logs()).containsOnly("done");
        assertThat(isNear(closing.being(0).position(), 7.5, 0.5, 0.01)).isTrue();
    }

    @AtEachRate
    void keepDistanceBacksAwayClosesInAndGoesRoundWalls(int rate) {
        for (double x : List.of(9.0, 19.0, 13.5)) {
            Stage stage = stage(rate, "keepDistance", "`target`: `" + THREAT + "`", ROOMS)
                    .place("it", x, 1.5)
                    .place("hero", 7.5, 1.5)
                    .run(6);

            assertThat(gap(stage, 0, 1)).isBetween(5.0, 9.0);
            assertThat(stage.life().space().canSee(stage.being(0), stage.being(1)))
                    .isTrue();
            assertThat(length(track(stage, 2))).isZero();
        }
    }

    @AtEachRate
    void strafeCirclesAtOneDistanceFacingTheTarget(int rate) {
        Stage stage = stage(rate, "strafe", "`target`: `" + THREAT + "`")
                .place("it", 16, 6)
                .place("hero", 16, 12);
        List<Point> track = track(stage, 10);

        assertThat(length(track)).isGreaterThan(16);
        assertThat(track).allMatch(point -> Math.abs(point.distanceTo(new Point(16, 12)) - 6) < 0.6);
        Point facing = stage.being(0).facing();
        assertThat(isNear(
                        new Point(
                                stage.being(0).x() + 6 * facing.x(),
                                stage.being(0).y() + 6 * facing.y()),
                        16,
                        12,
                        1))
                .isTrue();
    }

    @AtEachRate
    void takeCoverHidesEachInAPlaceOfItsOwn(int rate) {
        Stage stage = stage(rate, "takeCover", "`threat`: `" + THREAT + "`, `seconds`: 10", ROOMS)
                .place("it", 6, 4.5)
                .place("it", 6.7, 4.5)
                .place("hero", 7, 0.5)
                .run(4);

        assertThat(List.of(0, 1)).noneMatch(id -> stage.life().space().canSee(stage.being(2), stage.being(id)));
        assertThat(stage.life().claims.all())
                .map(ClaimSystem.Claim::token)
                .hasSize(2)
                .doesNotHaveDuplicates();
        assertThat(length(track(stage, 2))).isZero();
    }

    @AtEachRate
    void takeCoverFailsInTheOpenAndLooksOnlyTwiceASecond(int rate) {
        Stage stage = stage(rate, "takeCover", "`threat`: `" + THREAT + "`")
                .place("it", 16, 12)
                .place("hero", 16, 6);
        long looks = IntStream.range(0, 2 * rate)
                .filter(tick ->
                        stage.notes(0).stream().anyMatch(note -> note.toString().contains("candidates were rejected")))
                .count();

        assertThat(looks).isEqualTo(4);
        assertThat(stage.logs()).containsOnly("failed");
        assertThat(stage.being(0).position()).isEqualTo(new Point(16, 12));
    }

    @AtEachRate
    void investigateGoesOnAfterThePlaceIsForgottenAndLooksBothWays(int rate) {
        Stage stage = stage(rate, "investigate", "`place`: `=time() < 1 ? point(10, 5) : nowhere`")
                .place("it", 5, 5)
                .run(3);

        assertThat(isNear(stage.being(0).position(), 10, 5, 1)).isTrue();
        assertThat(stage.run(0.6).being(0).facingY()).isGreaterThan(0.9);
        assertThat(stage.run(1.5).being(0).facingY()).isLessThan(-0.9);
        assertThat(stage.run(1).logs()).startsWith("done", "failed");
    }

    @AtEachRate
    void searchGoesToThePlaceAndThenChecksOthersNearIt(int rate) {
        Stage stage = stage(rate, "search", "`place`: `=time() < 1 ? point(7, 4) : nowhere`, `range`: 4", ROOMS)
                .place("it", 18, 4.5);
        List<Point> track = track(stage, 20);
        List<Point> afterArriving =
                track.stream().dropWhile(point -> !isNear(point, 7, 4, 1.5)).toList();

        assertThat(length(afterArriving)).isGreaterThan(4);
        assertThat(afterArriving).allMatch(point -> isNear(point, 7, 4, 5));
        assertThat(stage.logs()).startsWith("done", "failed");
    }

    @AtEachRate
    void surroundSpreadsAGroupRoundTheTargetAndSettles(int rate) {
        for (int count : List.of(1, 3, 6)) {
            Stage stage = stage(rate, "surround", "`target`: [16, 12]");
            IntStream.range(0, count).forEach(i -> stage.place("it", 8 + i % 2, 11 + i * 0.5));
            stage.run(12);
            List<Point> places =
                    stage.life().beings().stream().map(SimulatedBeing::position).toList();
            double[] angles = places.stream()
                    .mapToDouble(at -> Math.toDegrees(Math.atan2(at.y() - 12, at.x() - 16)))
                    .sorted()
                    .toArray();

            assertThat(places).allMatch(at -> Math.abs(at.distanceTo(new Point(16, 12)) - 3) < 0.5);
            for (int i = 1; i < count; i++) {
                assertThat(angles[i] - angles[i - 1])
                        .as("%d at %s", count, Arrays.toString(angles))
                        .isGreaterThan(180.0 / count);
            }
            assertThat(stage.run(4).life().beings())
                    .map(SimulatedBeing::position)
                    .as("%d", count)
                    .isEqualTo(places);
        }
    }

    @AtEachRate
    void followMatchesThePaceOfASlowerLeaderAndStopsWithIt(int rate) {
        Stage stage = stage(rate, "follow", "`target`: `" + THREAT + "`")
                .creature("leader", "`tags`: [`player`]", once(node("moveTo", "`to`: [20, 5], `speed`: 1.5")))
                .place("it", 2, 5)
                .place("leader", 8, 5)
                .run(5);

        assertThat(length(track(stage, 2))).isCloseTo(3, within(0.1));
        assertThat(gap(stage.run(5), 0, 1)).isBetween(1.9, 2.5);
        assertThat(length(track(stage, 2))).isZero();
    }

    @AtEachRate
    void dashGoesStraightAndStopsShortOfAWall(int rate) {
        Stage back = stage(rate, "dash", "`target`: `=time() < 0.2 ? point(16, 5) : nowhere`, `angle`: 180")
                .place("it", 16, 12)
                .run(0.5);
        Stage walled = stage(rate, "dash", "`target`: [19, 8.5]", ROOMS)
                .place("it", 9.5, 8.5)
                .run(2);

        assertThat(isNear(back.being(0).position(), 16, 16, 0.21)).isTrue();
        assertThat(walled.being(0).x()).isBetween(11.0, 11.7);
        assertThat(length(track(walled, 2))).isZero();
    }

    @AtEachRate
    void chargeWarnsThenHitsOnlyWhoeverIsOnItsLine(int rate) {
        Stage stage = stage(rate, "charge", "`target`: `=time() < 0.1 ? point(20, 12) : nowhere`, `effect`: `daze`")
                .file("daze.effect.json", "{`duration`: 9}")
                .place("it", 10, 12)
                .place("hero", 14, 12)
                .place("hero", 14, 14.5)
                .run(0.7);
        double health = stage.being(1).health();
        assertThat(stage.being(0).position()).isEqualTo(new Point(10, 12));
        assertThat(stage.life().strikes.all())
                .extracting(strike -> strike.zone().form())
                .containsExactly(Strike.Form.LINE);

        stage.run(1.5);

        assertThat(stage.targets(LifeEvent.Kind.HIT)).containsExactly(1L);
        assertThat(stage.being(1).health()).isEqualTo(health - 4);
        assertThat(stage.being(1).effects()).hasSize(1);
        assertThat(stage.being(0).x()).isGreaterThan(13);
    }

    @Test
    void explodeWorksAsItDiesAndSparesFriends() {
        Stage stage = new Stage()
                .creature("it", "`faction`: `bombs`, `reactions`: {`died`: `burst`}", node("idle", ""))
                .tree("burst", node("subtree", "`tree`: `library/explode`"))
                .place("it", 10, 12)
                .place("it", 11, 12)
                .place("hero", 12, 13)
                .place("hero", 15, 12)
                .run(0.1);
        List<Double> before =
                IntStream.range(1, 4).mapToObj(id -> stage.being(id).health()).toList();

        stage.life().combat.hurt(stage.being(0), null, 1000, "test");
        stage.run(0.1);

        assertThat(IntStream.range(1, 4)
                        .mapToObj(id -> before.get(id - 1) - stage.being(id).health()))
                .containsExactly(0.0, 6.0, 0.0);
    }

    @AtEachRate
    void returnHomeWalksBackToItsBirthplaceAndKeepsWatch(int rate) {
        Stage stage = stage(rate, "returnHome", "`watch`: [5, 100]", ROOMS)
                .place("it", 5, 8)
                .run(1);
        stage.world.carry(stage.being(0), new Point(15, 8));

        assertThat(isNear(stage.run(10).being(0).position(), 5, 8, 0.8)).isTrue();
        assertThat(stage.being(0).facingY()).isGreaterThan(0.99);
    }

    private static Stream<String> names() {
        return BuiltInTrees.NAMES.stream().map(name -> name.substring(BuiltInTrees.PREFIX.length()));
    }

    static Stream<Arguments> eachTreeAtEachRate() {
        return names().flatMap(name -> Stream.of(10, 20, 60).map(rate -> Arguments.of(name, rate)));
    }

    private static String aimedAt(String tree, String place) {
        if (tree.equals("explode")) {
            return "";
        }
        String parameter = switch (tree) {
            case "patrol" -> "route";
            case "flee", "takeCover" -> "threat";
            case "wander" -> "centre";
            case "investigate", "search" -> "place";
            case "returnHome" -> "home";
            default -> "target";
        };
        return "`" + parameter + "`: " + (tree.equals("patrol") ? "[" + place + "]" : place);
    }

    @ParameterizedTest
    @MethodSource("eachTreeAtEachRate")
    void shutInACellEachStandsStillAndEnds(String tree, int rate) {
        Stage stage = stage(rate, tree, aimedAt(tree, "[8, 1]"), "." + "#" + ".".repeat(14), "##" + ".".repeat(14))
                .place("it", 0.5, 0.5);

        assertThat(length(track(stage, 10))).isZero();
        assertThat(stage.run(0).logs()).hasSizeGreaterThan(1);
    }

    @Test
    void givenNothingEachEndsWithoutAFault() {
        assertThat(names())
                .allSatisfy(tree -> assertThat(
                                stage(10, tree, "").place("it", 16, 12).run(10).logs())
                        .isNotEmpty());
    }
}
