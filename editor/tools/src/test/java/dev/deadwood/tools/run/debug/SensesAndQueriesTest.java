package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.world.sim.AttackFrame;
import dev.deadwood.world.sim.Body;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the debugger shows of senses, queries, attacks and effects, and the inputs that go with them. */
class SensesAndQueriesTest {
    private static final int GUARD = 0;
    private static final int HERO = 1;

    /** The guard looks down the map, at a wall with the hero behind it. Each second it looks for a spot near its enemy. */
    private static final SourceProject YARD = Samples.inline(
            "hero.creature.json",
            "{`tags`: [`player`], `senses`: {`footsteps`: `=distance(velocity(self), [0, 0]) * 1.5`}}",
            "guard.creature.json",
            "{`brain`: `guard`, `squad`: `watch`, `variables`: {`mood`: {`type`: `number`, `default`: 3}},"
                    + " `senses`: {`sightRange`: 8, `hearingRange`: 9, `noticeTime`: 0}}",
            "guard.tree.json",
            """
            {`blackboard`: {`spot`: {`type`: `point`}}, `root`: {`id`: `root`, `type`: `reactiveSelector`, `children`: [
              {`id`: `fight`, `type`: `sequence`, `label`: `Fight`, `when`: `self.enemy != none`, `children`: [
                {`id`: `query`, `type`: `queryRing`, `args`: {`into`: `spot`, `range`: 1, `count`: 4}, `children`: [
                  {`id`: `near`, `type`: `testDistance`, `label`: `Near`, `args`: {`from`: `=lastKnown(self.enemy)`, `max`: 3.6, `best`: 0, `worst`: 9}}]},
                {`id`: `shoot`, `type`: `shoot`, `args`: {`projectile`: `dart`, `at`: `=self.enemy`}},
                {`id`: `swing`, `type`: `strike`, `args`: {`windUp`: 1, `recovery`: 0}}]},
              {`id`: `rest`, `type`: `idle`, `label`: `Rest`}]}}""",
            "dart.projectile.json",
            "{`effect`: `poison`}",
            "poison.effect.json",
            "{`stacking`: `stack`}",
            "daze.effect.json",
            "{`stuns`: true, `duration`: 2}",
            "w.world.json",
            "{`tiles`: [" + "`............`,".repeat(6) + "`....###.....`," + "`............`,".repeat(4)
                    + "`............`],"
                    + " `creatures`: [{`creature`: `guard`, `at`: [5.5, 4.5]}, {`creature`: `hero`, `at`: [5.5, 8.5], `label`: `hero`}]}");

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    @BeforeEach
    void start() {
        debugger.show(YARD, "w.world.json", 1);
        assertThat(debugger.debugFrame().errors()).isEmpty();
        debugger.watch(GUARD);
    }

    @Test
    void aGuardOnTheEnemyLeadsToTheReasonOfTheSenses() {
        play(4);
        String reason = "It has noticed nobody\n• hero at 4 m: not visible, behind a wall";
        assertThat(why("fight")).contains("was false").endsWith(reason);
        assertThat(frame().inspection().senses()).extracting(this::text).containsExactly(reason);
    }

    @Test
    void aQueryIsSummedUpAndKeepsItsCandidatesThroughARewind() {
        int asked = meet();
        assertThat(why("query"))
                .isEqualTo(
                        "Chose (6.207, 5.207), which scored 0.73. Of 4 candidates, 2 passed\n• 2 rejected by `Near`");
        assertThat(why("near")).isEqualTo("Rejected 2 of the 4 candidates that reached it");
        QueryResult result = query();
        SubtreeCall brain = frame().whyReport().calls("guard.tree.json").get(0);
        assertThat(frame().whyReport().queryAt(brain, "near")).contains(result.node());
        assertThat(frame().whyReport().queryAt(brain, "fight")).isEmpty();
        assertThat(result.candidates()).hasSize(4).contains(result.chosen());
        play(100);
        debugger.seek(asked);
        assertThat(query().candidates()).isEqualTo(result.candidates());
    }

    @Test
    void aTrialFollowsWhoeverIsMovedAndLeavesTheRunAsItWas() {
        int asked = meet();
        play(60);
        String end = debugger.hash();
        debugger.seek(asked + 2);
        String before = debugger.hash();
        debugger.tryQuery("query", HERO, new Point(2.5, 2.5));
        assertThat(query().chosen().at().x()).isLessThan(5);
        debugger.tryQuery("query", GUARD, new Point(10.5, 10.5));
        assertThat(why("query")).startsWith("All 4 candidates were rejected");
        assertThat(frame().bodies()).extracting(Body::x).containsExactly(10.5, 2.5);
        assertThat(debugger.hash()).isEqualTo(before);
        assertThat(frame().timeline().head()).isEqualTo(asked + 60);

        play(58);
        assertThat(frame().trial()).isEmpty();
        assertThat(debugger.hash()).isEqualTo(end);
    }

    @Test
    void flashesAreTheSameLiveAndAfterASeek() {
        meet();
        Map<Integer, AttackFrame> live = new TreeMap<>(Comparator.reverseOrder());
        for (int i = 0; i < 60; i++) {
            play(1);
            live.put(frame().ticks(), frame().scene().attacks());
        }
        assertThat(live.values())
                .anyMatch(each -> !each.landings().isEmpty())
                .anyMatch(each -> !each.impacts().isEmpty());
        live.forEach((tick, attacks) -> {
            debugger.seek(tick);
            assertThat(frame().scene().attacks()).isEqualTo(attacks);
        });
    }

