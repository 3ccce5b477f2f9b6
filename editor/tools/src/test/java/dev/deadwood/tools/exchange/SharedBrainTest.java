package dev.deadwood.tools.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A brain is compiled and stored once, whatever else its creatures have. */
class SharedBrainTest {
    private static final String BRAIN = "{`blackboard`: {`step`: {`type`: `number`, `parameter`: true, `default`: 1}}, "
            + "`root`: {`id`: `r`, `type`: `sequence`, `children`: [%s{`id`: `add`, `type`: `set`, `args`: {`key`: `count`, `value`: `=count + step + bonus`}}]}}";

    @Test
    void sixtyKindsAddLittleToABundleAndEachRunsWithItsOwnValues() {
        String bundle = Bundle.export(kinds(60, 1000), List.of()).get(Bundle.FILE);
        LifeSimulation life = new LifeSimulation(new OpenField(0.05), 0, 1);
        new BundleProject(bundle.getBytes(StandardCharsets.UTF_8)).loadInto(life, Linker.NONE);
        SimulatedBeing even = life.births.spawn("c4", new Point(0, 0), "", born -> {});
        SimulatedBeing odd = life.births.spawn("c7", new Point(2, 0), "", born -> {});

        life.tick(0);
        life.tick(1);

        int added = bundle.length() - bundleSize(1, 1000);
        assertThat(added)
                .isCloseTo(bundleSize(60, 1) - bundleSize(1, 1), withinPercentage(5))
                .isLessThan(59 * 1500);
        assertThat(even.agent().program().root()).isSameAs(odd.agent().program().root());
        assertThat(even.get("count")).isEqualTo(2 * (4 + 100.0));
        assertThat(odd.get("count")).isEqualTo(2 * 7.0);
        assertThat(odd.get("own7")).isEqualTo("mine");
        assertThatThrownBy(() -> odd.get("bonus")).hasMessageContaining("has no key");
    }

    @Test
    void eachKindIsStillToldOfTheVariablesThatItLacks() {
        assertThat(kinds(4, 1).problems().stream()
                        .map(problem -> problem.message().toString()))
                .containsExactlyInAnyOrder(
                        "The creature `c1` lacks the variable `bonus`, so it is always blank here.",
                        "The creature `c3` lacks the variable `bonus`, so it is always blank here.");
    }

    private static int bundleSize(int count, int nodes) {
        return Bundle.export(kinds(count, nodes), List.of()).get(Bundle.FILE).length();
    }

    /** Every kind has a variable and a parameter of its own, and every second has a bonus. */
    private static SourceProject kinds(int count, int nodes) {
        String checks = IntStream.range(0, nodes)
                .mapToObj(i ->
                        "{`id`: `x" + i + "`, `type`: `check`, `args`: {`condition`: `=count > -" + (i + 1) + "`}}, ")
                .collect(Collectors.joining());
        List<String> files =
                new ArrayList<>(List.of("deadwood.json", "{}", "brain.tree.json", BRAIN.formatted(checks)));
        for (int i = 0; i < count; i++) {
            files.add("c" + i + ".creature.json");
            files.add(
                    "{`brain`: `brain`, `parameters`: {`step`: %d}, `variables`: {`count`: {`type`: `number`}, `own%d`: {`type`: `text`, `default`: `mine`}%s}}"
                            .formatted(i, i, i % 2 == 0 ? ", `bonus`: {`type`: `number`, `default`: 100}" : ""));
        }
        return Samples.inline(files.toArray(String[]::new));
    }
}
