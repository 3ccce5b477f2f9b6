package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static dev.deadwood.world.sim.Stage.once;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.internal.creatures.verb.QueryCandidate;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Position queries. The asker stands above a wall, and the hero to its right. */
class QueriesTest {
    private static final String FIND = node("findNearest", "`into`: `it`, `tag`: `player`");

    private static Stage asking(String query) {
        return new Stage()
                .walled()
                .with("`places`: [{`tag`: `nest`, `at`: [5.5, 12.5]}, {`tag`: `nest`, `at`: [12.5, 2.5]}]")
                .creature("rat", "", once(FIND, query))
                .place("rat", 5.5, 8.5)
                .place("hero", 9.5, 8.5)
                .place("hero", 5.5, 2.5);
    }

    private static Point answer(String type, String args, String... tests) {
        return (Point) asking(node(type, "`into`: `spot`" + args, tests))
                .run(0.05)
                .being(0)
                .agent()
                .get("spot");
    }

    @Test
    void testsRejectAndScore() {
        assertThat(answer("queryGrid", ", `range`: 4", node("testSight", "`from`: `=it`, `be`: `hidden`")))
                .isEqualTo(new Point(5.5, 11.5));
        assertThat(answer(
                        "queryGrid",
                        ", `range`: 2",
                        node("testDistance", "`from`: `=it`, `best`: 9"),
                        node("check", "`condition`: `=spot.y > 8`")))
                .isEqualTo(new Point(3.5, 9.5));
        assertThat(answer(
                        "queryRing",
                        ", `range`: 1, `count`: 2",
                        node("testValue", "`value`: `=spot.y`, `best`: 0, `worst`: 20")))
                .isEqualTo(new Point(5.5, 7.5));
        assertThat(answer(
                        "queryCone",
                        ", `towards`: `=it`, `range`: 3",
                        node("testAngle", "`towards`: `=it`, `max`: 1"),
                        node("testDistance", "`best`: 2, `curve`: `peak`")))
                .isEqualTo(new Point(7.5, 8.5));
    }

    @Test
    void pathLengthGoesAroundWallsAndWeightsDecide() {
        String near = node("testDistance", "`best`: 0, `worst`: 20");
        assertThat(answer("queryPlaces", ", `tag`: `nest`", near)).isEqualTo(new Point(5.5, 12.5));
        assertThat(answer(
                        "queryPlaces",
                        ", `tag`: `nest`",
                        near,
                        node("testPathLength", "`best`: 0, `worst`: 20, `weight`: 5")))
                .isEqualTo(new Point(12.5, 2.5));
    }

    @Test
    void aCreatureCanBeChosen() {
        Stage stage = asking(node("queryCreatures", "`into`: `other`", node("testDistance", "`best`: 10")))
                .run(0.05);

        assertThat(stage.being(0).agent().get("other")).isEqualTo(new Entity(2));
    }

    @Test
    void varietyPicksAmongTheBestOnly() {
        String query = node(
                "queryRing",
                "`into`: `spot`, `range`: 4, `count`: 36, `around`: [15, 15], `variety`: 0.2",
                node("testValue", "`value`: `=spot.x`, `worst`: 11, `best`: 19"));
        List<String> chosen = asking(node("repeat", "", node("sequence", "", query, log("spot.x"))))
                .run(3)
                .logs();

        assertThat(Set.copyOf(chosen)).hasSizeGreaterThan(2).allMatch(x -> Double.parseDouble(x) > 17.3);
    }

    @Test
    void eachCandidateIsToldToADebuggerAndAFailureKeepsTheKey() {
        Stage stage =
                asking(node("queryRing", "`into`: `spot`, `range`: 2, `count`: 2", node("testDistance", "`min`: 5")));
        List<Message> notes = stage.notes(0);

        assertThat(notes.stream().flatMap(note -> QueryCandidate.in(note).stream()))
                .extracting(QueryCandidate::value, each -> each.rejectedBy().toString())
                .containsExactly(
                        tuple(new Point(5.5, 6.5), "testDistance"), tuple(new Point(5.5, 10.5), "it cannot get there"));
        assertThat(notes.get(notes.size() - 1)).hasToString("All 2 candidates were rejected");
        assertThat(stage.being(0).agent().get("spot")).isEqualTo(Point.NOWHERE);
    }

    @ParameterizedTest
    @CsvSource({
        "linear, 0.25, 1",
        "slowStart, 0.0625, 1",
        "fastStart, 0.4375, 1",
        "smooth, 0.15625, 1",
        "step, 0, 1",
        "peak, 0.25, 0.5"
    })
    void curvesRiseFromTheWorstToTheBest(String shape, double atAQuarter, double pastTheBest) {
        String both = "curve(8, 10, 2, '" + shape + "') == " + atAQuarter + " && curve(-2 + time(), 10, 2, on ? '"
                + shape + "' : 'step') == " + pastTheBest;
        Stage stage = new Stage()
                .creature("rat", "`variables`: {`on`: {`type`: `bool`, `default`: true}}", once(log(both)))
                .place("rat", 2, 2);

        assertThat(stage.run(0.05).logs()).containsExactly("true");
    }

    @Test
    void aUtilityCandidateTakesACurve() {
        String choice = node(
                "utility",
                "",
                node("candidate", "`score`: 9, `worst`: 10, `best`: 0", log("'near'")),
                node("candidate", "`score`: 0.5", log("'flat'")));

        assertThat(asking(choice).run(0.05).logs()).containsExactly("flat");
    }

    @Test
    void aTestOutsideAQueryIsAnError() {
        assertThat(asking(node("testDistance", "`min`: 1")).project().problems().toString())
                .contains("not in a position query");
    }
}
