package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Choosing from a weighted list. */
public final class Weights {
    private Weights() {}

    /** Reports a list from which nothing could be chosen. */
    public static void check(Cursor list, double sum) {
        if (list.value() instanceof Json.Arr && sum == 0) {
            list.error(
                    say("The weights add up to 0, so nothing can be chosen."),
                    say("Give at least one entry a weight above 0."));
        }
    }

    /** The item on which a roll from 0 up to 1 falls, if any has a weight. */
    public static <T> Optional<T> pick(List<T> items, ToDoubleFunction<T> weight, double roll) {
        double sum = 0;
        for (T item : items) {
            sum += weight.applyAsDouble(item);
        }
        double passed = 0;
        for (T item : items) {
            passed += weight.applyAsDouble(item);
            if (roll * sum < passed) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }
}
