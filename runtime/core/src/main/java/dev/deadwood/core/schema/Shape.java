package dev.deadwood.core.schema;

import dev.deadwood.core.json.KeyOrder;
import dev.deadwood.core.value.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What may be written in a field. */
public sealed interface Shape extends KeyOrder {
    Value TEXT = fixed(Type.TEXT);
    Value FLAG = fixed(Type.BOOL);
    Value NUMBER = fixed(Type.NUMBER);

    /** A value that is known when the project loads. */
    static Value fixed(Type type) {
        return new Value(type, Range.ALL, "", false);
    }

    /** A value, or an expression: text that starts with {@code =}. */
    static Value computed(Type type) {
        return new Value(type, Range.ALL, "", true);
    }

    static Value oneOf(String... values) {
        return fixed(new Type.Choice(String.join(" | ", values), List.of(values)));
    }

    static Group group(Field... fields) {
        return new Group(List.of(fields));
    }

    /** A value of a type. The range and unit apply to numbers. */
    record Value(Type type, Range range, String unit, boolean computed) implements Shape {
        public Value between(double min, double max) {
            return new Value(type, new Range(min, max, range.whole()), unit, computed);
        }

        public Value atLeast(double min) {
            return between(min, range.max());
        }

        public Value whole() {
            return new Value(type, new Range(range.min(), range.max(), true), unit, computed);
        }

        public Value in(String newUnit) {
            return new Value(type, range, newUnit, computed);
        }
    }

    /** Text with a meaning. Tools use it to offer choices, find usages and rename. */
    enum Text implements Shape {
        /** A yes-or-no expression, written with no {@code =}. */
        CONDITION,
        /** Free text of several lines. */
        PROSE,
        /** {@code #rrggbb}. */
        COLOUR,
        TYPE_NAME,
        TREE_NAME,
        CREATURE_NAME,
        EVENT_NAME,
        STATE_ID
    }

    /** The name of a blackboard key that the node writes a value of the type to. */
    record Output(Type type) implements Shape {}

    /** Anything: what fits depends on other fields, and is checked by whatever reads it. */
    enum Open implements Shape {
        OPEN
    }

    /** An object with declared fields, saved in their order. */
    record Group(List<Field> fields) implements Shape {
        public Group {
            fields = List.copyOf(fields);
        }

        public Optional<Field> field(String name) {
            for (Field field : fields) {
                if (field.name().equals(name)) {
                    return Optional.of(field);
                }
            }
            return Optional.empty();
        }

        @Override
        public List<String> leading() {
            return fields.stream().map(Field::name).toList();
        }

        @Override
        public KeyOrder within(String key) {
            return field(key).<KeyOrder>map(Field::shape).orElse(SORTED);
        }
    }

    /** An array. */
    record ListOf(Shape item) implements Shape {
        @Override
        public KeyOrder within(String key) {
            return item;
        }
    }

    /** An object whose keys the user names, saved sorted. */
    record MapOf(Shape member) implements Shape {
        @Override
        public KeyOrder within(String key) {
            return member;
        }
    }

    /** A tree node. Its fields are supplied late because nodes hold nodes. */
    record Nested(Supplier<Group> fields) implements Shape {
        @Override
        public List<String> leading() {
            return fields.get().leading();
        }

        @Override
        public KeyOrder within(String key) {
            return fields.get().within(key);
        }
    }
}
