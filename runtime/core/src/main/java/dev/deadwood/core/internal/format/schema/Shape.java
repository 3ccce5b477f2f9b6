package dev.deadwood.core.internal.format.schema;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.value.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What may be written in a field. */
public sealed interface Shape extends KeyOrder {
    Value TEXT = fixed(Type.TEXT);
    Value FLAG = fixed(Type.BOOL);
    Value NUMBER = fixed(Type.NUMBER);
    Value TEXTS = fixed(new Type.ListOf(Type.TEXT));
    Value SECONDS = NUMBER.atLeast(0).in("s");

    /** A value that is known when the project loads. */
    static Value fixed(Type type) {
        return new Value(type, Range.ALL, "", false, null);
    }

    /** A value, or an expression: text that starts with {@code =}. */
    static Value computed(Type type) {
        return new Value(type, Range.ALL, "", true, null);
    }

    /** A name of this sort, or an expression that yields one. */
    static Value computed(Text names) {
        return new Value(Type.TEXT, Range.ALL, "", true, names);
    }

    /** The sort of text that a shape holds, if it has a meaning. */
    static Optional<Text> meaning(Shape shape) {
        if (shape instanceof Value value) {
            return Optional.ofNullable(value.names());
        }
        return shape instanceof Text text ? Optional.of(text) : Optional.empty();
    }

    static Value oneOf(String... values) {
        return fixed(new Type.Choice(String.join(" | ", values), List.of(values)));
    }

    static Group group(Field... fields) {
        return new Group(List.of(fields));
    }

    /**
     * A value of a type. The range and unit apply to numbers.
     *
     * @param names what it is the name of, if it is one
     */
    record Value(
            Type type,
            Range range,
            String unit,
            boolean computed,
            @Nullable Text names) implements Shape {
        public Value between(double min, double max) {
            return new Value(type, new Range(min, max, range.whole()), unit, computed, names);
        }

        public Value atLeast(double min) {
            return between(min, range.max());
        }

        public Value whole() {
            return new Value(type, new Range(range.min(), range.max(), true), unit, computed, names);
        }

        public Value in(String newUnit) {
            return new Value(type, range, newUnit, computed, names);
        }
    }

    /** Text with a meaning. Tools use it to offer choices, find usages and rename. */
    enum Text implements Shape {
        /** A yes-or-no expression, written with no {@code =}. */
        CONDITION,
        /** An expression of any type, written with no {@code =}. */
        FORMULA,
        /** Free text of several lines. */
        PROSE,
        /** {@code #rrggbb}. */
        COLOUR,
        TYPE_NAME,
        EVENT_NAME,
        ATTRIBUTE_NAME,
        VARIABLE_NAME,
        STATE_ID,
        TREE_NAME("tree"),
        CREATURE_NAME("creature"),
        /** A creature's name or, if it has a slash, the path of one of the game's own actors. */
        ACTOR_NAME("creature"),
        ITEM_NAME("item"),
        PROJECTILE_NAME("projectile"),
        EFFECT_NAME("effect"),
        DEATH_NAME("death"),
        LOOT_NAME("loot"),
        SPAWN_NAME("spawn"),
        WORLD_NAME("world");

        private final String fileKind;

        Text() {
            this("");
        }

        Text(String fileKind) {
            this.fileKind = fileKind;
        }

        /** The kind of file that it names; empty if it names none. */
        public String fileKind() {
            return fileKind;
        }

        public boolean isExpression() {
            return this == CONDITION || this == FORMULA;
        }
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
            return fields.stream().map(Field::name).collect(toList());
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
