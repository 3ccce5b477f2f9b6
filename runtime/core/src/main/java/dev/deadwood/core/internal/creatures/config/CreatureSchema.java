package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.RowType;
import java.util.List;
import java.util.stream.Stream;

/** The fields of a {@code .creature.json} file. */
public final class CreatureSchema {
    static final Field FIGURE = optional(
                    "figure",
                    Shape.oneOf(
                            "person",
                            "shambler",
                            "brute",
                            "beast",
                            "bird",
                            "bug",
                            "spider",
                            "blob",
                            "stalker",
                            "shell",
                            "clutch",
                            "crystal"),
                    "Which drawing the preview uses if there is no picture.")
            .preset("person");
    static final Field SKIN = optional("skin", Shape.Text.COLOUR, "The colour of its head or hide.")
            .preset("#e0ac82");
    static final Field CLOTHES = optional("clothes", Shape.Text.COLOUR, "The colour of its clothes or markings.")
            .preset("#4a78b8");
    public static final Field EXTENDS = optional(
            "extends",
            Shape.Text.CREATURE_NAME,
            "The parent creature. This one inherits whatever it does not set itself.");
    public static final Field PARAMETERS =
            optional("parameters", new Shape.MapOf(Shape.Open.OPEN), "Values for the brain's parameters.");
    public static final Field KILL_CREDIT = optional(
                    "killCredit",
                    Shape.SECONDS,
                    "If it dies with no attacker, as from fire or a fall, whoever attacked it within this time counts as its killer.")
            .preset(5);
    public static final Field BASE = required("base", Shape.computed(Type.NUMBER), "");
    public static final Field AMOUNT = optional("amount", Shape.computed(Type.NUMBER), Modifiers.AMOUNT.help())
            .preset(0);
    public static final Field WHILE = optional("while", Shape.Text.CONDITION, "It counts only while this holds.");
    public static final Field SAVED_WHEN = optional("when", Shape.Text.CONDITION, "It is written only if this holds.");
    public static final Field SAVED_AS = optional(
                    "as", Shape.oneOf("double", "float", "long", "int", "short", "byte"), "How a number is stored.")
            .preset("double");

    static final Field MIN = optional("min", Shape.NUMBER, "The least that it can be.");

    static final Field MAX = optional("max", Shape.NUMBER, "The most that it can be.");

    static final Field START = optional("default", Shape.Open.OPEN, "The value at the start.");

    static final Field SAVED_VARIABLE =
            optional("variable", Shape.Text.VARIABLE_NAME, "The variable that the key holds.");

    static final Field ALSO_READ = optional("alsoRead", Shape.TEXTS, "Other keys from which it is read.");

    static final Field ID = optional("id", Shape.TEXT, "What the game calls it. Left out: the file's name.");

    static final Field TAGS =
            optional("tags", Shape.TEXTS, "Tags by which other creatures search for it. Inherited tags count too.");

    public static final Field FACTION = optional(
            "faction",
            Shape.TEXT,
            "Its side. Creatures of one faction are friends, and all others are enemies unless they are listed below. Left out: players if it has the tag player, else monsters.");
    public static final Field FRIENDLY_TO =
            optional("friendlyTo", Shape.TEXTS, "Other factions that it counts as friends.");
    public static final Field NEUTRAL_TO =
            optional("neutralTo", Shape.TEXTS, "Factions that it ignores until one of their creatures damages it.");
    public static final Field SQUAD = optional(
            "squad", Shape.TEXT, "The squad that it starts in. A world or a joinSquad node can put it in another.");
    static final Field SQUAD_RANK = optional(
                    "squadRank", Shape.NUMBER, "The living member with the highest rank leads its squad.")
            .preset(0);
    public static final Field SENSES = optional(
            "senses",
            SenseSchema.GROUP,
            "How it notices enemies. It has senses if it has a sightRange or a hearingRange.");
    public static final Field ON_EVENT = optional(
            "onEvent",
            new Shape.MapOf(Shape.Text.TREE_NAME),
            "Trees that run to their end at once when it is sent an event, by the event's name. The key value holds what the event carries.");
    static final Field SHARED = optional(
                    "shared",
                    Shape.FLAG,
                    "Its squad shares it: when one member writes it, all have that value from the next tick.")
            .preset(false);
    static final Field BRAIN = optional("brain", Shape.Text.TREE_NAME, "The tree that it runs.");

