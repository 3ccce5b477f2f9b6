package dev.deadwood.core.internal.format.tree;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;

/** The fields of a {@code .tree.json} file. */
public final class TreeSchema {
    private static final Shape NESTED_NODE = new Shape.Nested(() -> TreeSchema.NODE);

    public static final Field POSITION =
            optional("position", Shape.fixed(Type.POINT), "Where the designer put it on the canvas.");
    public static final Field WITHIN = optional(
            "within",
            Shape.TEXT,
            "For a detached branch or a comment: the id of the state or machine on whose canvas it lies.");
    public static final Field WHEN =
            optional("when", Shape.Text.CONDITION, "Checked on entry. If false, the node fails.");
    public static final Field WHILE = optional(
            "while",
            Shape.Text.CONDITION,
            "Checked on entry and before every later tick. If false, the node is halted and fails.");

    public static final Field TRANSITION_WHEN = optional("when", Shape.Text.CONDITION, "Taken only while this holds.");
    public static final Field EVENT = optional("event", Shape.Text.EVENT_NAME, "Taken only when this event arrives.");
    public static final Field AFTER = optional(
            "after", Shape.computed(Type.NUMBER).atLeast(0).in("s"), "Taken only after this long in the state.");

    public static final Field TODO = optional(
            "todo", Shape.Text.PROSE, "What is still to be done here. The node has a warning until this is cleared.");

    public static final Shape.Group TRANSITION = Shape.group(
            required("to", Shape.Text.STATE_ID, "The state to go to."),
            EVENT,
            optional(
                    "into",
                    new Shape.Output(Type.ANY),
                    "The key that receives what the event carries, before the next state is entered."),
            TRANSITION_WHEN,
            AFTER,
            optional("on", Shape.oneOf("success", "failure"), "Taken only when the state's body ends like this."));

    public static final Shape.Group NODE = Shape.group(
            required("id", Shape.TEXT, "Any text that no other node in the file has."),
            required("type", Shape.TEXT, "The node type, such as sequence."),
            optional("label", Shape.TEXT, "A name to show on the card."),
            Field.NOTE,
            TODO,
            optional("disabled", Shape.FLAG, "A disabled node counts as absent.")
                    .preset(false),
            WHEN,
            WHILE,
            optional("args", new Shape.MapOf(Shape.Open.OPEN), "The arguments that the node type declares."),
            POSITION,
            WITHIN,
            optional(
                    "anyStatePosition",
                    Shape.fixed(Type.POINT),
                    "Where the arrows that apply in any state start from."),
            Field.IMPORTED,
            optional("onEnter", NESTED_NODE, "Runs at once when the state is entered."),
            optional("onExit", NESTED_NODE, "Runs at once when the state is left."),
            optional(
                    "transitions",
                    new Shape.ListOf(TRANSITION),
                    "The transitions out of a state. On a machine, they apply in any state."),
            optional("children", new Shape.ListOf(NESTED_NODE), "The nodes below, in run order."));

    public static final Shape.Group KEY = Shape.group(
            required("type", Shape.Text.TYPE_NAME, "The type of the value.").preset("number"),
            optional("default", Shape.Open.OPEN, "The value at the start."),
            optional("parameter", Shape.FLAG, "The subtree node or creature that uses this tree may set the value.")
                    .preset(false),
            optional("result", Shape.FLAG, "As a subtree, shares this key with one that the caller names.")
                    .preset(false),
            optional(
                            "fresh",
                            Shape.FLAG,
                            "As a subtree, puts this key back to its default each time that it is entered.")
                    .preset(false),
            Field.NOTE,
            Field.IMPORTED);

    public static final Shape.Group COMMENT = Shape.group(
            required("id", Shape.TEXT, "Any text that no other node in the file has."),
            optional("text", Shape.Text.PROSE, "A note for your team."),
            POSITION,
            WITHIN);

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            optional("blackboard", new Shape.MapOf(KEY), "The tree's keys, by name."),
            optional("root", NESTED_NODE, "The node that is ticked."),
            optional("detached", new Shape.ListOf(NESTED_NODE), "Branches that are kept on the canvas but do not run."),
            optional("comments", new Shape.ListOf(COMMENT), "Notes on the canvas."),
            Field.IMPORTED);

    private TreeSchema() {}
}
