package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** NaN, and text that is too long, are faults and are never stored. */
class NotANumberTest {
    private final List<String> faults = new ArrayList<>();

    private World start(String creatureFields, String root, String... moreFiles) {
        SourceProject project = Worlds.project(Stream.concat(
                        Stream.of(
                                "c.creature.json",
                                        "{`brain`: `t`, `variables`: {`n`: {`type`: `number`}, `v`: {`type`: `number`, `default`: 7}}"
                                                + creatureFields + "}",
                                "t.tree.json",
                                        "{`blackboard`: {`list`: {`type`: `list<number>`}, `text`: {`type`: `text`, `default`: `x`}}, `root`: {`id`: `r`, "
                                                + root + "}}",
                                "w.world.json", "{`creatures`: [{`creature`: `c`, `at`: [3, 3]}]}"),
                        Stream.of(moreFiles))
                .toArray(String[]::new));
        return new World(project, World.plan(project, Worlds.worldOf(project)), 1, 1, event -> {
            if (event.isTrouble()) {
                faults.add(event.details().text("message"));
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `type`: `set`, `args`: {`key`: `v`, `value`: `=(v + 1) % n`}                | (v + 1) % n
        `type`: `set`, `args`: {`key`: `list`, `value`: `=[1, n / n]`}              | n / n
        `type`: `set`, `args`: {`key`: `list`, `value`: `=append(list, n / n, 3)`}  | n / n
        `type`: `setOn`, `args`: {`who`: `=self`, `variable`: `v`, `value`: `=sqrt(n - 1)`} | sqrt(n - 1)
        `type`: `wait`, `args`: {`seconds`: `=1 / n - 1 / n`}                       | 1 / n - 1 / n
        `type`: `damage`, `args`: {`amount`: `=self.mount.x`}                       | self.mount.x
        `type`: `succeed`, `when`: `chance(n / n)`                                  | n / n
        """)
    void theNodeFailsWithAFaultThatQuotesTheExpression(String root, String quoted) {
        SimulatedBeing being = Worlds.run(start("", root), 0.05).life().find(0);
        assertThat(faults).singleElement().asString().contains("node `r`", "`" + quoted + "` is not a number");
        assertThat(List.of(being.get("v"), being.agent().get("list"), being.health()))
                .containsExactly(7.0, List.of(), 20.0);
        assertThat(being.agent().running()).isEmpty();
    }

    @Test
    void aComparisonWithItIsFalseAndABranchThatIsNotTakenDoesNoHarm() {
        World world = start(
                "",
                "`type`: `set`, `when`: `!(n / n < 1)`, `args`: {`key`: `v`, `value`: `=zero == 0 ? 1 : 5 % zero`}",
                "deadwood.json",
                "{`constants`: {`zero`: 0}}");
        assertThat(Worlds.run(world, 0.05).life().find(0).get("v")).isEqualTo(1.0);
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"parts != 0, 0", "true, 1"})
    void oneThatComesFromAParameterIsAFaultOnlyIfTheNodeRuns(String guard, int expected) {
        start(
                        "",
                        "`type`: `subtree`, `args`: {`tree`: `share`, `parts`: 0}",
                        "share.tree.json",
                        "{`blackboard`: {`parts`: {`type`: `number`, `parameter`: true}}, `root`: {`id`: `s`, `type`: `set`, `when`: `"
                                + guard + "`, `args`: {`key`: `v`, `value`: `=5 % parts`}}}")
                .tick();
        assertThat(faults).hasSize(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=5 % 0", "='is ' + (5 % 0)", "=5 % zero"})
    void aConstantOneIsAnErrorOnLoad(String message) {
        assertThatThrownBy(() -> start(
                        "",
                        "`type`: `log`, `args`: {`message`: `" + message + "`}",
                        "deadwood.json",
                        "{`constants`: {`zero`: 0}}"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("is not a number");
    }

    @Test
    void anAttributeTakesItsDefaultAndIsAFault() {
        SimulatedBeing being = Worlds.run(start(", `attributes`: {`maxHealth`: `=20 * (5 % n)`}", "`type`: `idle`"), 1)
                .life()
                .find(0);
        assertThat(being.health()).isEqualTo(20);
        assertThat(faults)
                .containsExactly("c.creature.json, attributes/maxHealth: `20 * (5 % n)` is not a number (NaN)");
    }

    @Test
    void valuesThatDependOnEachOtherMayPassThroughItWhileTheySettle() {
        SimulatedBeing being = start(", `attributes`: {`a`: 6, `b`: 3, `ratio`: `=self.a / self.b`}", "`type`: `idle`")
                .life()
                .find(0);
        assertThat(being.stats().attribute("ratio")).isEqualTo(2);
        assertThat(faults).isEmpty();
    }

    @Test
    void aGameCannotStoreIt() {
        World world = start("", "`type`: `idle`");
        SimulatedBeing being = world.life().find(0);
        assertThatThrownBy(() -> world.life().condition.set(being, "v", Double.NaN))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() -> being.agent().set("~/v", Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> being.agent().set("list", List.of(Double.NaN))).hasMessageContaining("NaN");
    }

    @Test
    void textThatGrowsTooLongIsAFaultAndIsNotCut() {
        World world = Worlds.run(start("", "`type`: `set`, `args`: {`key`: `text`, `value`: `=text + text`}"), 0.7);
        assertThat(world.life().find(0).agent().get("text")).asString().hasSize(8192);
        assertThat(faults).singleElement().asString().contains("more than 10000 characters");
    }

    @Test
    void soIsAListThatGrowsTooLong() {
        World world = Worlds.run(
                start("", "`type`: `set`, `args`: {`key`: `list`, `value`: `=append(list, 1, 5000)`}"), 50.05);
        assertThat((List<?>) world.life().find(0).agent().get("list")).hasSize(1000);
        assertThat(faults).singleElement().asString().contains("more than 1000 items");
    }
}
