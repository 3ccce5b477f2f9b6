package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DesignWarningsTest {
    private static final Pattern NODE = Pattern.compile("(\\w+):(\\w+)");

    /** {@code id:type} starts a node. */
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            {r:selector, `children`: [{a:succeed}, {b:fail}]}                                     → b → never fails
            {r:sequence, `children`: [{a:idle}, {b:fail}]}                                        → b → never succeeds
            {r:sequence, `children`: [{a:subtree, `args`: {`tree`: `forever`}}, {b:fail}]}        → b → never succeeds
            {r:sequence, `children`: [{a:repeat, `children`: [{c:heal}]}, {b:fail}]}              → a → never ends
            {r:selector, `children`: [{a:retry, `children`: [{c:fail}]}, {b:fail}]}               → a → never ends
            {r:reactiveSequence, `children`: [{a:wait, `args`: {`seconds`: 1}}, {b:idle}]}        → a → starts again every tick
            {r:reactiveSequence, `children`: [{a:subtree, `args`: {`tree`: `pause`}}, {b:idle}]}  → a → starts again every tick
            {r:stateMachine, `children`: [{a:state, `children`: [{c:idle}]}, {b:state, `children`: [{d:idle}], `transitions`: [{`to`: `b`}]}]} → b → never reached
            {r:stateMachine, `children`: [{a:state, `children`: [{c:idle}], `transitions`: [{`to`: `a`, `after`: 2}, {`to`: `a`, `after`: 2, `when`: `chance(0.5)`}]}]} → a → never taken
            {r:idle, `when`: `false`}                                                             → r → always false
            {r:idle, `while`: `flag`}                                                             →   → read but never written
            """)
    void warnsOf(String root, String node, String text) {
        assertThat(problems(root))
                .singleElement()
                .matches(problem ->
                        !problem.isError() && Objects.equals(problem.place().node(), node))
                .asString()
                .contains(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{r:selector, `children`: [{a:succeed, `when`: `chance(0.5)`}, {b:fail}]}",
                "{r:sequence, `children`: [{a:idle, `disabled`: true, `when`: `flag`}, {b:fail}]}",
                "{r:sequence, `children`: [{a:repeat, `args`: {`times`: 2}, `children`: [{c:heal}]}, {b:fail}]}",
                "{r:reactiveSequence, `children`: [{a:selector, `children`: [{c:check, `args`: {`condition`: `=chance(0.5)`}}, {d:wait, `args`: {`seconds`: 1}}]}, {b:idle}]}",
                "{r:stateMachine, `transitions`: [{`to`: `b`, `after`: 1}], `children`: [{a:state, `children`: [{c:idle}]}, {b:state, `children`: [{d:idle}]}]}",
                "{r:set, `args`: {`key`: `flag`, `value`: `=!flag`}}"
            })
    void isQuietAbout(String root) {
        assertThat(problems(root)).isEmpty();
    }

    @Test
    void warnsOfAnAttributeThatASubtreeOfTheBrainReadsAndTheCreatureLacks() {
        SourceProject project = Samples.inline(
                "strong.creature.json",
                "{`brain`: `t`, `attributes`: {`might`: 2}}",
                "weak.creature.json",
                "{`brain`: `t`}",
                "t.tree.json",
                "{`root`: {`id`: `s`, `type`: `subtree`, `args`: {`tree`: `u`}}}",
                "u.tree.json",
                "{`root`: {`id`: `h`, `type`: `heal`, `args`: {`amount`: `=self.might + self.health`}}}");

        assertThat(ProjectCheck.problems(project))
                .singleElement()
                .asString()
                .startsWith("weak.creature.json")
                .contains("`self.might`");
    }

    private static List<Problem> problems(String root) {
        return ProjectCheck.problems(Samples.inline(
                "pause.tree.json",
                "{`root`: {`id`: `w`, `type`: `wait`, `args`: {`seconds`: 1}}}",
                "forever.tree.json",
                "{`root`: {`id`: `i`, `type`: `idle`}}",
                "t.tree.json",
                "{`blackboard`: {`flag`: {`type`: `bool`}}, `root`: "
                        + NODE.matcher(root).replaceAll("`id`: `$1`, `type`: `$2`") + "}"));
    }
}
