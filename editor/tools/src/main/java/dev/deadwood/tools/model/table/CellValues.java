package dev.deadwood.tools.model.table;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a cell as a spreadsheet in any language may have written it. */
public final class CellValues {
    private static final Pattern PLAIN =
            Pattern.compile("[-+]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");

    /** A spreadsheet keeps this many digits. */
    private static final MathContext SPREADSHEET = new MathContext(15);

    private final boolean commaMayBeDecimal;
    private final boolean pointMayBeDecimal;

    /** The other cells of the table show whether a comma or a point is the decimal mark, in a cell such as 1,250 that could be read either way. */
    public CellValues(Stream<String> allCells) {
        List<String> numbers = allCells.map(CellValues::tidied).toList();
        boolean hasComma = numbers.stream()
                .anyMatch(text ->
                        withMark(text, ',').isPresent() && withMark(text, '.').isEmpty());
        boolean hasPoint = numbers.stream()
                .anyMatch(text ->
                        withMark(text, '.').isPresent() && withMark(text, ',').isEmpty());
        commaMayBeDecimal = hasComma || !hasPoint;
        pointMayBeDecimal = hasPoint || !hasComma;
    }

    /**
     * A number or an expression, or null for a blank. Text that can be read as what the cell has already, is that.
     *
     * @throws EditRefusedException if it means nothing, or could mean two things
     */
    public @Nullable Json read(String cell, @Nullable Json current) {
        String text = Csv.untext(cell.strip());
        if (text.isBlank()) {
            return null;
        }
        if (text.startsWith("=")) {
            return current instanceof Json.Str same && same.value().strip().equals(text) ? current : Json.of(text);
        }
        Optional<BigDecimal> byPoint = withMark(tidied(text), '.');
        Optional<BigDecimal> byComma = withMark(tidied(text), ',');
        if (current instanceof Json.Num old
                && Stream.concat(byPoint.stream(), byComma.stream()).anyMatch(value -> isSame(value, old.value()))) {
            return current;
        }
        if (byPoint.isPresent() && byComma.isPresent() && !isSame(byPoint.get(), byComma.get())) {
            return new Json.Num(choose(text, byPoint.get(), byComma.get()));
        }
        return new Json.Num(byPoint.or(() -> byComma)
                .orElseThrow(
                        () -> new EditRefusedException(say("`{0}` is no number. An expression starts with =.", text))));
    }

    /** With nothing to go by, 1.250 has a decimal point, as in Deadwood's own files, and 1,250 is refused. */
    private BigDecimal choose(String text, BigDecimal byPoint, BigDecimal byComma) {
        if (!pointMayBeDecimal && text.contains(",")) {
            return byComma;
        }
        if (pointMayBeDecimal && (!commaMayBeDecimal || text.contains("."))) {
            return byPoint;
        }
        throw new EditRefusedException(say(
                "`{0}` could be {1} or {2}. Write it without a mark between thousands, or with more or fewer decimals.",
                text, new Json.Num(byPoint), new Json.Num(byComma)));
    }

    private static boolean isSame(BigDecimal one, BigDecimal other) {
        return one.round(SPREADSHEET).compareTo(other.round(SPREADSHEET)) == 0;
    }

    private static String tidied(String text) {
        return text.replace('\u2212', '-').replaceAll("[\\s\u00a0\u202f]+", " ").strip();
    }

    /** The number, if it is one where {@code mark} is the decimal mark. The other mark, or a space, may then part the thousands. */
    private static Optional<BigDecimal> withMark(String text, char mark) {
        String number = text.replaceFirst(" ?%$", "");
        String between = mark == '.' ? "[, '’]" : "[. '’]";
        if (number.matches("[-+]?[1-9]\\d{0,2}(" + between + "\\d{3}){1,5}([" + mark + "]\\d*)?")) {
            number = number.replaceAll(between, "");
        } else if (number.indexOf(mark == '.' ? ',' : '.') >= 0) {
            return Optional.empty();
        }
        number = number.replace(mark, '.');
        return PLAIN.matcher(number).matches()
                ? Optional.of(new BigDecimal(number).movePointLeft(text.endsWith("%") ? 2 : 0))
                : Optional.empty();
    }
}
