package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.format.schema.Field.optional;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import java.util.List;

/** The fields with which a creature, an item or an effect names its picture. Only the editor opens the picture. */
public final class SpriteSchema {
    /** The longest side of a picture, in pixels. */
    public static final int MAX_SIDE = 8192;

    private static final Shape.Value PIXELS =
            Shape.NUMBER.whole().between(1, MAX_SIDE).in("px");

    public static final Field PICTURE = optional(
            "picture",
            Shape.TEXT,
            "A PNG file in the project, such as art/knight.png. It is one picture or a sheet of frames.");
    public static final Field FRAME_WIDTH =
            optional("frameWidth", PIXELS, "The width of one frame. Left out: that of the whole picture.");
    public static final Field FRAME_HEIGHT =
            optional("frameHeight", PIXELS, "The height of one frame. Left out: that of the whole picture.");
    public static final Field SCALE = optional(
                    "scale",
                    Shape.NUMBER.between(0.05, 20),
                    "Draws the picture larger or smaller. It changes nothing else.")
            .preset(1);
    public static final Field FACES = optional(
                    "faces",
                    Shape.oneOf("right", "left", "front"),
                    "Which way the picture looks. It is mirrored when the creature turns the other way, unless this is front.")
            .preset("right");
    public static final Field FRAMES = optional(
            "frames", Shape.TEXT, "The frames to play, as in 0-3 or 4, 5, 4, 6. They count from 0, row by row.");
    public static final Field FPS =
            optional("fps", Shape.NUMBER.between(0.1, 60), "Frames a second.").preset(8);
    public static final Field UP = optional("up", Shape.TEXT, "Other frames for when it faces up.");
    public static final Field DOWN = optional("down", Shape.TEXT, "Other frames for when it faces down.");
    public static final Field LEFT =
            optional("left", Shape.TEXT, "Other frames for when it faces left, in place of mirrored ones.");
    public static final Field ANIMATIONS = optional(
            "animations",
            new Shape.MapOf(Shape.group(FRAMES, FPS, UP, DOWN, LEFT)),
            "Those named idle, walk, attack and death play by themselves. Any other plays while the animation flag of its name is on.");
    public static final Field LOOP = optional(
                    "loop", Shape.FLAG, "The frames repeat for as long as the effect lasts. Off: they play once.")
            .preset(false);
    public static final Field EFFECTS = optional(
            "effects",
            new Shape.MapOf(Shape.group(PICTURE, FRAME_WIDTH, FRAME_HEIGHT, FRAMES, FPS, LOOP, SCALE)),
            "Pictures for effects, by the asset name that a death config or a showEffect node gives.");

    /** Those that a creature or an item can have. No engine reads them. */
    static final List<Field> ALL = List.of(PICTURE, FRAME_WIDTH, FRAME_HEIGHT, SCALE, FACES, FRAMES, FPS, ANIMATIONS);

    private SpriteSchema() {}
}
