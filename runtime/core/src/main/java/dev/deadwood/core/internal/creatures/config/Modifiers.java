package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.json.Json;
import java.util.List;

/** The fields of a modifier in a file, and how modifiers add up. */
public final class Modifiers {
    public static final Field ATTRIBUTE = Field.required(
                    "attribute", Shape.Text.ATTRIBUTE_NAME, "The attribute that it changes.")
            .preset("maxHealth");

    public static final Field OPERATION = Field.optional(
                    "operation",
                    Shape.oneOf("add", "multiplyBase", "multiplyTotal"),
                    "Add: adds to the base value. Multiply base: these amounts are summed, and the value is multiplied by 1 + the sum. Multiply total: multiplies the value by 1 + amount.")
            .preset("add");

    public static final Field AMOUNT = Field.required(
                    "amount", Shape.NUMBER, "The amount. When multiplying, 0.5 adds 50%.")
            .preset(1);

    /** An object of modifiers with plain amounts, by name. */
    public static final Shape NAMED = new Shape.MapOf(Shape.group(ATTRIBUTE, OPERATION, AMOUNT));

    private Modifiers() {}

    /** Reads the member of a {@code modifiers} object at the cursor. */
    public static Modifier read(Cursor at, Library library) {
        Json.Obj json = at.object();
        library.find(Shape.Text.ATTRIBUTE_NAME, at.at(ATTRIBUTE.name()));
        return new Modifier(
                at.key(), ATTRIBUTE.text(json), Modifier.Operation.named(OPERATION.text(json)), AMOUNT.number(json));
    }

    static Modifier of(Row row, double amount) {
        return new Modifier(row.name(), row.text(ATTRIBUTE), Modifier.Operation.named(row.text(OPERATION)), amount);
    }

    /** What the modifiers of this attribute make of its base, before it is held within its range. */
    public static double apply(String attribute, double base, List<Modifier> modifiers) {
        double added = 0;
        double share = 0;
        double factor = 1;
        for (int i = 0; i < modifiers.size(); i++) {
            Modifier modifier = modifiers.get(i);
            if (modifier.attribute().equals(attribute)) {
                switch (modifier.operation()) {
                    case ADD -> added += modifier.amount();
                    case MULTIPLY_BASE -> share += modifier.amount();
                    case MULTIPLY_TOTAL -> factor *= 1 + modifier.amount();
                }
            }
        }
        return (base + added) * (1 + share) * factor;
    }
}
