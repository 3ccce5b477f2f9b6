package dev.deadwood.tools.run.picture;

import dev.deadwood.core.life.Environment;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.TileMap;

/** Tints tiles to show what cannot be seen otherwise. */
public final class OverlayArt {
    /** Light below this is shown as dark. */
    private static final double DIM = Environment.FULL_LIGHT / 2.0;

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
}
