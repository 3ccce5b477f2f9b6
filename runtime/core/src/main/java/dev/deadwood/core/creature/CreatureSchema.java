package dev.deadwood.core.creature;

import static dev.deadwood.core.schema.Field.optional;

import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** The fields of a {@code .creature.json} file. */
public final class CreatureSchema {
    static final Field WIDTH = optional(
                    "width", Shape.NUMBER.between(0.05, 4).in("m"), "Across the body, for collisions.")
            .preset(0.6);
    static final Field HEIGHT = optional("height", Shape.NUMBER.between(0.05, 8).in("m"), "From the ground to the top.")
            .preset(1.8);
    static final Field FIGURE = optional(
                    "figure",
                    Shape.oneOf("person", "shambler", "brute", "beast", "bird", "bug", "blob"),
                    "Which drawing the preview uses.")
            .preset("person");
    static final Field SKIN = optional("skin", Shape.Text.COLOUR, "The colour of its head or hide.")
            .preset("#e0ac82");
    static final Field CLOTHES = optional("clothes", Shape.Text.COLOUR, "The colour of its clothes or markings.")
            .preset("#4a78b8");

    public static final Field PARAMETERS =
            optional("parameters", new Shape.MapOf(Shape.Open.OPEN), "Values for the brain's parameters.");

    public static final Shape.Group FILE = Shape.group(
            Field.FORMAT,
            optional("note", Shape.Text.PROSE, "A remark for people."),
            optional("tags", Shape.fixed(new Type.ListOf(Type.TEXT)), "Names by which other creatures look for it."),
            optional("brain", Shape.Text.TREE_NAME, "The tree that it runs."),
            PARAMETERS,
            optional(
                    "attributes",
                    new Shape.MapOf(Shape.NUMBER),
                    "Numbers that expressions read, as in self.speed. It starts with maxHealth, 20 if left out."),
            optional("body", Shape.group(WIDTH, HEIGHT), "Its size."),
            optional("look", Shape.group(FIGURE, SKIN, CLOTHES), "How the preview draws it."));

    private CreatureSchema() {}
}
