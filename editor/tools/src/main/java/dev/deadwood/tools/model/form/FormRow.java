package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.Pointer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of a form. Equal rows can keep their controls when the form is made again. */
public sealed interface FormRow {
    /** How far it is indented. */
    int depth();

    /** A title, for a part that can perhaps be removed. Such a part folds, and may start open. */
    record Heading(Message title, @Nullable Pointer removable, boolean startsOpen, int depth) implements FormRow {
        public Heading(Message title, int depth) {
            this(title, null, true, depth);
        }
    }

    /** A line of explanation. */
    record Note(Message text, int depth) implements FormRow {}

    /**
     * A field.
     *
     * @param options the values to choose from, each with what to show for it; for text, others may be typed too
     * @param removable whether it is an item of a list, or the like, and not a field with a default
     * @param idle why it has no effect as the file stands, if it has none
     */
    record Value(
            Pointer at,
            Message label,
            Field field,
            Map<String, String> options,
            boolean removable,
            Optional<Message> idle,
            int depth)
            implements FormRow {
        public Value(
                Pointer at, Message label, Field field, Map<String, String> options, boolean removable, int depth) {
            this(at, label, field, options, removable, Optional.empty(), depth);
        }

        /** What decides its control: all but where it is and whether it is idle. */
        public Value look() {
            return new Value(Pointer.of(at.last()), label, field, options, removable, depth);
        }
    }

    /** A list, or a map, of objects whose fields are all plain: a line for each, and a column for each field. */
    record Table(List<Field> columns, List<Line> lines, int depth) implements FormRow {
        /** One object. Its {@code name} is empty in a list, and one that is only inherited cannot be removed. */
        public record Line(Pointer at, String name, boolean removable, List<Optional<Value>> cells) {}

        public Stream<Value> cells() {
            return lines.stream().flatMap(line -> line.cells().stream()).flatMap(Optional::stream);
        }

        /** What decides its controls. */
        public List<Object> look() {
            return List.of(
                    columns,
                    lines.stream()
                            .map(line -> List.of(line.at(), line.removable()))
                            .toList(),
                    cells().map(Value::look).toList());
        }
    }

    /** A button that adds {@code item} to the list at a place or, if {@code named}, to the object there. */
    record Add(Message label, Pointer at, Json item, boolean named, int depth) implements FormRow {}
}
