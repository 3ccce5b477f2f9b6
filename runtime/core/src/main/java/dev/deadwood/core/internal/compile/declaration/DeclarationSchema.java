package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;

/** The fields of a {@code .nodes.json} file, in which a game declares what it adds. */
public final class DeclarationSchema {
    private static final Field NAME = required("name", Shape.TEXT, "What trees call it.");
    private static final Field HELP = optional("help", Shape.Text.PROSE, "Shown to the designer.");
    private static final Field TYPE =
            required("type", Shape.Text.TYPE_NAME, "The type of the value.").preset("number");

    static final Field CATEGORY =
            optional("category", Shape.TEXT, "Its group in the palette.").preset("Game");
    static final Field STAND_IN_SECONDS = optional(
                    "seconds", Shape.NUMBER.atLeast(0).in("s"), "How long a task takes in the preview.")
            .preset(1);

    public static final Field STAND_IN_TREE = optional(
            "tree",
            Shape.Text.TREE_NAME,
            "A tree that the preview runs instead of giving a fixed result. Its parameters are the node's arguments, and its results are the node's outputs.");
    public static final Field PROPERTY_STAND_IN = optional(
            "standIn",
            Shape.Text.FORMULA,
            "Its value in the preview: an expression, in which self is the entity that is read. Left out: the creature's attribute or variable of this name.");
    public static final Field FUNCTION_STAND_IN = optional(
            "standIn",
            Shape.Text.FORMULA,
            "Its value in the preview: an expression, which can use the arguments by name.");
    static final Field KEEP = optional(
                    "keep",
                    Shape.oneOf("all", "latest", "untilRead"),
                    "All: several arrive one after another, a tick each. Latest: a new one replaces one that has not yet arrived. Until read: each stays until the tree has read it.")
            .preset("all");

    public static final Shape.Group ARGUMENT = Shape.group(
            NAME,
            TYPE,
            optional("default", Shape.Open.OPEN, "Its value when left out. With none, the argument is required."),
            optional("min", Shape.NUMBER, "The least that a number may be."),
            optional("max", Shape.NUMBER, "The most that a number may be."),
            optional("whole", Shape.FLAG, "Whether a number must be whole.").preset(false),
            optional("unit", Shape.TEXT, "Shown after a number, such as m or s."),
            optional("output", Shape.FLAG, "The argument is the name of a key that the node writes to.")
                    .preset(false),
            HELP,
            Field.IMPORTED);

    public static final Shape.Group NODE = Shape.group(
            NAME,
            required(
                            "kind",
                            Shape.oneOf("condition", "action", "task", "decorator", "composite"),
                            "A condition answers yes or no. An action happens at once; a task takes time. A decorator has one child; a composite, several.")
                    .preset("action"),
            optional("title", Shape.TEXT, "What its card says. {name} shows an argument."),
            CATEGORY,
            HELP,
            optional(
                            "takesOver",
                            Shape.FLAG,
                            "Turn on for an action that changes something a running task also changes. The task is then halted first.")
                    .preset(false),
            optional(
                            "oftenInstant",
                            Shape.FLAG,
                            "Turn on for a task that can finish in the tick in which it starts. A branch that it outranks is then halted only if that branch loses its turn.")
                    .preset(false),
            optional(
                            "takesTime",
                            Shape.FLAG,
                            "Turn on for a decorator or composite that can keep running while none of its children is.")
                    .preset(false),
            optional("args", new Shape.ListOf(ARGUMENT), "Its arguments."),
            optional(
                    "standIn",
                    Shape.group(
                            STAND_IN_TREE,
                            optional("result", Shape.oneOf("success", "failure"), "How it ends in the preview.")
                                    .preset("success"),
                            STAND_IN_SECONDS),
                    "What the preview does in its place, unless a plugin has code for it."),
            Field.IMPORTED);

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            optional(
                    "enums",
                    new Shape.ListOf(Shape.group(
                            NAME,
                            required("values", new Shape.ListOf(Shape.TEXT), "Its values; the first is the default."),
                            HELP)),
                    "Types with a fixed list of values."),
            optional(
                    "types",
                    new Shape.ListOf(Shape.group(NAME, HELP)),
                    "The game's own types, such as a path. Trees hold their values, pass them to the game's nodes, and compare them with none."),
            optional(
                    "properties",
                    new Shape.ListOf(Shape.group(NAME, TYPE, HELP, PROPERTY_STAND_IN)),
                    "What expressions can read from an entity."),
            optional(
                    "functions",
                    new Shape.ListOf(Shape.group(
                            NAME,
                            TYPE,
                            optional("args", new Shape.ListOf(Shape.group(NAME, TYPE)), "Its arguments."),
                            HELP,
                            FUNCTION_STAND_IN)),
                    "What expressions can call."),
            optional(
                    "events",
                    new Shape.ListOf(Shape.group(
                            NAME,
                            optional("type", Shape.Text.TYPE_NAME, "The type of the value that it carries, if any."),
                            KEEP,
                            HELP)),
                    "What the game and trees can send to an agent."),
            optional("nodes", new Shape.ListOf(NODE), "The game's own node types."));

    private DeclarationSchema() {}
}
