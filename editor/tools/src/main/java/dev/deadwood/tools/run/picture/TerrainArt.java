package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws tiles, in metres. */
public final class TerrainArt {
    private static final int GRASS = 0xff6fa653;
    private static final int PATH = 0xffcdb482;
    private static final int SAND = 0xffe6d6a2;
    private static final int FLOOR = 0xffc19a66;
    private static final int SOIL = 0xff7d5a3a;
    private static final int WATER = 0xff4f9bd0;
    private static final int STONE = 0xff9a9da3;
    private static final int WOOD = 0xff96683c;
    private static final int LEAVES = 0xff3d7d3f;
    private static final int FOREST = 0xff1c3823;
    private static final int BEYOND_SCENERY = 0xff14181e;
    private static final int[] PETALS = {0xfffff3b0, 0xffffffff, 0xfff28ab2};

    /** Below this many pixels a metre, tiles are plain colours. */
    public static final double DETAILED = 6;

    private final Brush brush;
    private final TileMap map;

    private final boolean detailed;
    private final double pixelsAMetre;
    private final @Nullable Scenery scenery;

    /** The side of a tile and a pixel more, so that no seam shows between two. */
    private final double side;

    public TerrainArt(Brush brush, TileMap map, double pixelsAMetre, Optional<Scenery> scenery) {
        this.pixelsAMetre = pixelsAMetre;
        this.scenery = scenery.orElse(null);
        detailed = pixelsAMetre >= DETAILED;
        side = 1 + 1 / pixelsAMetre;
        this.brush = brush;
        this.map = map;
    }

    /** Draws the tiles from one corner up to, but not including, the other.  */
    public void draw(int left, int top, int right, int bottom) {
        int fromX = Math.max(0, left);
        int fromY = Math.max(0, top);
        int toX = Math.min(map.width(), right);
        int toY = Math.min(map.height(), bottom);
        if (scenery == null) {
            wilderness(left, top, right, bottom);
        } else {
            brush.rectangle(left, top, right - left, bottom - top, BEYOND_SCENERY);
        }
        if (fromX >= toX || fromY >= toY) {
            return;
        }
        if (scenery != null) {
            SceneryArt.draw(brush, scenery, pixelsAMetre, new Area(fromX, fromY, toX, toY));
        }
        if (detailed) {
            tiles(fromX, fromY, toX, toY);
        } else {
            overview(fromX, fromY, toX, toY);
        }
        if (scenery != null && !scenery.complete()) {
            OverlayArt.terrain(brush, map, pixelsAMetre, fromX, fromY, toX, toY);
        }
    }

