package dev.deadwood.core.internal.format.value;

import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Locale;

/**
 * The type of a value. In Java a value is a {@link Boolean}, a {@link Double}, a {@link String} (text and enums), a
 * {@link Point}, an {@link Entity}, an object of the game's or a {@link List} of these. {@code toString} gives the name used in files.
 */
public sealed interface Type {
    Type BOOL = Basic.BOOL;
    Type NUMBER = Basic.NUMBER;
    Type TEXT = Basic.TEXT;
    Type POINT = Basic.POINT;
    Type ENTITY = Basic.ENTITY;

    /** Stands in declarations for "whatever is given". No value has this type. */
    Type ANY = Basic.ANY;

    /** What a key holds before it is written, and what reading through a none entity gives. */
    Object blank();

    /** Whether its values exist only while a game runs, so that a file can spell none of them but none. */
    static boolean isRunTimeOnly(Type type) {
        return type == ENTITY || type instanceof Declared;
    }

    /** The type of a list's items; any other type as it is. */
    static Type itemOf(Type type) {
        return type instanceof ListOf list ? list.item() : type;
    }

    /** The types that need no declaration. */
    enum Basic implements Type {
        BOOL,
        NUMBER,
        TEXT,
        POINT,
        ENTITY,
        ANY;

        @Override
        public Object blank() {
            return switch (this) {
                case BOOL -> false;
                case NUMBER -> 0.0;
                case TEXT, ANY -> "";
                case POINT -> Point.NOWHERE;
                case ENTITY -> Entity.NONE;
            };
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** An enum: one of a fixed, non-empty list of texts. */
    record Choice(String name, List<String> values) implements Type {
        public Choice {
            values = List.copyOf(values);
        }

        @Override
        public Object blank() {
            return values.get(0);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** A type of the game's own. Trees only hold its values, pass them on and compare them. With no value, it is none. */
    record Declared(String name) implements Type {
        @Override
        public Object blank() {
            return Entity.NONE;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** A list whose items all have one type. */
    record ListOf(Type item) implements Type {
        @Override
        public Object blank() {
            return List.of();
        }

        @Override
        public String toString() {
            return "list<" + item + ">";
        }
    }
}
