package dev.deadwood.world.terrain;

/**
 * One square metre of the map.
 *
 * @param look the name of its drawing
 */
public record Tile(boolean blocksWay, boolean blocksSight, String look) {
    public static final Tile GRASS = new Tile(false, false, "grass");
    public static final Tile WALL = new Tile(true, true, "stone");
}