    static final Field DEATH =
            optional("death", Shape.Text.DEATH_NAME, "How it dies. Left out: with the defaults of a death config.");

    static final Field ATTRIBUTES = optional(
            "attributes",
            new Shape.MapOf(BASE.shape()),
            "Base values of the numbers that expressions read, such as self.speed. Every creature has maxHealth, which is 20 if left out. Random values are fixed at spawn.");

    static final Field RANGES = optional(
            "ranges",
            new Shape.MapOf(Shape.group(MIN, MAX)),
            "Limits within which attributes are held, by the attribute's name.");

    static final Field MODIFIERS = optional(
            "modifiers",
            new Shape.MapOf(Shape.group(
                    optional("attribute", Shape.Text.ATTRIBUTE_NAME, Modifiers.ATTRIBUTE.help()),
                    Modifiers.OPERATION,
                    AMOUNT,
                    WHILE)),
            "Changes to its attributes, perhaps only while something holds.");

    static final Field VARIABLES = optional(
            "variables",
            new Shape.MapOf(Shape.group(
                    optional("type", Shape.Text.TYPE_NAME, "The type of the value."), START, SHARED, Field.NOTE)),
            "Values that its brain, its reactions and its onSpawn tree share. Other creatures read them as properties.");

    static final Field REACTIONS = optional(
            "reactions",
            new Shape.Group(Stream.of(Trigger.values()).map(Trigger::field).collect(toList())),
            "Trees that run to their end at once when something happens.");

    static final Field BODY = optional("body", MeasureFields.in("body"), "Its size, and how it moves and collides.");

    static final Field LOOK = optional(
            "look",
            Shape.group(
                    FIGURE,
                    SKIN,
                    CLOTHES,
                    SpriteSchema.PICTURE,
                    SpriteSchema.FRAME_WIDTH,
                    SpriteSchema.FRAME_HEIGHT,
                    SpriteSchema.SCALE,
                    SpriteSchema.FACES,
                    SpriteSchema.ANIMATIONS),
            "How the preview draws it.");

    static final Field STEERING = optional(
            "steering",
            MeasureFields.in("steering"),
            "What it does when it is steered with the keyboard, in the preview or a scenario.");

    static final Field SOUNDS = optional(
            "sounds",
            new Shape.MapOf(Shape.TEXT),
            "Its sound assets, by name. Those named hurt and death play by themselves; playSound plays any. The preview plays an asset that is the path of a WAV file in the project.");

    static final Field SAVED = optional(
            "saved",
            new Shape.MapOf(Shape.group(SAVED_VARIABLE, SAVED_AS, SAVED_WHEN, ALSO_READ)),
            "The keys under which a game saves its variables.");

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            EXTENDS,
            ID,
            TAGS,
            BRAIN,
            PARAMETERS,
            DEATH,
            KILL_CREDIT,
            FACTION,
            FRIENDLY_TO,
            NEUTRAL_TO,
            SQUAD,
            SQUAD_RANK,
            SENSES,
            ATTRIBUTES,
            RANGES,
            MODIFIERS,
            VARIABLES,
            REACTIONS,
            ON_EVENT,
            BODY,
            LOOK,
            STEERING,
            SOUNDS,
            SAVED);

    static final Field KINDS =
            required("kinds", Shape.TEXTS, "Its own name, then those of the creatures that it extends.");
    static final Field USUAL_WIDTH = required("usualWidth", Shape.NUMBER, "The room that one needs to spawn.");

    /** It has all that the creature inherits. The brain's parameters and the variables' plain defaults are in its program. */
    public static final RowType ROW = RowType.ofFile(
            "Creature",
            FILE,
            field -> !List.of(EXTENDS, PARAMETERS).contains(field)
                    && field.shape() != Shape.Text.TYPE_NAME
                    && !SpriteSchema.ALL.contains(field),
            KINDS,
            USUAL_WIDTH,
            RowType.PROGRAM);

    private CreatureSchema() {}
}
