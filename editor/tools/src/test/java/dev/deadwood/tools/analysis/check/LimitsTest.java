package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit in docs/reference/projects.md, far exceeded. */
class LimitsTest {
    private static final String LEAF = "{`id`: `x`, `type`: `succeed`}";

    static Stream<Arguments> tooMuch() {
        return Stream.of(
                row("more than 1000000 values", () -> tree("{`x`: [" + "0,".repeat(2_000_000) + "]}")),
                row("nesting depth (501)", () -> tree("[".repeat(100_000))),
                row(
                        "more than 200 nodes deep",
                        () -> tree("{`root`: " + "{`id`: `d`, `type`: `invert`, `children`: [".repeat(240) + LEAF
                                + "]}".repeat(240) + "}")),
                row("more than 100000 nodes", () -> doubling(60)),
                row(
                        "more than 1000 children",
                        () -> tree("{`root`: {`id`: `r`, `type`: `goals`, `children`: ["
                                + ("{`id`: `g`, `type`: `goal`, `children`: [" + LEAF + "]},").repeat(1001) + "]}}")),
                row("nests more than 100 deep", () -> guarded("(".repeat(50_000))),
                row("nests more than 100 deep", () -> guarded("1+".repeat(40_000) + "1")),
                row("longer than 100000 characters", () -> guarded("size([" + "1,".repeat(1_000_000) + "1]) > 0")),
                row("2048", () -> Samples.inline("w.world.json", "{`tiles`: [`" + ".".repeat(5000) + "`]}")),
                row(
                        "may hold only 200000",
                        () -> Samples.inline(
                                "c.creature.json",
                                "{}",
                                "w.world.json",
                                "{`crowds`: [{`creature`: `c`, `count`: 2000000000}]}")));
    }

    @ParameterizedTest
    @MethodSource
    void tooMuch(String expected, Supplier<SourceProject> project) {
        assertThat(ProjectCheck.problems(project.get()))
                .anyMatch(problem -> problem.isError() && problem.toString().contains(expected));
    }

    private static Arguments row(String expected, Supplier<SourceProject> project) {
        return Arguments.of(expected, project);
    }

    private static SourceProject tree(String json) {
        return Samples.inline("t.tree.json", json);
    }

    private static SourceProject guarded(String when) {
        return tree("{`root`: {`id`: `r`, `type`: `succeed`, `when`: `" + when + "`}}");
    }

    /** Each tree runs the next twice, and the last is missing. */
    private static SourceProject doubling(int trees) {
        return Samples.inline(IntStream.range(0, trees)
                .boxed()
                .flatMap(i -> Stream.of("t" + i + ".tree.json", """
            {`root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `a`, `type`: `subtree`, `args`: {`tree`: `t%d`}}, {`id`: `b`, `type`: `subtree`, `args`: {`tree`: `t%<d`}}]}}""".formatted(i + 1)))
                .toArray(String[]::new));
    }
}