    @Test
    void theLogWordsTheNewEventsAndLeavesOutNoises() {
        debugger.input(Input.noise(new Point(2, 2)).with("by", Json.of("hero")));
        assertThat(frame().scene().noises()).hasSize(1);
        assertThat(frame().scene().props()).isEmpty();
        assertThat(text(frame().inspection().senses().get(0)))
                .startsWith("hero was heard 0 s ago. Awareness: 50%")
                .endsWith("behind a wall");
        meet();
        play(30);
        assertThat(frame().log())
                .extracting(event -> text(EventText.withSubject(event)))
                .contains(
                        "guard 0 notices hero by sight",
                        "guard 0 shoots dart at hero",
                        "guard 0 lands its dart on hero",
                        "hero gets poison ×2 from guard 0",
                        "guard 0 strikes, with nobody in reach")
                .noneMatch(line -> line.contains("noise"));
    }

    @Test
    void aStunnedCreatureSaysSoAndCannotBeMadeToAttack() {
        debugger.input(Input.of("move", HERO).to(new Point(5.5, 3)));
        debugger.input(Input.of("apply", GUARD).with("effect", Json.of("daze")).with("by", Json.of("hero")));
        play(11);
        assertThat(why("rest")).isEqualTo("It is stunned by `daze`, from hero. Its brain goes on in 1.5 s");
        debugger.input(Input.of("strike", GUARD));
        assertThat(frame().log()).noneMatch(event -> event.kind() == LifeEvent.Kind.HIT);
        play(31);
        debugger.input(Input.of("strike", GUARD));
        assertThat(frame().log()).anyMatch(event -> event.kind() == LifeEvent.Kind.HIT);
    }

    @Test
    void sneakingIsQuieterAndSurvivesARewind() {
        Input walk = Input.of("steer", HERO).to(new Point(0.2, 0.1));
        debugger.input(walk);
        play(10);
        assertThat(frame().scene().noises().get(0).amount()).isCloseTo(6, within(1e-6));
        debugger.input(walk.with("sneak", Json.of(true)));
        play(45);
        assertThat(frame().scene().noises().get(0).amount()).isCloseTo(2.4, within(1e-6));
        String hash = debugger.hash();
        debugger.seek(54);
        debugger.seek(55);
        assertThat(debugger.hash()).isEqualTo(hash);
        assertThat(debugger.asScenario().list("inputs").toString()).contains("sneak");
    }

    @Test
    void aStateOrAnExpressionIsShownOverTheHeadsThatHaveIt() {
        play(1);
        assertThat(labels(HeadLabel.STATE)).isEqualTo(Map.of(GUARD, "Rest"));
        assertThat(labels(HeadLabel.of("spot"))).isEqualTo(Map.of(GUARD, "nowhere"));
        assertThat(labels(HeadLabel.of("mood + 1"))).containsEntry(GUARD, "4");
        assertThat(labels(HeadLabel.of("=self"))).isEqualTo(Map.of(GUARD, "guard 0", HERO, "hero"));
        assertThatThrownBy(() -> labels(HeadLabel.of("modo")))
                .isInstanceOf(EditRefusedException.class)
                .hasMessageContaining("modo");
        assertThat(labels(HeadLabel.NOTHING)).isEmpty();
    }

    /** Puts the hero in view, and returns the tick at which the guard has run its query. */
    private int meet() {
        debugger.input(Input.of("move", HERO).to(new Point(8.3, 6.5)));
        for (int i = 0; i < 5 && frame().whyReport().latestQuery().isEmpty(); i++) {
            play(1);
        }
        return frame().ticks();
    }

    private Map<Integer, String> labels(HeadLabel label) {
        debugger.showOverHeads(label);
        return frame().headLabels().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, each -> text(each.getValue())));
    }

    private QueryResult query() {
        return frame().whyReport().latestQuery().orElseThrow();
    }

    private String why(String id) {
        WhyReport report = frame().whyReport();
        return text(report.why(report.calls("guard.tree.json").get(0), id)
                .orElseThrow()
                .now());
    }

    private String text(Message message) {
        return new DebugNames(frame(), UnaryOperator.identity()).fill(message).toString();
    }

    private DebugFrame frame() {
        return debugger.debugFrame();
    }

    private void play(int ticks) {
        debugger.play(ticks, () -> true);
    }

    @Test
    void aTreeOfTheLibraryWithNoTargetLeadsToTheReasonOfTheSenses() {
        Json.Obj tree = (Json.Obj)
                JsonReader.parse(
                        "{\"root\": {\"id\": \"ring\", \"type\": \"subtree\", \"args\": {\"tree\": \"library/surround\", \"target\": \"=self.enemy\"}}}");
        debugger.show(YARD.with(SourceFile.of("guard.tree.json", FileFormat.TREE, tree)), "w.world.json", 1);
        play(4);

        assertThat(why("ring")).startsWith("Not started, since `self.enemy` is nowhere\nIt has noticed nobody");
    }

    @Test
    void aTreeOfTheLibraryIsOneActivityThatReadsAsItsCard() {
        Debugger own = new Debugger(Debugger.BUDGET);
        SourceProject project = Samples.inline(
                "archer.creature.json",
                "{`brain`: `archer`}",
                "archer.tree.json",
                "{`root`: {`id`: `away`, `type`: `subtree`, `args`: {`tree`: `library/keepDistance`, `target`: [1, 1], `max`: 8}}}",
                "w.world.json",
                "{`tiles`: [" + "`............`,".repeat(2)
                        + "`............`], `creatures`: [{`creature`: `archer`, `at`: [2.5, 1.5]}]}");
        own.show(project, "w.world.json", 1);
        own.watch(0);
        own.play(5, () -> true);

        assertThat(own.debugFrame().timeline().story().stretches())
                .extracting(stretch -> stretch.branch().toString())
                .containsExactly("Keep 5 to 8 m from (1, 1)");
    }
}
