package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fields of an {@code .effect.json} file, which describes a status effect. */
public final class EffectSchema {
    /** What its reactions are told. */
    public static final Map<String, Type> KEYS = Map.of("other", Type.ENTITY, "stacks", Type.NUMBER);

    static final Field DURATION = optional(
                    "duration", Shape.NUMBER.in("s"), "How long it lasts. Negative is until it is removed.")
            .preset(5);
    static final Field STACKING = optional(
                    "stacking",
                    Shape.oneOf("refresh", "extend", "stack", "ignore"),
                    "What a second dose does. Refresh: starts the time again. Extend: adds its time. Stack: starts the time again and adds a stack. Ignore: nothing.")
            .preset("refresh");
    static final Field MAX_STACKS = optional(
                    "maxStacks",
                    Shape.NUMBER.whole().between(1, 100),
                    "The most stacks. Modifiers, the speed factor, damage and healing count once for each.")
            .preset(5);
    static final Field IMMUNE_TAGS =
            optional("immuneTags", Shape.TEXTS, "A creature that has one of these tags is immune.");
    static final Field STUNS = optional(
                    "stuns", Shape.FLAG, "It suspends the creature's brain, which afterwards goes on where it was.")
            .preset(false);
    static final Field SPEED_FACTOR = optional(
                    "speedFactor",
                    Shape.NUMBER.between(0, 10),
                    "Multiplies the speed at which the creature moves. At 0.5 it is half as fast.")
            .preset(1);
    static final Field MODIFIERS =
            optional("modifiers", Modifiers.NAMED, "What it does to the creature's attributes while it lasts.");
    static final Field INTERVAL = optional(
                    "interval",
                    Shape.NUMBER.atLeast(0.05).in("s"),
                    "The time from its start to its first damage, healing and onInterval tree, and then between them.")
            .preset(1);
    static final Field DAMAGE = optional(
                    "damage",
                    Shape.NUMBER.atLeast(0),
                    "The damage that it does at each interval. The cause is the name of this file.")
            .preset(0);
    static final Field HEAL = optional("heal", Shape.NUMBER.atLeast(0), "The health that it gives at each interval.")
            .preset(0);
    public static final Field ON_START = optional(
            "onStart",
            Shape.Text.TREE_NAME,
            "A tree that the creature runs at once when it gets the effect. The key other holds whoever applied it, and the key stacks their number.");
    public static final Field ON_INTERVAL =
            optional("onInterval", Shape.Text.TREE_NAME, "A tree that the creature runs at each interval.");
    public static final Field ON_END = optional(
            "onEnd",
            Shape.Text.TREE_NAME,
            "A tree that the creature runs when the effect runs out or is removed, or when it dies.");
    static final Field COLOUR = optional("colour", Shape.Text.COLOUR, "The colour in which the preview shows it.")
            .preset("#7ac74f");

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            DURATION,
            STACKING,
            MAX_STACKS,
            IMMUNE_TAGS,
            STUNS,
            SPEED_FACTOR,
            MODIFIERS,
            INTERVAL,
            DAMAGE,
            HEAL,
            ON_START,
            ON_INTERVAL,
            ON_END,
            COLOUR);

    public static final RowType ROW = RowType.ofFile("Effect", FILE, field -> true, RowType.PROGRAM);

    private EffectSchema() {}

    /** Why a field of the file has no effect; nothing if it has. */
    public static Optional<Message> whyIdle(Field field, Json.Obj file) {
        if (field.equals(MAX_STACKS) && !STACKING.text(file).equals("stack")) {
            return Optional.of(say("It does not stack."));
        }
        return Optional.empty();
    }

    /** Checks and compiles a file whose shape has been checked. */
    static Row compile(Cursor file, Library library, ProgramBuilder builder) {
        MODIFIERS.in(file).members().forEach(at -> library.find(Shape.Text.ATTRIBUTE_NAME, Modifiers.ATTRIBUTE.in(at)));
        ReactionTrees.addShared(file, List.of(ON_START, ON_INTERVAL, ON_END), KEYS, library, builder);
        return RowCompiler.PLAIN.read(ROW, List.of(file)).with(RowType.PROGRAM, builder.finish());
    }
}
