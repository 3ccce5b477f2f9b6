package dev.deadwood.tools.exchange.gdx;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of gdx-ai's random distributions, such as {@code "uniform,1,3"}, as one of our arguments.
 *
 * @param value a number, or an expression
 * @param least the least that it can give
 * @param most the most that it can give
 */
record Distribution(Json value, double least, double most) {
    /** The sum of three has a variance of 1, and nearly the shape of a bell. */
    private static final String BELL = "(uniform(-1, 1) + uniform(-1, 1) + uniform(-1, 1))";

    /** Nothing if the text is neither a number nor a distribution that gdx-ai has. */
    static Optional<Distribution> parse(String text, boolean isWhole) {
        String[] parts = (number(text).isPresent() ? "constant," + text : text.strip()).split("[,\\s]+");
        List<Double> numbers =
                Stream.of(parts).skip(1).flatMap(part -> number(part).stream()).toList();
        if (numbers.isEmpty() || numbers.size() != parts.length - 1) {
            return Optional.empty();
        }
        if (isWhole && numbers.stream().limit(2).anyMatch(number -> number != Math.rint(number))) {
            return Optional.empty();
        }
        double a = numbers.get(0);
        double b = numbers.size() > 1 ? numbers.get(1) : a;
        return switch (parts[0] + numbers.size()) {
            case "constant1" -> Optional.of(constant(a));
            case "uniform1" -> Optional.of(uniform(0, a, isWhole));
            case "uniform2" -> Optional.of(uniform(a, b, isWhole));
            case "triangular1" -> triangular(-a, a, 0, isWhole);
            case "triangular2" -> triangular(a, b, (a + b) / 2, isWhole);
            case "triangular3" -> triangular(a, b, numbers.get(2), isWhole);
            case "gaussian2" -> isWhole ? Optional.empty() : Optional.of(gaussian(a, Math.abs(b)));
            default -> Optional.empty();
        };
    }

    /** Java's numbers may end in a letter, as in {@code 0.5f}. */
    static Optional<Double> number(String text) {
        return PortValues.number(text.replaceFirst("[fFdD]$", ""));
    }

    static Distribution constant(double value) {
        return new Distribution(Json.of(value), value, value);
    }

    /** Its value as a part of an expression. */
    String expression() {
        return value instanceof Json.Str text ? text.value().substring(1) : value.toString();
    }

    private static Distribution uniform(double a, double b, boolean isWhole) {
        double low = Math.min(a, b);
        double high = Math.max(a, b);
        return computed(
                (isWhole ? "randomInt" : "uniform") + "(" + Json.of(low) + ", " + Json.of(high) + ")", low, high);
    }

    private static Optional<Distribution> triangular(double low, double high, double mode, boolean isWhole) {
        if (mode < low || mode > high) {
            return Optional.empty();
        }
        if (low == high) {
            return Optional.of(constant(low));
        }
        // It picks a side of the peak by that side's area, and then a point that is more likely near the peak.
        String side =
                "chance(%s) ? %s : %s".formatted(Json.of((mode - low) / (high - low)), Json.of(low), Json.of(high));
        String point = "lerp(%s, %s, sqrt(uniform(0, 1)))".formatted(side, Json.of(mode));
        return Optional.of(computed(isWhole ? "round(" + point + ")" : point, low, high));
    }

    private static Distribution gaussian(double mean, double deviation) {
        return computed(
                Json.of(mean) + " + " + Json.of(deviation) + " * " + BELL, mean - 3 * deviation, mean + 3 * deviation);
    }

    private static Distribution computed(String expression, double least, double most) {
        return new Distribution(Json.of("=" + expression), least, most);
    }
}
