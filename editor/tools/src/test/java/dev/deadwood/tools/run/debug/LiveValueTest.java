package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.expression.ExpressionPart;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveValueTest {
    private static final String WORLD = "w.world.json";
    private static final String SCENARIO = "s.scenario.json";

    private static final SourceProject PROJECT = Samples.inline(
            "sub.tree.json",
            "{`blackboard`: {`n`: {`type`: `number`, `parameter`: true}}, `root`: {`id`: `r`, `type`: `idle`}}",
            "top.tree.json",
            """
            {`root`: {`id`: `r`, `type`: `parallel`, `children`: [
              {`id`: `one`, `type`: `subtree`, `args`: {`tree`: `sub`, `n`: 1}},
              {`id`: `two`, `type`: `subtree`, `args`: {`tree`: `sub`, `n`: `=self.health`}}]}}""",
            "spare.tree.json",
            "{`root`: {`id`: `r`, `type`: `idle`}}",
            "rock.creature.json",
            "{`attributes`: {`maxHealth`: 99}}",
            "imp.creature.json",
            "{`brain`: `top`, `attributes`: {`maxHealth`: 7}}",
            WORLD,
            "{`creatures`: [{`creature`: `rock`, `at`: [2, 2]}, {`creature`: `imp`, `label`: `hero`, `at`: [5, 2]}]}",
            SCENARIO,
            "{`world`: `w`, `expect`: [{`must`: `always`, `that`: `hero.alive`}]}");

    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    @Test
    void aValueIsThatOfACreatureWhichUsesTheFileInTheCallThatIsShown() {
        debugger.show(PROJECT, WORLD, 0);
        debugger.watch(0);

        assertThat(read("n", "sub.tree.json", "one")).isEqualTo("1; The same for all");
        assertThat(read("n + 1", "sub.tree.json", "two")).isEqualTo("8; For hero");
        assertThat(read("self", "rock.creature.json", "")).isEqualTo("rock 0; For rock 0");
        assertThat(read("self.health", "spare.tree.json", "")).isEqualTo("; No creature in the world uses this file.");
        assertThat(read("chance(0.5) || true", "imp.creature.json", "")).contains("Random");
    }

    @Test
    void lookingChangesNothingInTheRun() {
        Debugger other = new Debugger(Debugger.BUDGET);
        other.show(PROJECT, WORLD, 0);
        debugger.show(PROJECT, WORLD, 0);

        read("uniform(0, 1) + n", "sub.tree.json", "two");
        read("[1][n]", "sub.tree.json", "two");
        Stream.of(other, debugger).forEach(each -> each.play(10, () -> true));

        assertThat(debugger.hash()).isEqualTo(other.hash());
    }

    @Test
    void aScenariosLabelsHaveValuesWhileItPlaysButItsCountsDoNot() {
        debugger.show(PROJECT, SCENARIO, 0);

        assertThat(read("hero.health", SCENARIO, "")).startsWith("7;");
        assertThat(read("starts(hero, 'r')", SCENARIO, "")).startsWith(";");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1|a", "3|(a + b)", "8|(a + b) * max(c.x, 2)", "10|max(c.x, 2)", "14|c", "16|c.x"})
    void thePartAtAPlaceIsTheSmallestThatHoldsIt(int offset, String part) {
        String source = "(a + b) * max(c.x, 2)";

        assertThat(ExpressionPart.at(source, offset).orElseThrow().textIn(source))
                .isEqualTo(part);
    }

    private String read(String source, String path, String call) {
        LiveValue value = debugger.valueOf(source, path, call);
        return value.text() + "; " + value.remark();
    }
}
