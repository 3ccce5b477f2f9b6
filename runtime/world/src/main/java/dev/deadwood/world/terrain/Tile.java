package dev.deadwood.world.terrain;

import dev.deadwood.core.life.Space;

/**
 * One square metre of the map. Lengths are metres.
 *
 * @param low whether a wall can be seen over
 * @param look the name of its drawing
 * @param light what it gives off, from 0 to 15
 */
public record Tile(Kind kind, boolean low, String look, double height, double waterDepth, boolean roof, double light) {
    public static final Tile GRASS = new Tile(Kind.GROUND, false, "grass", 0, 0, false, 0);
    public static final Tile WALL = new Tile(Kind.WALL, false, "stone", 0, 0, false, 0);

    /** What it does to those who come to it. */
    public enum Kind {
        GROUND,
        WALL,
        DOOR,
        WATER;

        /** The look that such a tile has if it names none. */
        public String usualLook() {
            return switch (this) {
                case GROUND -> "grass";
                case WALL -> "stone";
                case DOOR -> "door";
                case WATER -> "pond";
            };
        }
    }

    public boolean blocksSight() {
        return kind == Kind.DOOR || (kind == Kind.WALL && !low);
    }

    public boolean blocks(Space.Route route) {
        return kind == Kind.WALL
                || (kind == Kind.DOOR && !route.throughDoors())
                || (kind == Kind.WATER && route.avoidsWater());
    }

    /** What is left of a door. */
    Tile broken() {
        return new Tile(Kind.GROUND, false, "splinters", height, 0, roof, light);
    }
}
