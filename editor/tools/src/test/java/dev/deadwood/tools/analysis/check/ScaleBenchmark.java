package dev.deadwood.tools.analysis.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.Samples;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Times reading and checking trees of three sizes. It asserts nothing about time. */
class ScaleBenchmark {
    @Test
    void measure() {
        for (int nodes : List.of(9000, 900, 9000, 90_000)) {
            String tree = IntStream.range(0, nodes / 2)
                    .mapToObj(i -> """
                {`id`: `s%d`, `type`: `state`, `transitions`: [{`to`: `s%d`, `when`: `n > 1`}], `children`: [{`id`: `w%<d`, `type`: `wait`, `args`: {`seconds`: `=n + 1`}}]}""".formatted(i, (i + 1) % (nodes / 2)))
                    .collect(Collectors.joining(
                            ",",
                            "{`blackboard`: {`n`: {`type`: `number`, `parameter`: true}}, `root`: {`id`: `r`, `type`: `stateMachine`, `children`: [",
                            "]}}"));
            long best = IntStream.range(0, 3)
                    .mapToLong(round -> {
                        long start = System.nanoTime();
                        assertThat(ProjectCheck.problems(Samples.inline("t.tree.json", tree)))
                                .isEmpty();
                        return System.nanoTime() - start;
                    })
                    .min()
                    .orElseThrow();
            System.out.println("check: " + nodes + " nodes in " + best / 1_000_000 + " ms");
        }
    }
}
