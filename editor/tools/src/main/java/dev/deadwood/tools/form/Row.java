package dev.deadwood.tools.form;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.schema.Field;
import dev.deadwood.tools.document.Pointer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a form. Equal rows can keep their controls when the form is made again. */
public sealed interface Row {
    /** How far it is indented. */
    int depth();

    /** A title, for a part that can perhaps be removed. */
    record Heading(Message title, @Nullable Pointer removable, int depth) implements Row {}

    /** A line of explanation. */
    record Note(Message text, int depth) implements Row {}

    /**
     * A field.
     *
     * @param options the values to choose from, each with what to show for it; for text, others may be typed too
     * @param removable whether it is an item of a list, or the like, and not a field with a default
     */
    record Value(Pointer at, Message label, Field field, Map<String, String> options, boolean removable, int depth)
            implements Row {
        public Value movedTo(Pointer other) {
            return new Value(other, label, field, options, removable, depth);
        }
    }

    /** A button that adds {@code item} to the list at a place or, if {@code named}, to the object there. */
    record Add(Message label, Pointer at, Json item, boolean named, int depth) implements Row {}
}
