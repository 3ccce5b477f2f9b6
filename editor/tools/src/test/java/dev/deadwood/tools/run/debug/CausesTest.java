package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.world.sim.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cause that Why? gives for each built-in node that can fail or wait. */
class CausesTest {
    private static final Pattern SHORTHAND = Pattern.compile("<(\\w+) (\\w+)");
    private static final String WORLD = "w.world.json";

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    /**
     * The watched hunter stands at the left. Ann is 3.4 m from it in the open. A player is 10 m off, walled in. Below them are a
     * room with a door and an island.
     */
    private void start(String root) {
        String json = SHORTHAND
                .matcher(root)
                .replaceAll("{`type`: `$1`, `id`: `$2`")
                .replace(" |{", ", `children`: [{")
                .replace("/>", "}")
                .replace(":>", "]}");
        debugger.show(
                Samples.inline(
                        "t.tree.json",
                        "{`blackboard`: {`n`: {`type`: `number`}, `p`: {`type`: `point`}, `e`: {`type`: `entity`}, `ann`: {`type`: `entity`}, `hidden`: {`type`: `entity`}, `all`: {`type`: `list<number>`}}, `root`: "
                                + json + "}",
                        "wait.tree.json",
                        "{`blackboard`: {`condition`: {`type`: `bool`, `parameter`: true}}, `root`: {`type`: `idle`, `id`: `rest`}}",
                        "game.nodes.json",
                        "{`events`: [{`name`: `alarm`}]}",
                        "hunter.creature.json",
                        "{`brain`: `t`, `variables`: {`mood`: {`type`: `number`}}}",
                        "player.creature.json",
                        "{`tags`: [`player`]}",
                        "villager.creature.json",
                        "{`tags`: [`villager`]}",
                        "bone.item.json",
                        "{}",
                        WORLD,
                        """
                {`legend`: {`D`: {`kind`: `door`}, `~`: {`kind`: `water`}},
                 `tiles`: [`..........###.`, `..........#.#.`, `..........###.`, `..............`, `#D#..~~~......`, `#.#..~.~......`, `###..~~~......`],
                 `places`: [{`tag`: `home`, `at`: [4.5, 1.5]}],
                 `creatures`: [{`creature`: `hunter`, `at`: [1.5, 1.5]}, {`creature`: `villager`, `at`: [4.9, 1.5], `label`: `Ann`}, {`creature`: `player`, `at`: [11.5, 1.5]}]}"""),
                WORLD,
                0);
        assertThat(debugger.debugFrame().errors()).isEmpty();
        debugger.input(Input.of("set", 0).with("key", Json.of("ann")).with("value", Json.of("#1")));
        debugger.input(Input.of("set", 0).with("key", Json.of("hidden")).with("value", Json.of("#2")));
    }

