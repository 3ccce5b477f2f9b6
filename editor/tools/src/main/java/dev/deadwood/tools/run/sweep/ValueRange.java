package dev.deadwood.tools.run.sweep;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.tools.model.document.EditRefusedException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers as they are typed: {@code 3}, {@code 2..6} or {@code 2..6:0.5}. A step that is not given is nothing. */
public record ValueRange(BigDecimal from, BigDecimal to, Optional<BigDecimal> step) {
    private static final String NUMBER = "\\s*([-+]?(?:\\d{1,15}(?:\\.\\d{1,15})?|\\.\\d{1,15}))\\s*";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "(?:\\.\\." + NUMBER + "(?::" + NUMBER + ")?)?");

    /** It throws an {@link EditRefusedException} at any other text. */
    public static ValueRange parse(String text) {
        Matcher parts = RANGE.matcher(text);
        if (!parts.matches() || text.contains("...")) {
            throw new EditRefusedException(
                    say("`{0}` is no number or range. Write values as 2,3,5 or 2..6 or 2..6:0.5.", text.strip()));
        }
        BigDecimal from = new BigDecimal(parts.group(1));
        ValueRange range = new ValueRange(
                from,
                parts.group(2) == null ? from : new BigDecimal(parts.group(2)),
                Optional.ofNullable(parts.group(3)).map(BigDecimal::new));
        if (range.to.compareTo(from) < 0
                || range.step.filter(step -> step.signum() <= 0).isPresent()) {
            throw new EditRefusedException(say("The range `{0}` must rise, in steps of more than 0.", text.strip()));
        }
        return range;
    }

    /** The ranges of a list such as {@code 1,2..4}. */
    public static List<ValueRange> parseAll(String text) {
        return Stream.of(text.split("[,，]", -1)).map(ValueRange::parse).toList();
    }

    /** From half of a value to half as much again, in round steps. */
    public static ValueRange around(BigDecimal value) {
        if (value.signum() == 0) {
            return new ValueRange(value, BigDecimal.valueOf(4), Optional.empty());
        }
        BigDecimal step = value.abs().divide(BigDecimal.valueOf(4), new MathContext(1));
        if (value.stripTrailingZeros().scale() <= 0 && value.abs().compareTo(BigDecimal.valueOf(2)) > 0) {
            step = step.max(BigDecimal.ONE);
        }
        return new ValueRange(value.subtract(step.add(step)), value.add(step.add(step)), Optional.of(step));
    }

    /** How many values it has. With no step given, that is 1. */
    public BigInteger count() {
        return to.subtract(from)
                .divideToIntegralValue(step.orElse(BigDecimal.ONE))
                .toBigInteger()
                .add(BigInteger.ONE);
    }

    public BigDecimal value(long index) {
        return plain(from.add(step.orElse(BigDecimal.ONE).multiply(BigDecimal.valueOf(index))));
    }

    @Override
    public String toString() {
        return plain(from) + ".." + plain(to)
                + step.map(given -> ":" + plain(given)).orElse("");
    }

    private static BigDecimal plain(BigDecimal value) {
        return new BigDecimal(value.stripTrailingZeros().toPlainString());
    }
}
