package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.Body;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebuggerTest {
    private static final String WORLD = "horde.world.json";
    private static final SourceProject HORDE = Samples.load("horde");

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    private DebugFrame play(int ticks) {
        debugger.play(ticks, () -> true);
        return debugger.debugFrame();
    }

    private static SourceProject withSpeed(double speed) {
        return Documents.change(
                HORDE,
                "creatures/guard.creature.json",
                json -> Pointer.of("attributes", "speed").set(json, Json.of(speed)));
    }

    @Property(tries = 12, seed = "1")
    void seekingToAnyTickGivesTheStateThatWasSeenLive(@ForAll int seed) {
        Random random = new Random(seed);
        Debugger run = new Debugger(Debugger.BUDGET);
        boolean village = seed % 2 == 0;
        SourceProject project = village ? Samples.load("village") : HORDE;
        String world = village ? "worlds/village.world.json" : WORLD;
        run.show(project, world, seed);
        NavigableMap<Integer, String> live = new TreeMap<>(Map.of(0, run.hash()));
        for (int turn = 0; turn < 60; turn++) {
            run.play(1 + random.nextInt(15), () -> true);
            if (random.nextInt(12) == 0) {
                /* Goes back, so that the change below makes another future. */
                run.seek(random.nextInt(run.debugFrame().ticks()) + 1);
                run.input(Input.of("damage", 1));
                live.tailMap(run.debugFrame().ticks(), true).clear();
            }
            meddle(run, project, world, seed, random);
            live.put(run.debugFrame().ticks(), run.hash());
        }
        List<Integer> ticks = new ArrayList<>(live.keySet());
        Collections.shuffle(ticks, random);
        for (int tick : ticks) {
            run.watch(random.nextInt(12));
            run.seek(tick);
            assertThat(run.hash()).as("tick %d", tick).isEqualTo(live.get(tick));
        }
    }

    private static void meddle(Debugger run, SourceProject project, String world, int seed, Random random) {
        int who = random.nextInt(12);
        SourceFile tree = project.files(FileFormat.TREE)
                .get(random.nextInt(project.files(FileFormat.TREE).size()));
        List<TreeNode> nodes = new Tree(tree.json()).nodes();
        String node = nodes.get(random.nextInt(nodes.size())).id();
        switch (random.nextInt(10)) {
            case 0 -> run.input(Input.of("kill", who));
            case 1 -> run.input(Input.of("steer", who).to(new Point(random.nextInt(3) - 1, 1)));
            case 2 -> run.input(Input.of("move", who).to(new Point(20.5, 14.5)));
            case 3 -> run.input(Input.of("strike", who));
            case 4 -> run.input(Input.force(who, new NodeRef(tree.path(), node), Status.FAILURE));
            case 5 ->
                run.show(
                        Documents.change(
                                project,
                                tree.path(),
                                json -> new Outline(json)
                                        .get(node)
                                        .pointer()
                                        .at("while")
                                        .set(json, Json.of("chance(0.9)"))),
                        world,
                        seed);
            default -> {}
        }
    }

    @Test
    void anEditInThePastLeavesGhostsAndMarksTheFirstDifference() {
        debugger.show(HORDE, WORLD, 0);
        Map<Integer, Body> before = play(400).bodies().stream().collect(Collectors.toMap(Body::id, body -> body));
        debugger.seek(20);
        debugger.show(withSpeed(0.5), WORLD, 0);
        assertThat(debugger.debugFrame().timeline())
                .returns(20, Timeline::head)
                .returns(-1, Timeline::divergence)
                .returns(List.of(20), Timeline::edits);
        DebugFrame after = play(380);
        int divergence = after.timeline().divergence();
        assertThat(after.ghosts()).isNotEmpty().allSatisfy(ghost -> {
            Body was = before.get(ghost.id());
            assertThat(ghost.at().x()).isCloseTo(was.x(), within(1e-4));
            assertThat(after.bodies())
                    .noneMatch(now -> now.id() == ghost.id() && now.x() == was.x() && now.y() == was.y());
        });
        Debugger old = new Debugger(Debugger.BUDGET);
        old.show(HORDE, WORLD, 0);
        Function<Integer, List<List<Double>>> places = tick -> Stream.of(old, debugger)
                .map(run -> {
                    run.seek(tick);
                    return run.debugFrame().bodies().stream()
                            .flatMap(body -> Stream.of(body.x(), body.y()))
                            .toList();
                })
                .distinct()
                .toList();
        assertThat(places.apply(divergence - 1)).hasSize(1);
        assertThat(places.apply(divergence)).hasSize(2);
    }

    @Test
    void playingOnFromBeforeAnEditBringsTheEditInAndRepeatsWhatWasDoneByHand() {
        debugger.show(HORDE, WORLD, 0);
        play(50);
        debugger.input(Input.of("kill", 3));
        play(50);
        debugger.show(withSpeed(0.5), WORLD, 0);
        debugger.seek(10);
        assertThat(debugger.debugFrame().isOfOldFiles()).isTrue();
        assertThat(play(39).bodies().get(3).alive()).isTrue();
        assertThat(play(1).bodies().get(3).alive()).isFalse();
        assertThat(debugger.debugFrame().timeline().edits()).containsExactly(10);
        debugger.seek(10);
        debugger.forgetLaterInputs();
        assertThat(play(50).bodies().get(3).alive()).isTrue();
    }

    @Test
    void anInvalidEditLeavesTheLastGoodVersionRunningAndSaysSo() {
        debugger.show(HORDE, WORLD, 0);
        play(10);
        debugger.show(HORDE.without("trees/fight.tree.json"), WORLD, 0);
        assertThat(play(10).errors())
                .isNotEmpty()
                .allMatch(problem -> problem.toString().contains("no tree named `fight`"));
        assertThat(debugger.debugFrame().ticks()).isEqualTo(20);
    }

    @Test
    void theWindowShrinksToTheBudgetAndSaysSo() {
        Debugger small = new Debugger(100_000);
        small.show(HORDE, WORLD, 0);
        small.play(2000, () -> true);
        Timeline timeline = small.debugFrame().timeline();
        assertThat(small.bytes()).isLessThanOrEqualTo(100_000);
        assertThat(timeline.narrowed()).isTrue();
        small.seek(0);
        assertThat(small.debugFrame().ticks()).isEqualTo(timeline.first()).isGreaterThan(1000);
    }

    @Test
    void aCrowdsExtraStatesGiveTheRunThatWasSeenAndKeepItsStart() {
        debugger.show(HORDE, "horde-10k.world.json", 0);
        Map<Integer, String> live = new HashMap<>();
        for (int tick : List.of(23, 65, 66, 230)) {
            play(tick - debugger.debugFrame().ticks());
            live.put(tick, debugger.hash());
        }

        for (int tick : List.of(66, 65, 230, 23)) {
            debugger.seek(tick);
            assertThat(debugger.hash()).as("tick %s", tick).isEqualTo(live.get(tick));
        }
        assertThat(debugger.debugFrame().timeline().first()).isZero();
    }

    @Test
    void aLaneHasANewRowOnlyWhenSomethingChanged() {
        debugger.show(HORDE, WORLD, 0);
        play(600);
        debugger.watch(0);
        CreatureHistory story = debugger.debugFrame().timeline().story();
        assertThat(story.turns()).hasSizeBetween(3, 200);
        IntStream.range(1, story.turns().size())
                .forEach(i -> assertThat(story.turns().get(i).branches())
                        .isNotEqualTo(story.turns().get(i - 1).branches()));
        assertThat(story.stretches())
                .extracting(stretch -> stretch.branch().toString())
                .contains("Fight › Close in");
        assertThat(story.events()).extracting(LifeEvent::kind).contains(LifeEvent.Kind.HIT);
    }

    @ParameterizedTest
    @CsvSource({
        "START, '', -1, 0, 1",
        "SUCCESS, '', -1, 0, 21",
        "FAILURE, n > 0, -1, 0, 62",
        "HALT, '', 1, 1, 62",
        "SUCCESS, n == 1, -1, 0, 42"
    })
    void aBreakpointStopsAtTheEndOfItsTick(Breakpoint.On on, String condition, int only, int creature, int tick) {
        debugger.show(
                Cases.project(
                        "{`id`: `r`, `type`: `sequence`, `children`: [{`id`: `w`, `type`: `wait`, `while`: `time() < 3.05`, `args`: {`seconds`: 1}}, {`id`: `s`, `type`: `set`, `args`: {`key`: `n`, `value`: `=n + 1`}}]}"),
                Cases.WORLD,
                0);
        debugger.breakAt(List.of(new Breakpoint(Cases.node("w"), Set.of(on), condition, only)));
        assertThat(play(200)).returns(tick, DebugFrame::ticks).returns(creature, DebugFrame::watched);
        assertThat(debugger.debugFrame().stop()).map(Breakpoint.Stop::on).hasValue(on);
    }

    @Test
    void aValueThatIsSetByHandIsMarkedAsChangedAndHeatCountsAllCreatures() {
        debugger.show(Cases.project("{`id`: `r`, `type`: `idle`}"), Cases.WORLD, 0);
        debugger.watch(1);
        assertThat(play(30).usage()).containsEntry(Cases.node("r"), 60L);
        Supplier<Inspection.Value> value = () -> debugger.debugFrame().inspection().values().stream()
                .filter(each -> each.name().equals("n"))
                .findFirst()
                .orElseThrow();
        debugger.input(Input.of("set", 1)
                .with("key", Json.of("n"))
                .with("value", value.get().read("2,5")));
        assertThat(value.get()).returns("2.5", Inspection.Value::text).returns(true, Inspection.Value::changed);
        play(20);
        assertThat(value.get().changed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"2, 1", "40, 0"})
    void aTaskThatIsStartedAndHaltedTickAfterTickIsNoticed(int period, int warnings) {
        debugger.show(
                Cases.project("{`id`: `r`, `type`: `idle`, `while`: `round(time() * 20) % " + period + " != 1`}"),
                Cases.WORLD,
                0);
        assertThat(play(400).flickering()).hasSize(warnings);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 100})
    void aRunThatIsSavedAfterEditsInThePastIsPlayedAgainAsItWasSeen(int tick) {
        Function<String, SourceProject> hurting =
                amount -> Cases.project("{`id`: `r`, `type`: `damage`, `args`: {`amount`: " + amount + "}}");
        SourceProject latest = hurting.apply("0");
        debugger.show(hurting.apply("0.1"), Cases.WORLD, 0);
        play(100);
        debugger.seek(40);
        debugger.input(Input.of("damage", 0));
        debugger.show(hurting.apply("0.2"), Cases.WORLD, 0);
        play(30);
        debugger.show(latest, Cases.WORLD, 0);
        play(30);
        debugger.seek(tick);
        double health = debugger.debugFrame().bodies().get(0).health();
        Json.Obj json = Pointer.of("expect")
                .append(
                        debugger.asScenario(),
                        Json.Obj.EMPTY.with("must", "finally").with("that", "entity(0).health == " + health));
        SourceFile saved = SourceFile.of("mine.scenario.json", ScenarioSchema.KIND, json.with("seeds", 2));
        assertThat(health).isLessThan(18);
        assertThat(ScenarioRun.of(saved, latest, done -> true).orElseThrow().failures())
                .isEmpty();

        debugger.show(latest.with(saved), saved.path(), 0);
        assertThat(play(tick).bodies().get(0).health()).isEqualTo(health);
        assertThat(debugger.asScenario().get("inputs")).isEqualTo(json.get("inputs"));
    }

    @Test
    void aSavedRunIsAScenarioThatPassesUntilItsTreeIsBroken() {
        debugger.show(HORDE, WORLD, 3);
        play(100);
        debugger.input(Input.of("kill", 4));
        play(500);
        SourceFile saved = SourceFile.of("mine.scenario.json", ScenarioSchema.KIND, debugger.asScenario());
        assertThat(saved.json().toString())
                .contains(
                        "\"seed\":3",
                        "{\"at\":5,\"creature\":\"mage\",\"do\":\"kill\",\"who\":\"#4\"}",
                        "count('mage') == "
                                + debugger.debugFrame().bodies().stream()
                                        .filter(body -> body.alive()
                                                && body.creature().name().equals("mage"))
                                        .count());
        assertThat(ScenarioRun.of(saved, HORDE, done -> true).orElseThrow().failures())
                .isEmpty();
        SourceProject broken = Documents.change(
                HORDE,
                "trees/fight.tree.json",
                json -> new Outline(json).get("blow").pointer().at("disabled").set(json, Json.of(true)));
        assertThat(ScenarioRun.of(saved, broken, done -> true).orElseThrow().passed())
                .isFalse();
    }

    @Test
    void whatChangesNothingLeavesTheFutureAlone() {
        debugger.show(HORDE, WORLD, 0);
        play(100);
        debugger.seek(20);

        assertThatThrownBy(() -> debugger.input(Input.place("grunt", new Point(-5, -5))))
                .isInstanceOf(EditRefusedException.class);
        debugger.show(
                Documents.change(
                                HORDE,
                                "trees/fight.tree.json",
                                json -> Pointer.of("root", "note").set(json, Json.of("A remark.")))
                        .with(SourceFile.of("other.world.json", WorldSchema.KIND, Json.Obj.EMPTY)),
                WORLD,
                0);

        assertThat(play(1).timeline()).returns(100, Timeline::head).returns(List.of(), Timeline::edits);
    }

    @Test
    void editsCountAgainstTheBudget() {
        Debugger small = new Debugger(8 << 20);
        for (int i = 0; i < 12; i++) {
            small.show(withSpeed(1 + i), WORLD, 0);
            small.play(TickRate.DEFAULT.ticks(Checkpoints.INTERVAL_SECONDS), () -> true);
        }

        assertThat(small.debugFrame().timeline().edits()).hasSizeLessThan(4);
    }

    @Test
    void aBreakpointStopsAtWhatIsDoneByHand() {
        debugger.show(Cases.project("{`id`: `x`, `type`: `idle`}"), Cases.WORLD, 0);
        debugger.breakAt(List.of(Breakpoint.onStart(new NodeRef("ouch.tree.json", "big"))));
        play(3);

        debugger.input(Input.of("damage", 1).with("amount", Json.of(6)));

        assertThat(debugger.debugFrame().stop()).get().returns(1, Breakpoint.Stop::creature);
    }

    @Test
    void whatWasDoneByHandFindsItsCreatureWhenIdsShiftAndNeverAnotherKind() {
        Function<Integer, SourceProject> wave = count -> Samples.inline(
                "a.creature.json",
                "{}",
                "b.creature.json",
                "{}",
                "c.creature.json",
                "{}",
                "r.spawn.json",
                "{`waves`: [{`at`: 1, `count`: " + count
                        + ", `creature`: `b`}, {`at`: 1.5, `count`: 1, `creature`: `c`}]}",
                Cases.WORLD,
                "{`spawners`: [{`rule`: `r`}]}");
        debugger.show(wave.apply(1), Cases.WORLD, 0);
        play(40);
        debugger.input(Input.place("a", new Point(3, 3)));
        debugger.input(Input.of("kill", 2));
        debugger.input(Input.of("kill", 1));
        debugger.seek(5);
        debugger.show(wave.apply(3), Cases.WORLD, 0);

        DebugFrame after = play(36);

        assertThat(after.bodies())
                .filteredOn(body -> !body.alive())
                .extracting(body -> body.creature().name())
                .containsExactly("a");
        assertThat(after.log())
                .anyMatch(event -> event.details().text("message").equals("`kill` was meant for a c, but #1 is a b"));
    }

    @Test
    void otherLootIsADifference() {
        Function<String, SourceProject> dropping = item -> Samples.inline(
                "a.creature.json",
                "{`death`: `d`}",
                "d.death.json",
                "{`lifeSpan`: 1, `spawnLoot`: [{`table`: `l`}]}",
                "l.loot.json",
                "{`pools`: [{`entries`: [{`item`: `" + item + "`}]}]}",
                "x.item.json",
                "{}",
                "y.item.json",
                "{}",
                Cases.WORLD,
                "{`creatures`: [{`creature`: `a`, `at`: [5, 5]}]}");
        debugger.show(dropping.apply("x"), Cases.WORLD, 0);
        play(40);
        debugger.seek(5);
        debugger.show(dropping.apply("y"), Cases.WORLD, 0);

        assertThat(play(35).timeline().divergence()).isEqualTo(21);
    }
}
