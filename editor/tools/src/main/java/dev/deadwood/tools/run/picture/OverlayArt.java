package dev.deadwood.tools.run.picture;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.function.IntBinaryOperator;

/** Tints tiles to show what cannot be seen otherwise. */
public final class OverlayArt {
    /** Light below this is shown as dark. */
    private static final double DIM = Space.FULL_LIGHT / 2.0;

    private OverlayArt() {}

    /** Brightens the tiles whose middles can be seen from a place, within a range. */
    public static void sight(Brush brush, TileMap map, Point from, double range) {
        for (int y = (int) Math.max(0, from.y() - range); y < Math.min(map.height(), from.y() + range); y++) {
            for (int x = (int) Math.max(0, from.x() - range); x < Math.min(map.width(), from.x() + range); x++) {
                if (Point.length(x + 0.5 - from.x(), y + 0.5 - from.y()) <= range
                        && map.sight().isClear(from.x(), from.y(), x + 0.5, y + 0.5)) {
                    brush.rectangle(x, y, 1, 1, 0x48fff7c2);
                }
            }
        }
    }

    /** Colours each open tile from blue, dark, to yellow, bright. */
    public static void light(Brush brush, TileMap map, double daylight, int left, int top, int right, int bottom) {
        for (int y = Math.max(0, top); y < Math.min(map.height(), bottom); y++) {
            for (int x = Math.max(0, left); x < Math.min(map.width(), right); x++) {
                double light = map.light(x, y, daylight);
                if (map.isOpenAt(x, y)) {
                    brush.rectangle(
                            x + 0.05,
                            y + 0.05,
                            0.9,
                            0.9,
                            Colours.faded(
                                    light < DIM ? 0xff2d4bff : 0xffffe14d, 0.1 + 0.4 * Math.abs(light - DIM) / DIM));
                }
            }
        }
    }

    /** Tints the walls, doors and water that scenery draws, since its pictures need not show where they are. */
    public static void terrain(
            Brush brush, TileMap map, double pixelsAMetre, int left, int top, int right, int bottom) {
        cells(
                brush,
                pixelsAMetre,
                Math.max(0, left),
                Math.max(0, top),
                Math.min(map.width(), right),
                Math.min(map.height(), bottom),
                (x, y) -> map.at(x, y).look().equals(ScenerySchema.LOOK) ? tint(map.at(x, y)) : 0);
    }

    /** The colour with which {@link #terrain} marks a tile. */
    public static int tint(Tile tile) {
        return switch (tile.kind()) {
            case GROUND -> 0;
            case WALL -> tile.low() ? 0x88ffa62b : 0x88f0384a;
            case DOOR -> 0x99c77dff;
            case WATER -> 0x882b7bff;
        };
    }

    /** Fills each tile with a colour. Where several tiles share a pixel, one of them stands for all. */
    static void cells(
            Brush brush, double pixelsAMetre, int left, int top, int right, int bottom, IntBinaryOperator colour) {
        int columns = (int) Math.ceil((right - left) * Math.min(1, pixelsAMetre));
        int rows = (int) Math.ceil((bottom - top) * Math.min(1, pixelsAMetre));
        if (columns <= 0 || rows <= 0) {
            return;
        }
        int[] colours = new int[columns * rows];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = colour.applyAsInt(
                    left + i % columns * (right - left) / columns, top + i / columns * (bottom - top) / rows);
        }
        brush.picture(new Picture(columns, rows, colours), left, top, right - left, bottom - top);
    }
}
