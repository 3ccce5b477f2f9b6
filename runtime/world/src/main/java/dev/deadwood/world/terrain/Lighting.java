package dev.deadwood.world.terrain;

import dev.deadwood.core.life.Space;
import java.util.ArrayDeque;
import java.util.Deque;

/** How light falls: from the sky, and from tiles that give it off, one less for each metre around walls. */
final class Lighting {
    private static final double STARLIGHT = 4;
    private static final double SHARE_UNDER_A_ROOF = 0.5;

    private static final float DIAGONAL = 1.5f;

    private Lighting() {}

    static double ofSky(double daylight, boolean roof) {
        return (STARLIGHT + (Space.FULL_LIGHT - STARLIGHT) * daylight) * (roof ? SHARE_UNDER_A_ROOF : 1);
    }

    static float[] spread(int width, Tile[] tiles) {
        float[] light = new float[tiles.length];
        Deque<Integer> open = new ArrayDeque<>();
        for (int tile = 0; tile < tiles.length; tile++) {
            if (tiles[tile].light() > 0) {
                light[tile] = (float) tiles[tile].light();
                open.add(tile);
            }
        }
        while (!open.isEmpty()) {
            int tile = open.remove();
            for (int side = 0; side < 8; side++) {
                float reaching = light[tile] - (side < 4 ? 1 : DIAGONAL);
                int x = tile % width + FlowField.dx(side);
                int next = tile + FlowField.dy(side) * width + FlowField.dx(side);
                if (x >= 0 && x < width && next >= 0 && next < tiles.length && light[next] < reaching) {
                    light[next] = reaching;
                    if (tiles[next].kind() != Tile.Kind.WALL || tiles[next].low()) {
                        open.add(next);
                    }
                }
            }
        }
        return light;
    }
}
