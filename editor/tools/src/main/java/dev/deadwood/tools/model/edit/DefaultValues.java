package dev.deadwood.tools.model.edit;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Positions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values at which new fields and list items start. */
public final class DefaultValues {
    private DefaultValues() {}

    /** A plain value of the shape, or null if its type has none. */
    public static @Nullable Json literal(Shape.Value shape) {
        Type type = shape.type();
        if (type == Type.BOOL) {
            return Json.of(false);
        }
        if (type == Type.NUMBER) {
            return Json.of(shape.range().clamp(0));
        }
        if (type == Type.POINT) {
            return Positions.whole(0, 0);
        }
        if (type instanceof Type.ListOf) {
            return Json.of(List.of());
        }
        return Type.isRunTimeOnly(type) || type == Type.ANY
                ? null
                : Json.of(type.blank().toString());
    }

    /** A new item for a list that holds {@code others}. */
    public static Json item(Shape shape, List<Json> others) {
        if (!(shape instanceof Shape.Group group)) {
            if (shape instanceof Shape.Value value) {
                return requireNonNullElse(literal(value), Json.Null.NULL);
            }
            return shape == Shape.Text.FORMULA ? Json.of("0") : Json.of(0);
        }
        Json.Obj item = Json.Obj.EMPTY;
        for (Field field : group.fields()) {
            if (field.required() && field.name().equals("name")) {
                item = item.with(
                        "name",
                        Documents.unique(
                                "unnamed",
                                name -> others.stream()
                                        .anyMatch(other -> other instanceof Json.Obj object
                                                && object.text("name").equals(name))));
            } else if (field.required()) {
                item = item.with(
                        field.name(),
                        field.shape() instanceof Shape.ListOf && field.preset() == null
                                ? Json.of(List.of(Json.of("first")))
                                : field.preset());
            }
        }
        return item;
    }
}
