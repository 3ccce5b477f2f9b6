package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.format.schema.Field.optional;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import java.util.List;
import java.util.Map;

/** The fields of a {@code .projectile.json} file. */
public final class ProjectileSchema {
    /** What its reaction is told. */
    public static final Map<String, Type> KEYS = Map.of("other", Type.ENTITY, "at", Type.POINT);

    private static final Shape.Value DEGREES = Shape.NUMBER.between(0, 360).in("°");

    static final Field SPEED = optional(
                    "speed", Shape.NUMBER.between(0.01, 100_000).in("m/s"), "How fast it flies.")
            .preset(12);
    static final Field LIFE_SPAN = optional(
                    "lifeSpan", Shape.NUMBER.between(0, 3600).in("s"), "How long it flies if it hits nothing.")
            .preset(3);
    static final Field RADIUS = optional(
                    "radius", Shape.NUMBER.between(0, 10).in("m"), "It hits a body that comes this close.")
            .preset(0.1);
    static final Field COUNT = optional("count", Shape.NUMBER.whole().between(1, 360), "How many one shot fires.")
            .preset(1);
    static final Field SPREAD = optional(
                    "spread",
                    DEGREES,
                    "The angle over which several are fanned out evenly. A single one goes in a random direction within it.")
            .preset(0);
    static final Field LEAD = optional(
                    "lead",
                    Shape.NUMBER.between(0, 1),
                    "How far ahead of a moving target it is aimed. At 1 it meets one that keeps its course.")
            .preset(0);
    static final Field HOMING = optional(
                    "homing",
                    Shape.NUMBER.between(0, 100_000).in("°/s"),
                    "How fast it turns towards the creature that it was aimed at.")
            .preset(0);
    static final Field PIERCE = optional(
                    "pierce",
                    Shape.NUMBER.whole().between(0, 100),
                    "How many creatures it passes through. It stops at the next.")
            .preset(0);
    static final Field DAMAGE = optional(
                    "damage", Shape.NUMBER.atLeast(0), "How much damage it does. The cause is the name of this file.")
            .preset(2);
    static final Field KNOCK_BACK = optional(
                    "knockBack", Shape.NUMBER.between(0, 100).in("m"), "About how far it knocks a creature back.")
            .preset(0);
    static final Field EFFECT =
            optional("effect", Shape.Text.EFFECT_NAME, "A status effect that it gives to whoever it hits.");
    static final Field BLAST_RADIUS = optional(
                    "blastRadius",
                    Shape.NUMBER.between(0, 100).in("m"),
                    "Wherever it stops, it also hits those within this distance that no wall protects.")
            .preset(0);
    public static final Field ON_HIT = optional(
            "onHit",
            Shape.Text.TREE_NAME,
            "A tree that runs at once, as the shooter, for each creature or wall that it hits. The key other holds the creature or none, and the key at the place.");
    static final Field FIGURE = optional(
                    "figure", Shape.oneOf("arrow", "bolt", "ball", "shard"), "Which drawing the preview uses.")
            .preset("arrow");
    static final Field COLOUR =
            optional("colour", Shape.Text.COLOUR, "Its colour.").preset("#e8dcc0");
    static final Field LOOK = optional("look", Shape.group(FIGURE, COLOUR), "How the preview draws it.");

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            Field.NOTE,
            SPEED,
            LIFE_SPAN,
            RADIUS,
            COUNT,
            SPREAD,
            LEAD,
            HOMING,
            PIERCE,
            Faction.HITS,
            DAMAGE,
            KNOCK_BACK,
            EFFECT,
            BLAST_RADIUS,
            ON_HIT,
            LOOK);

    public static final RowType ROW = RowType.ofFile("Projectile", FILE, field -> true, RowType.PROGRAM);

    private ProjectileSchema() {}

    /** Checks and compiles a file whose shape has been checked. */
    static Row compile(Cursor file, Library library, ProgramBuilder builder) {
        library.find(Shape.Text.EFFECT_NAME, EFFECT.in(file));
        ReactionTrees.addShared(file, List.of(ON_HIT), KEYS, library, builder);
        return RowCompiler.PLAIN.read(ROW, List.of(file)).with(RowType.PROGRAM, builder.finish());
    }
}
