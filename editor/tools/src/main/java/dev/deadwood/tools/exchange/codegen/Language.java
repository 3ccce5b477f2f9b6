package dev.deadwood.tools.exchange.codegen;

import dev.deadwood.core.internal.format.value.Type;
import java.util.List;

/** How one language spells the declarations. In its templates, {@code $name} stands for a value. */
interface Language {
    /** The pieces of a file. Each member has a declaration and a binding. */
    enum Piece {
        LEAF,
        TASK,
        NODE,
        PROPERTY,
        FUNCTION
    }

    /** Where the file goes. */
    String path();

    /** The whole file, around {@code $members} and {@code $bindings}. */
    String file();

    String declaration(Piece piece);

    String binding(Piece piece);

    /** The binding of one member, for a language that has a faster form for some. */
    default String binding(Piece piece, Type result, List<String> parameterTypes) {
        return binding(piece);
    }

    /** A line of documentation, around {@code $help}. */
    String comment();

    /** A member's name, given in camel case. */
    default String member(String identifier) {
        return identifier;
    }

    String type(Type type);

    /** The type of the callback through which a leaf writes an output. */
    String setterType(Type type);

    default String parameter(String type, String identifier) {
        return type + " " + identifier;
    }

    /** Reads the argument whose name is the literal {@code name}. */
    String read(Type type, String name);

    String setter(Type type, String name);

    /** Turns what a game's code gives into what the engine takes. */
    default String handOver(Type type, String code) {
        return code;
    }

    /** The name of the method that binds a {@code kind} of member of this type. */
    default String binder(String kind, Type type) {
        return kind;
    }
}
