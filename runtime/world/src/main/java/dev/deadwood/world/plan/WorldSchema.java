package dev.deadwood.world.plan;

import static dev.deadwood.core.schema.Field.optional;
import static dev.deadwood.core.schema.Field.required;

import dev.deadwood.core.creature.CreatureSchema;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** The fields of a {@code .world.json} file. */
public final class WorldSchema {
    public static final Shape.Group PLACEMENT = Shape.group(
            required("creature", Shape.Text.CREATURE_NAME, "What stands here."),
            optional("label", Shape.TEXT, "A name for this one."),
            required("at", Shape.fixed(Type.POINT), "Metres from the top left corner."),
            CreatureSchema.PARAMETERS);

    private static final Shape.Group TILE = Shape.group(
            optional("kind", Shape.oneOf("ground", "wall"), "Walls block the way.")
                    .preset("ground"),
            optional("low", Shape.FLAG, "A low wall does not block sight.").preset(false),
            optional(
                    "look",
                    Shape.oneOf("grass", "flowers", "path", "floor", "crops", "stone", "wood", "tree", "fence", "pond"),
                    "Which drawing the preview uses."));

    public static final FileKind KIND = FileKind.of(
            "world",
            Shape.group(
                    Field.FORMAT,
                    optional("note", Shape.Text.PROSE, "A remark for people."),
                    optional(
                            "legend",
                            new Shape.MapOf(TILE),
                            "What each character of the map stands for, beside . for grass and # for a wall."),
                    optional(
                            "tiles",
                            new Shape.ListOf(Shape.TEXT),
                            "The map: a text for each row, a character for each square metre. Left out: an open field of 32 by 24."),
                    optional(
                            "creatures",
                            new Shape.ListOf(PLACEMENT),
                            "Who is there at the start. Ids follow this order, from 0.")));

    private WorldSchema() {}
}