    private void tiles(int left, int top, int right, int bottom) {
        for (int layer = 0; layer < 3; layer++) {
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    if (isLeftToScenery(x, y)) {
                        continue;
                    }
                    switch (layer) {
                        case 0 -> brush.rectangle(x, y, side, side, Colours.darker(base(x, y), 0.045 * noise(x, y, 0)));
                        case 1 -> texture(x, y);
                        default -> standing(x, y);
                    }
                }
            }
        }
    }

    private void overview(int left, int top, int right, int bottom) {
        OverlayArt.cells(
                brush, pixelsAMetre, left, top, right, bottom, (x, y) -> isLeftToScenery(x, y) ? 0 : base(x, y));
    }

    private boolean isLeftToScenery(int x, int y) {
        return scenery != null && map.at(x, y).look().equals(ScenerySchema.LOOK);
    }

    /** With no scenery to draw it, an imported tile has the usual look of its kind. */
    private String look(int x, int y) {
        Tile tile = map.at(x, y);
        return scenery == null && tile.look().equals(ScenerySchema.LOOK)
                ? tile.kind().usualLook()
                : tile.look();
    }

    /** Beyond the map is dark forest, where nobody can go. */
    private void wilderness(int left, int top, int right, int bottom) {
        brush.rectangle(left, top, right - left, bottom - top, FOREST);
        for (int y = top; detailed && y < bottom; y++) {
            for (int x = left + Math.floorMod(left + y, 2); x < right; x += 2) {
                if (x < 0 || y < 0 || x >= map.width() || y >= map.height()) {
                    double size = 0.8 + 0.4 * noise(x, y, 0);
                    brush.oval(
                            x + noise(x, y, 1),
                            y + 0.5 * noise(x, y, 2),
                            size,
                            size * 0.85,
                            Colours.mix(FOREST, LEAVES, 0.08 + 0.3 * noise(x, y, 3)));
                }
            }
        }
    }

    private int base(int x, int y) {
        return switch (look(x, y)) {
            case "path" -> detailed ? GRASS : PATH;
            case "pond" -> detailed ? bank(x, y) : water(x, y);
            case "tree" -> detailed ? GRASS : LEAVES;
            case "floor", "door", "splinters" -> FLOOR;
            case "sand" -> SAND;
            case "crops" -> SOIL;
            case "stone" -> STONE;
            case "wood" -> WOOD;
            default -> GRASS;
        };
    }

    /** Deeper water is darker. */
    private int water(int x, int y) {
        return Colours.mix(
                WATER, 0xff1f4f8f, Math.max(0, Math.min(1, (map.at(x, y).waterDepth() - 1) / 2)));
    }

    /** What shows at the rounded corners of water. */
    private int bank(int x, int y) {
        List<String> around = List.of(look(x - 1, y), look(x + 1, y), look(x, y - 1), look(x, y + 1));
        if (around.contains("sand")) {
            return SAND;
        }
        return around.contains("grass") ? GRASS : water(x, y);
    }

    private void texture(int x, int y) {
        double u = x + 0.15 + 0.7 * noise(x, y, 1);
        double v = y + 0.2 + 0.6 * noise(x, y, 2);
        switch (look(x, y)) {
            case "path" -> {
                patch(x, y, PATH);
                brush.oval(u, v, 0.07, 0.045, Colours.darker(PATH, 0.13));
            }
            case "pond" -> {
                patch(x, y, water(x, y));
                brush.line(u - 0.12, v, u + 0.12, v, 0.05, Colours.lighter(WATER, 0.35));
            }
            case "floor" -> {
                brush.rectangle(x, y, 1, 0.04, Colours.darker(FLOOR, 0.14));
                brush.rectangle(x, y + 0.5, 1, 0.04, Colours.darker(FLOOR, 0.14));
                brush.rectangle(u, y, 0.04, 0.5, Colours.darker(FLOOR, 0.14));
            }
            case "sand" -> brush.oval(u, v, 0.05, 0.035, Colours.darker(SAND, 0.14));
            case "splinters" -> {
                brush.line(x + 0.15, y + 0.3, x + 0.6, y + 0.5, 0.12, Colours.darker(WOOD, 0.3));
                brush.line(x + 0.4, y + 0.85, x + 0.85, y + 0.6, 0.12, Colours.darker(WOOD, 0.15));
            }
            case "door" -> {}
            case "crops" -> {
                for (int stalk = 0; stalk < 6; stalk++) {
                    double stalkX = x + 0.17 + 0.33 * (stalk % 3);
                    double stalkY = y + (stalk < 3 ? 0.42 : 0.92);
                    brush.line(
                            stalkX,
                            stalkY,
                            stalkX,
                            stalkY - 0.22,
                            0.1,
                            Colours.mix(0xffe0bd4f, 0xff9ab648, noise(x, y, stalk)));
                }
            }
            case "flowers" -> {
                for (int i = 0; i < PETALS.length; i++) {
                    brush.oval(
                            x + 0.1 + 0.8 * noise(x, y, 3 + i),
                            y + 0.1 + 0.8 * noise(x, y, 6 + i),
                            0.08,
                            0.08,
                            PETALS[i]);
                }
            }
            default -> {
                if (noise(x, y, 3) < 0.3) {
                    brush.line(u, v, u - 0.06, v - 0.13, 0.04, Colours.darker(GRASS, 0.16));
                    brush.line(u + 0.05, v, u + 0.1, v - 0.16, 0.04, Colours.darker(GRASS, 0.16));
                }
            }
        }
    }

    /** A rounded patch that joins up with neighbours of the same look. */
    private void patch(int x, int y, int colour) {
        brush.rounded(x - 0.02, y - 0.02, side, side, 0.35, colour);
        if (isLike(x, y, 1, 0)) {
            brush.rectangle(x + 0.5, y - 0.02, 1, side, colour);
        }
        if (isLike(x, y, 0, 1)) {
            brush.rectangle(x - 0.02, y + 0.5, side, 1, colour);
        }
    }

    private void standing(int x, int y) {
        switch (look(x, y)) {
            case "stone" -> wall(x, y, STONE);
            case "wood" -> wall(x, y, WOOD);
            case "tree" -> {
                double size = 0.58 + 0.16 * noise(x, y, 4);
                int leaves = Colours.darker(LEAVES, 0.2 * noise(x, y, 5));
                brush.oval(x + 0.6, y + 0.85, size, 0.28, Colours.SHADOW);
                brush.line(x + 0.5, y + 0.8, x + 0.5, y + 0.3, 0.22, Colours.darker(WOOD, 0.3));
                brush.oval(x + 0.5, y + 0.05, size, size * 0.92, Colours.darker(leaves, 0.18));
                brush.oval(x + 0.46, y - 0.03, size * 0.86, size * 0.76, leaves);
                brush.oval(x + 0.34, y - 0.18, size * 0.4, size * 0.3, Colours.lighter(leaves, 0.14));
            }
            case "door" -> {
                brush.rounded(x + 0.04, y + 0.02, 0.92, 0.98, 0.1, Colours.darker(WOOD, 0.5));
                for (int plank = 0; plank < 3; plank++) {
                    brush.rectangle(x + 0.11 + plank * 0.27, y + 0.09, 0.24, 0.86, Colours.mix(WOOD, 0xffc2552f, 0.55));
                }
                brush.oval(x + 0.76, y + 0.55, 0.06, 0.06, 0xffffd75e);
            }
            case "lamp" -> {
                brush.oval(x + 0.55, y + 0.75, 0.2, 0.08, Colours.SHADOW);
                brush.line(x + 0.5, y + 0.72, x + 0.5, y - 0.3, 0.11, Colours.darker(WOOD, 0.45));
                brush.rounded(x + 0.33, y - 0.66, 0.34, 0.4, 0.08, 0xffffe08a);
                brush.rounded(x + 0.28, y - 0.74, 0.44, 0.12, 0.05, Colours.darker(WOOD, 0.55));
            }
            case "fence" -> {
                if (isLike(x, y, 1, 0)) {
                    brush.rectangle(x + 0.5, y + 0.36, 1, 0.12, WOOD);
                }
                if (isLike(x, y, 0, 1)) {
                    brush.rectangle(x + 0.45, y + 0.5, 0.1, 1, WOOD);
                }
                brush.rounded(x + 0.39, y + 0.18, 0.22, 0.56, 0.05, Colours.darker(WOOD, 0.25));
            }
            default -> {}
        }
    }

    private void wall(int x, int y, int colour) {
        brush.rectangle(x, y, side, side, Colours.lighter(colour, 0.08 + 0.06 * noise(x, y, 4)));
        if (!isLike(x, y, 0, 1)) {
            brush.rectangle(x, y + 0.55, side, 0.45, Colours.darker(colour, 0.3));
            brush.rectangle(x, y + 0.76, side, 0.03, Colours.darker(colour, 0.45));
            brush.rectangle(x, y + 1, 1, 0.18, Colours.SHADOW);
        }
        if (!isLike(x, y, 1, 0)) {
            brush.rectangle(x + 0.94, y, 0.1, 1, Colours.darker(colour, 0.3));
        }
    }

    private boolean isLike(int x, int y, int dx, int dy) {
        return x + dx < map.width()
                && y + dy < map.height()
                && look(x + dx, y + dy).equals(look(x, y));
    }

    private static double noise(int x, int y, int draw) {
        return RandomHash.roll(0, x, y, 0, draw);
    }
}
