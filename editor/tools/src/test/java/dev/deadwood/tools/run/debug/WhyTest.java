package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyTest {
    private static final Pattern SHORTHAND = Pattern.compile("<(\\w+) (\\w+)");

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    /** {@code <type Label fields|children>} is a node whose id and label are both Label. */
    private void start(String root) {
        String json = SHORTHAND
                .matcher(root)
                .replaceAll("{`type`: `$1`, `id`: `$2`, `label`: `$2`")
                .replace(" |{", ", `children`: [{")
                .replace("/>", "}")
                .replace(":>", "]}");
        debugger.show(Cases.project(json), Cases.WORLD, 0);
        debugger.input(Input.of("set", 0).with("key", Json.of("target")).with("value", Json.of("#1")));
    }

    private String why(NodeRef node) {
        return Cases.why(debugger.debugFrame(), node);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
<idle X, `when`: `target.alive && distance(self, target) < 2`/> → 1 → Not started: `distance(self, target) < 2` was false (3.4)
<idle X, `when`: `(n + 1) * 2 == target.health || !target.alive`/> → 1 → Not started: `(n + 1) * 2 == target.health || !target.alive` was false ((n + 1) * 2 = 2, target.health = 20, target = a 1)
<idle X, `while`: `time() < 0.5`/> → 11 → Halted: `time() < 0.5` was false (0.5)
<goals G |<goal Melee, `args`: {`priority`: 2, `controls`: [`move`, `look`]} |<idle A/>:>, <goal X, `args`: {`priority`: 7, `controls`: [`move`]} |<idle B/>:>:> → 3 → Blocked: Melee (priority 2) holds move
<cooldown X, `args`: {`seconds`: 2} |<succeed A/>:> → 17 → Cooling down, 1.2 s left | 16 ticks ago: Succeeded
<cooldown Rest, `args`: {`seconds`: 2} |<succeed X/>:> → 17 → Not reached, because Rest did not run it. Cooling down, 1.2 s left | 16 ticks ago: Succeeded
<reactiveSelector R |<sequence Flee, `when`: `time() >= 1` |<idle A/>:>, <idle X/>:> → 21 → Halted by Flee
<reactiveSelector R |<succeed Flee, `when`: `time() >= 1`/>, <sequence S |<idle X/>:>:> → 21 → Halted by Flee
<reactiveSelector R |<idle Flee, `when`: `time() >= 1`/>, <idle X/>:> → 41 → Not reached: Flee is running | 20 ticks ago: Halted by Flee
<timeout Patience, `args`: {`seconds`: 1} |<idle X/>:> → 21 → Halted with Patience. Its time ran out
<sequence S |<fail Look/>, <idle X/>:> → 1 → Not reached: Look failed
<sequence S |<succeed X/>, <idle Rest/>:> → 3 → Done: it has succeeded, and S has gone on to Rest | 2 ticks ago: Succeeded
<selector S |<succeed Look/>, <idle X/>:> → 1 → Not reached: Look succeeded
<sequence X |<sequence Inner |<check Near, `args`: {`condition`: `=n > 1`}/>:>:> → 1 → Failed because of Near. Failed: `n > 1` was false (0)
<wait X, `args`: {`seconds`: 3}/> → 11 → Waiting, 2.5 s left
<waitUntil X, `args`: {`condition`: `=self.health < 5`}/> → 1 → Running: `self.health < 5` was false (20)
<attack X, `args`: {`target`: `=target`}/> → 1 → Out of reach: 3.4 m, needs 1.5
<findNearest X, `args`: {`into`: `target`, `range`: 2}/> → 1 → No other creature is within 2 m. The nearest is a 1, at 3.4 m
            {`id`: `c`, `type`: `chance`, `args`: {`probability`: 0} |<succeed X/>:> → 1 → Not reached, because `With chance 0` did not run it. The 0% chance missed (rolled 0.18)
            <moveTo X, `args`: {`to`: [99, 1]}/> → 1 → There is no path to (99, 1): nothing can stand there
<once X |<succeed A/>:> → 2 → Used up: it has run 1 times | 1 ticks ago: Succeeded
<stateMachine M |<state X, `transitions`: [{`to`: `Sleep`, `after`: 1}] |<idle A/>:>, <state Sleep |<idle B/>:>:> → 21 → Left for Sleep
<stateMachine M |<state Work |<idle A/>:>, <state Sleep |<idle X/>:>:> → 5 → Not reached: the machine is in the state Work
""")
    void theAnswerHasTheValuesOfThatTickEvenAfterARewind(String root, int tick, String answer) {
        start(root);
        debugger.play(100, () -> true);
        debugger.watch(0);
        debugger.seek(tick);
        assertThat(why(Cases.node("X"))).isEqualTo(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '§', textBlock = """
X → 0 → 0 → Nothing has run yet: press F5
X → 0 → 5 → Not taken: `n > self.health` was false (n = 0, self.health = 20)
X → 1 → 11 → Not taken: 0.5 s left
X → 1 → 21 → Taken
X → 2 → 21 → Not taken: another transition matched first
X → 3 → 5 → Not taken: waits for the body to fail
X → 1 → 25 → Not reached: the machine is in the state Nap
M → 0 → 25 → Not taken: `time() > 2` was false (1.2)
M → 0 → 60 → Not taken: the machine is in that state already
""")
    void aTransitionSaysWhetherItWasTaken(String owner, int index, int tick, String answer) {
        start("<stateMachine M, `transitions`: [{`to`: `Nap`, `when`: `time() > 2`}] |<state X, `transitions`: ["
                + "{`to`: `Nap`, `when`: `n > self.health`}, {`to`: `Nap`, `after`: 1}, {`to`: `Nap`, `after`: 1}, {`to`: `Nap`, `on`: `failure`}]"
                + " |<idle A/>:>, <state Nap |<idle B/>:>:>");
        debugger.play(100, () -> true);
        debugger.watch(0);
        debugger.seek(tick);

        WhyReport report = debugger.debugFrame().whyReport();
        Message now = report.whyTransition(report.calls("t.tree.json").get(0), owner, index)
                .orElseThrow()
                .now();
        assertThat(new DebugNames(debugger.debugFrame(), text -> text)
                        .fill(now)
                        .toString()
                        .replace('\u00a0', ' '))
                .isEqualTo(answer);
    }

    @Test
    void aRollThatFailedIsShownAsItFell() {
        start(
                "<sequence S |<forceSuccess F |<chance X, `args`: {`probability`: 0.001} |<idle A/>:>:>, <idle Y, `when`: `uniform(0, 1) >= 0 && uniform(1, 2) < 1`/>:>");
        debugger.watch(0);
        debugger.play(1, () -> true);
        assertThat(why(Cases.node("X"))).matches("The 0.1% chance missed \\(rolled 0\\.\\d+\\)");
        assertThat(why(Cases.node("Y"))).matches("Not started: `uniform\\(1, 2\\) < 1` was false \\(1\\.\\d+\\)");
    }

    @Test
    void aForcedResultHaltsTheNodeAndIsSaidToBeForced() {
        start("<sequence S |<idle X/>, <idle Y/>:>");
        debugger.watch(0);
        debugger.play(5, () -> true);
        debugger.input(Input.force(0, Cases.node("X"), Status.SUCCESS));
        debugger.play(1, () -> true);
        assertThat(why(Cases.node("X"))).isEqualTo("Forced to succeed");
        assertThat(debugger.debugFrame().inspection().running())
                .extracting(running -> running.name().toString())
                .containsExactly("S", "Y");
    }

    @Test
    void aReactionKeepsItsAnswerAndItsMarks() {
        start("<idle X/>");
        debugger.watch(0);
        debugger.input(Input.of("damage", 0).with("amount", Json.of(3)));
        debugger.play(40, () -> true);
        assertThat(why(new NodeRef("ouch.tree.json", "big")))
                .isEqualTo(
                        "It runs only when something triggers it | 40 ticks ago: Not started: `damage > 5` was false (3)");
        WhyReport whyReport = debugger.debugFrame().whyReport();
        assertThat(whyReport.marks(whyReport.calls("ouch.tree.json").get(0))).containsEntry("big", Status.FAILURE);
    }
}
