package dev.deadwood.tools.run.picture;

import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.terrain.TileMap;

/** Draws night, lamplight, shade and the lie of the land, over everything else. */
public final class LightArt {
    private static final int NIGHT = 0xff0a1038;
    private static final int DUSK = 0xff7a2f45;
    private static final int LAMP = 0xffffb347;
    private static final double DARKEST = 0.68;

    private LightArt() {}

    /** Draws over the tiles from one corner up to, but not including, the other. */
    public static void draw(Brush brush, TileMap map, double daylight, int left, int top, int right, int bottom) {
        int columns = right - left;
        int[] colours = new int[columns * (bottom - top)];
        int sky = Colours.mix(NIGHT, DUSK, daylight < 1 ? 4 * daylight * (1 - daylight) * 0.45 : 0);
        double outside = 4 + 11 * daylight;
        for (int i = 0; i < colours.length; i++) {
            double x = left + i % columns + 0.5;
            double y = top + Math.floorDiv(i, columns) + 0.5;
            boolean inside = map.contains(x, y);
            double light = inside ? map.light(x, y, daylight) : outside;
            double lamp = Math.max(0, light - outside) / 11;
            Point slope = inside ? map.slope(x, y) : new Point(0, 0);
            double lit = Math.max(-0.3, Math.min(0.22, (slope.x() + slope.y()) * 0.45));
            double dark = DARKEST * Math.min(1, (Space.FULL_LIGHT - Math.max(light, outside - 4)) / 11)
                    - lit * (0.3 + 0.7 * daylight);
            colours[i] = dark < 0
                    ? Colours.faded(Colours.WHITE, -dark)
                    : Colours.faded(
                            Colours.mix(sky, LAMP, Math.min(1, lamp * lamp)),
                            Math.min(0.85, Math.max(dark, lamp * 0.3)));
        }
        brush.wash(left, top, columns, colours);
    }
}
