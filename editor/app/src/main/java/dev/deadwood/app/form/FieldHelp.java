package dev.deadwood.app.form;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.form.FormRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a field's tooltip and the help below its form say.
 *
 * @param limits its range, its default and how to change it
 */
record FieldHelp(String title, String text, String limits) {
    static FieldHelp of(FormRow.Value row) {
        List<String> limits = new ArrayList<>();
        Shape shape = row.field().shape();
        boolean isNumber = shape instanceof Shape.Value value && value.type() == Type.NUMBER;
        if (shape instanceof Shape.Value value && isNumber) {
            span(value).ifPresent(limits::add);
        }
        Json fallback = row.field().fallback();
        if (fallback != null && !(fallback instanceof Json.Bool)) {
            limits.add(tr("Default: {0}", NodeTitle.value(fallback, shape)));
        }
        if (isNumber) {
            limits.add(tr("Drag to change it"));
        }
        return new FieldHelp(tr(row.label()), Texts.template(row.field().help()), String.join(" · ", limits));
    }

    String asTooltip() {
        return Stream.of(title, text, limits).filter(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
    }

    private static Optional<String> span(Shape.Value number) {
        Range range = number.range();
        boolean hasMin = range.min() > Integer.MIN_VALUE;
        boolean hasMax = range.max() < Integer.MAX_VALUE;
        String unit = number.unit().isEmpty() ? "" : " " + number.unit();
        if (hasMin && hasMax) {
            return Optional.of(Values.text(range.min()) + "–" + Values.text(range.max()) + unit);
        }
        if (hasMin) {
            return Optional.of("≥ " + Values.text(range.min()) + unit);
        }
        return hasMax ? Optional.of("≤ " + Values.text(range.max()) + unit) : Optional.empty();
    }
}
