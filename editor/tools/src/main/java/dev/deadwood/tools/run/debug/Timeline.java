package dev.deadwood.tools.run.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The part of a run that can be rewound to, in ticks.
 *
 * @param head the furthest that the run has got
 * @param narrowed whether memory has made it shorter than ten minutes
 * @param divergence the first tick at which this run looks different from the one that it replaced; -1 if there is none
 * @param inputs the ticks at which something was done by hand
 * @param edits those at which the files were edited
 * @param names gives the name of a creature in the run's events, by id. Any thread may ask while the run goes on
 */
public record Timeline(
        int first,
        int head,
        boolean narrowed,
        int divergence,
        List<Integer> inputs,
        List<Integer> edits,
        CreatureHistory story,
        IntFunction<Optional<String>> names) {
    public static final Timeline NONE =
            new Timeline(0, 0, false, -1, List.of(), List.of(), CreatureHistory.NONE, id -> Optional.empty());
}
