package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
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

    /**
     * The title of a group, which holds the deeper rows that follow it and can be folded.
     *
     * @param key tells it from the form's other groups, so that it stays folded or open through edits
     * @param removable the place of the list item that the group is, if it is one
     * @param size how many items it holds; 0 if it is not a list or a map
     */
    record Heading(
            String key,
            Message title,
            String help,
            @Nullable Pointer removable,
            int size,
            boolean startsOpen,
            int depth)
            implements FormRow {
        /** A group of fields that only the form has. */
        public static Heading section(Message title, boolean startsOpen, int depth) {
            return new Heading(title.template(), title, "", null, 0, startsOpen, depth);
        }

        public static Heading item(Message title, Pointer at, boolean startsOpen, int depth) {
            return new Heading(at.toString(), title, "", at, 0, startsOpen, depth);
        }
    }

    /**
     * A small plot of a curve.
     *
     * @param scores from 0 to 1, evenly spaced from left to right
     * @param marks what to write below it, by how far across it is, from 0 to 1
     */
    record Plot(List<Double> scores, Map<Double, String> marks, int depth) implements FormRow {}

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
        private static final int MOST_WITHOUT_SEARCH = 12;

        public Value(
                Pointer at, Message label, Field field, Map<String, String> options, boolean removable, int depth) {
            this(at, label, field, options, removable, Optional.empty(), depth);
        }

        /** What decides its control. Its place, its options and whether it is idle can change under the same one. */
        public List<Object> look() {
            return List.of(at.last(), label, field, options.isEmpty(), needsSearch(), removable, depth);
        }

        /** Whether its options are too many to read through, or are files, of which there may soon be many. */
        public boolean needsSearch() {
            return options.size() > MOST_WITHOUT_SEARCH
                    || Shape.meaning(field.shape())
                            .filter(sort -> !sort.fileKind().isEmpty())
                            .isPresent();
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
