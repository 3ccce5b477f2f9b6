package dev.deadwood.world.plan;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.creatures.config.SpriteSchema;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.List;

/** The fields that say how a world is drawn with tilesets. They change nothing in a run. */
public final class ScenerySchema {
    /** The look of a tile that is left to the scenery to draw. */
    public static final String LOOK = "scenery";

    /** The highest number that a tile can have. */
    public static final int MAX_TILE = (1 << 28) - 1;

    private static final Shape.Value SIDE =
            Shape.NUMBER.whole().between(1, SpriteSchema.MAX_SIDE).in("px");
    private static final Shape.Value GAP =
            Shape.NUMBER.whole().between(0, SpriteSchema.MAX_SIDE).in("px");
    private static final Shape.Value PAIR = Shape.fixed(Type.POINT).in("px");

    public static final Field TILE_WIDTH =
            required("tileWidth", SIDE, "The width of a tile.").preset(16);
    public static final Field TILE_HEIGHT =
            required("tileHeight", SIDE, "The height of a tile.").preset(16);
    public static final Field FIRST = required(
                    "first", Shape.NUMBER.whole().between(1, MAX_TILE), "The number of its first tile.")
            .preset(1);
    public static final Field COLUMNS = optional(
                    "columns",
                    Shape.NUMBER.whole().between(1, SpriteSchema.MAX_SIDE),
                    "How many tiles a row of the picture has.")
            .preset(1);
    public static final Field CORNER = optional("corner", PAIR, "Where the first tile starts in the picture.");
    public static final Field SPACING =
            optional("spacing", GAP, "The gap between tiles.").preset(0);
    public static final Field OFFSET = optional("offset", PAIR, "How far it is moved when it is drawn.");
    public static final Field FITS_GRID = optional(
                    "fitsGrid", Shape.FLAG, "Its tiles are drawn at the size of the map's own.")
            .preset(false);
    public static final Field TRANSPARENT =
            optional("transparent", Shape.Text.COLOUR, "A colour of the picture that is not drawn.");
    public static final Field OPACITY =
            optional("opacity", Shape.NUMBER.between(0, 1), "How solid it is.").preset(1);
    public static final Field TINT = optional("tint", Shape.Text.COLOUR, "A colour by which its own are multiplied.")
            .preset("#ffffff");
    public static final Field ROWS = optional(
            "rows",
            new Shape.ListOf(Shape.TEXT),
            "Tile numbers, with 0 for none. 7*3 is three of tile 7. After a number, h, v and d flip the tile.");
    public static final Field TILE =
            required("tile", Shape.TEXT, "The tile, written as in a row.").preset("1");
    public static final Field AT =
            required("at", PAIR, "Its top left corner.").preset(Json.of(List.of(Json.of(0), Json.of(0))));
    public static final Field SIZE = optional("size", PAIR, "Its width and height. Left out: those of the tile.");
    public static final Field ROTATION = optional("rotation", Shape.NUMBER, "Degrees clockwise about that corner.")
            .preset(0);
    public static final Field OBJECTS = optional(
            "objects", new Shape.ListOf(Shape.group(TILE, AT, SIZE, ROTATION)), "Tiles that are off the grid.");
    public static final Field BACKGROUND = optional("background", Shape.Text.COLOUR, "The colour below the layers.")
            .preset("#20252c");
    public static final Field TILESETS = optional(
            "tilesets",
            new Shape.ListOf(Shape.group(
                    FIRST,
                    required("picture", Shape.TEXT, "A PNG file in the project."),
                    TILE_WIDTH,
                    TILE_HEIGHT,
                    COLUMNS,
                    CORNER,
                    SPACING,
                    OFFSET,
                    FITS_GRID,
                    TRANSPARENT)),
            "The pictures from which tiles are cut.");
    public static final Field LAYERS = optional(
            "layers",
            new Shape.ListOf(
                    Shape.group(optional("name", Shape.TEXT, "A display name."), OPACITY, TINT, OFFSET, ROWS, OBJECTS)),
            "What is drawn, from the bottom up.");
    public static final Field SCENERY = optional(
            "scenery",
            Shape.group(TILE_WIDTH, TILE_HEIGHT, BACKGROUND, TILESETS, LAYERS),
            "How the map is drawn with tilesets. Importing a Tiled map writes it.");

    private ScenerySchema() {}
}
