package dev.deadwood.core.internal.format.schema;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;

/** The numbers that a field accepts. */
public record Range(double min, double max, boolean whole) {
    public static final Range ALL = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);

    public boolean contains(double value) {
        return clamp(value) == value;
    }

    /** The nearest number in the range; fractions are dropped and "not a number" counts as 0. */
    public double clamp(double value) {
        if (value > min && value < max && !whole) {
            return value;
        }
        double number = Double.isNaN(value) ? 0 : value;
        return Math.max(min, Math.min(max, whole ? Math.floor(number) : number));
    }

    public Message describe() {
        Message kind = whole ? say("a whole number") : say("a number");
        if (Double.isFinite(min) && Double.isFinite(max)) {
            return say("{0} from {1} to {2}", kind, Json.of(min), Json.of(max));
        }
        if (Double.isFinite(min)) {
            return say("{0} of at least {1}", kind, Json.of(min));
        }
        return Double.isFinite(max) ? say("{0} of at most {1}", kind, Json.of(max)) : kind;
    }
}