    private String why() {
        return Cases.why(debugger.debugFrame(), Cases.node("X"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
<attack X, `args`: {`target`: `=ann`, `reach`: 1.7}/> → Out of reach: 3.4 m, needs 1.7
<attack X, `args`: {`target`: `=ann`, `reach`: `=self.width * 2.809`}/> → Out of reach: 3.4 m, needs 1.7
<attack X, `args`: {`target`: `=hidden`, `reach`: 20}/> → player 2 is behind a wall
<attack X, `args`: {`target`: `=e`}/> → It has no target: the value is none
<findNearest X, `args`: {`into`: `e`, `tag`: `player`}/> → No creature that fits is within 16 m • player 2 at 10 m was rejected: not visible, behind a wall
<findNearest X, `args`: {`into`: `e`, `where`: `=e.health < 5`}/> → No creature that fits is within 16 m • Ann at 3.4 m was rejected: `e.health < 5` was false (20) • player 2 at 10 m was rejected: `e.health < 5` was false (20)
<findNearest X, `args`: {`into`: `e`, `tag`: `villager`, `state`: `dying`}/> → No creature that fits is within 16 m • Ann at 3.4 m was rejected: still alive
<findNearest X, `args`: {`into`: `e`, `tag`: `player`, `range`: 9}/> → No creature with the tag `player` is within 9 m. The nearest is player 2, at 10 m
<findNearest X, `args`: {`into`: `e`}/> → Found Ann at 3.4 m
<forEachNearby F, `args`: {`into`: `e`, `range`: 1} |<succeed X/>:> → Not reached, because `For each within 1 m as e` did not run it. No other creature is within 1 m. The nearest is Ann, at 3.4 m
<findPlace X, `args`: {`into`: `p`, `tag`: `bed`}/> → The world has no place with the tag `bed`
<findPlace X, `args`: {`into`: `p`, `tag`: `home`, `range`: 2}/> → No place that fits is within 2 m. The nearest is (4.5, 1.5), at 3 m
<findPlace X, `args`: {`into`: `p`, `tag`: `home`, `where`: `=p.x > 5`}/> → No place that fits is within 16 m • (4.5, 1.5) at 3 m was rejected: `p.x > 5` was false (4.5)
<pickPoint X, `args`: {`into`: `p`, `around`: `=hidden`, `range`: 0.4}/> → None of the places that it tried within 0.4 m of (11.5, 1.5) can be reached
<pickPoint X, `args`: {`into`: `p`, `around`: `=p`}/> → It has no centre to pick around: the place is nowhere
<moveTo X, `args`: {`to`: `=hidden`}/> → There is no path to (11.5, 1.5): it is behind a wall
<moveTo X, `args`: {`to`: [1.5, 5.5]}/> → There is no path to (1.5, 5.5): a closed door is in the way
<moveTo X, `args`: {`to`: [6.5, 5.5], `avoidWater`: true}/> → There is no path to (6.5, 5.5): water is in the way
<moveTo X, `args`: {`to`: `=ann`, `within`: 1}/> → Moving: 3.4 m away, stops at 1
<lookAt X, `args`: {`at`: `=ann`}/> → Looking, 1 s left
<lookAt X, `args`: {`at`: `=e`}/> → Its target is gone, or has no position
<push X, `args`: {`who`: `=ann`, `from`: `=ann`}/> → There is no direction to push in: Ann stands exactly at that place
<push X, `args`: {`from`: `=p`}/> → There is no direction to push in: the place is nowhere
<breakDoor X, `args`: {`at`: [2, 2]}/> → There is no closed door at (2, 2)
<breakDoor X, `args`: {`at`: `=self.obstacle`}/> → It has no door to break: the place is nowhere
<heal X, `args`: {`who`: `=e`}/> → It has no target: the value is none
<setOn X, `args`: {`who`: `=ann`, `variable`: `mood`, `value`: 1}/> → Ann has no variable `mood`
<mount X, `args`: {`who`: `=self`}/> → It cannot ride itself
<unequip X, `args`: {`slot`: `head`, `who`: `=ann`}/> → Ann has nothing in the slot `head`
<wearItem X, `args`: {`slot`: `head`}/> → hunter 0 has nothing in the slot `head`
<markItem X, `args`: {`slot`: `head`, `mark`: `old`}/> → hunter 0 has nothing in the slot `head`
<pickUp X, `args`: {`item`: `bone`}/> → No bone lies within a metre of its body
<spawn X, `args`: {`creature`: `villager`, `at`: [10.5, 1.5]}/> → Nothing can stand at (10.5, 1.5)
<sendEvent X, `args`: {`event`: `alarm`, `to`: `=e`}/> → There is nobody to send it to: the receiver is none
<waitForEvent X, `args`: {`event`: `alarm`}/> → Waiting: the event `alarm` has not arrived
<forEach X, `args`: {`item`: `n`, `list`: `=all`, `stopOn`: `success`} |<succeed A/>:> → The list is empty
<switch X, `args`: {`value`: `=n`} |<case A, `args`: {`is`: 1} |<idle B/>:>:> → No case matches the value 0
<switch S, `args`: {`value`: `=n`} |<case X, `args`: {`is`: 1} |<idle B/>:>, <case C |<idle D/>:>:> → Not chosen: the value 0 picked `Idle`
<utility X |<candidate A, `args`: {`score`: `=n`} |<idle B/>:>:> → No candidate scored above 0
<utility U |<candidate X, `args`: {`score`: 1} |<idle B/>:>, <candidate C, `label`: `Flee`, `args`: {`score`: 3} |<idle D/>:>:> → Not chosen: it scored 1, and Flee scored 3
<random X |<option A, `args`: {`weight`: `=n`} |<idle B/>:>:> → Nothing can be picked: every child has a false guard or a weight of 0
<random R |<option X |<idle B/>:>, <option C, `args`: {`weight`: 999} |<idle D/>:>:> → Not picked: it had a 0.1% chance
<parallel X |<succeed A/>, <idle B/>:> → Running: 1 of the 2 successes that it needs
<parallel X, `args`: {`successes`: `=n + 3`} |<idle B/>:> → It needs 3 successes, but has only 1 children
<retry X, `args`: {`times`: 3} |<fail A/>:> → A round has ended. Rounds left: 2
<invert X |<check A, `args`: {`condition`: `=ann.alive`}/>:> → Failed because `Is ann.alive?` did not fail
<attempt X, `args`: {`times`: 3} |<pickUp A, `args`: {`item`: `bone`}/>:> → 3 tries failed. The last: Failed because of `Pick up bone`. No bone lies within a metre of its body
<selector X |<attack A, `args`: {`target`: `=ann`}/>, <fail B, `label`: `Give up`/>:> → 2 of its children failed • `Hit ann for 1`: Out of reach: 3.4 m, needs 1.5 • Give up: Failed
<forceFailure X |<succeed A/>:> → It always fails, whatever its child's result
<parallel X |<stateMachine M |<state S, `onExit`: <succeed E/> |<idle A/>:>:>, <fail B, `label`: `Give up`/>:> → Failed because of Give up. Failed
<subtree X, `args`: {`tree`: `wait`, `condition`: `=n > 1`}/> → Running
<moveTo X, `args`: {`to`: [1.5, 4.5]}/> → There is no path to (1.5, 4.5): a closed door is in the way
<moveTo X, `args`: {`to`: [10.5, 1.5]}/> → There is no path to (10.5, 1.5): nothing can stand there
<stateMachine M |<state X, `transitions`: [{`to`: `Nap`, `on`: `success`, `when`: `n > 1`}] |<succeed A/>:>, <state Nap |<idle B/>:>:> → It stays in this state, because no transition matches • To Nap: waits for the body to succeed, at a moment when its other conditions hold
<sequence S |<stateMachine M |<state A |<idle B/>:>:>, <idle X/>:> → Not reached: `State machine` is running
<stateMachine M |<state X, `transitions`: [{`to`: `Nap`, `after`: 2}, {`to`: `Nap`, `when`: `n > 1`}, {`to`: `Nap`, `on`: `failure`}] |<idle A/>:>, <state Nap |<idle B/>:>:> → It stays in this state, because no transition matches • To Nap: 2 s left • To Nap: `n > 1` was false (0) • To Nap: waits for the body to fail
""")
    void aNodeSaysWhatStoppedIt(String root, String cause) {
        start(root);
        debugger.watch(0);
        debugger.play(1, () -> true);
        assertThat(why()).isEqualTo(cause);
    }

    @Test
    void aTargetIsNamedWhenItIsDeadAndWhenItIsGone() {
        start("<damage X, `args`: {`who`: `=ann`, `amount`: 100}/>");
        debugger.watch(0);
        debugger.play(2, () -> true);
        assertThat(why()).isEqualTo("Ann is dead");
        debugger.play(200, () -> true);
        assertThat(why()).isEqualTo("Ann is no longer in the world");
    }

    @Test
    void aLowerScoreThatWinsIsExplainedByInertia() {
        start(
                "<utility U, `args`: {`inertia`: 5} |<candidate X, `args`: {`score`: `=n`} |<idle B/>:>, <candidate C, `label`: `Flee`, `args`: {`score`: 1} |<idle D/>:>:>");
        debugger.watch(0);
        debugger.play(1, () -> true);
        debugger.input(Input.of("set", 0).with("key", Json.of("n")).with("value", Json.of(3)));
        debugger.play(1, () -> true);

        assertThat(why()).isEqualTo("Not chosen: it scored 3, and Flee scored 1, plus 5 of inertia");
    }

    @Test
    void aRiderCannotMountAgain() {
        start("<mount X, `args`: {`who`: `=ann`}/>");
        debugger.watch(0);
        debugger.play(2, () -> true);
        assertThat(why()).isEqualTo("hunter 0 already rides Ann");
    }

    @Test
    void aServiceGivesItsLastAttemptThoughNobodyWatchedThenAndAfterAnyRewind() {
        start("<every E, `args`: {`seconds`: 20} |<sequence S |<attack X, `args`: {`target`: `=ann`}/>:>, <idle I/>:>");
        debugger.play(700, () -> true);
        debugger.watch(0);
        assertThat(why())
                .isEqualTo(
                        "Not reached. The service runs again in 5.05 s | 299 ticks ago: Out of reach: 3.4 m, needs 1.5");
        debugger.seek(700 - 299);
        assertThat(why()).isEqualTo("Out of reach: 3.4 m, needs 1.5");
        debugger.seek(400);
        assertThat(why()).endsWith("| 399 ticks ago: Out of reach: 3.4 m, needs 1.5");
    }

    @Test
    void anAttemptOfARunThatWasReplacedIsForgotten() {
        start("<every E, `args`: {`seconds`: 5} |<attack X, `args`: {`target`: `=ann`}/>, <idle I/>:>");
        debugger.watch(0);
        debugger.play(190, () -> true);
        debugger.seek(50);
        debugger.input(Input.of("set", 0).with("key", Json.of("ann")));
        debugger.play(140, () -> true);
        debugger.seek(180);
        assertThat(why()).endsWith("| 79 ticks ago: It has no target: the value is none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"village", "horde", "patrol"})
    void givingReasonsChangesNoResult(String sample) {
        SourceProject project = Samples.load(sample);
        SourceFile file = ProjectCheck.defaultWorld(project, Path.of(sample)).orElseThrow();
        World plain = new World(project, file, 0, 1);
        World explained = new World(project, file, 0, 1);
        Set<String> reasons = new HashSet<>();
        explained.life().watchWith(id -> new NodeObserver() {
            @Override
            public boolean readsNotes() {
                return true;
            }

            @Override
            public void noted(CompiledNode node, Message why) {
                reasons.add(why.template());
            }
        });
        for (int tick = 0; tick < 400; tick++) {
            plain.tick();
            explained.tick();
        }
        assertThat(reasons).hasSizeGreaterThan(2).noneMatch(reason -> reason.contains("error"));
        assertThat(explained.snapshot().hash()).isEqualTo(plain.snapshot().hash());
    }

    @Test
    void anObserverThatReadsNoNotesIsGivenNone() {
        SourceProject project = Samples.load("horde");
        World world = new World(
                project, ProjectCheck.defaultWorld(project, Path.of("horde")).orElseThrow(), 0, 1);
        List<Message> notes = new ArrayList<>();
        world.life().watchWith(id -> new NodeObserver() {
            @Override
            public void noted(CompiledNode node, Message why) {
                notes.add(why);
            }
        });
        IntStream.range(0, 100).forEach(tick -> world.tick());
        assertThat(notes).isEmpty();
    }
}
