package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.json.Json;
import dev.deadwood.world.plan.MapReader;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.terrain.Tile;
import java.util.Locale;

/** What the tiles or shapes of a layer are to creatures. {@code toString} gives the name in files and on the command line. */
public enum Terrain {
    /** The layer is only drawn. */
    NONE,
    /** Open ground, whatever the layers below it say, as for a bridge. */
    GROUND,
    WATER,
    /** A wall that can be seen over. */
    FENCE,
    WALL,
    DOOR;

    /** The terrain that a word stands for, in any case. */
    static Terrain of(String word) {
        return switch (word.strip().toLowerCase(Locale.ROOT)) {
            case "wall", "walls", "collision", "collisions", "collides", "solid" -> WALL;
            case "water" -> WATER;
            case "fence", "fences" -> FENCE;
            case "door", "doors" -> DOOR;
            case "ground" -> GROUND;
            default -> NONE;
        };
    }

    /** A layer named ground is usually the bottom one, and must not clear a hidden layer of walls that happens to be below it. */
    static Terrain ofLayer(String name) {
        return of(name) == GROUND ? NONE : of(name);
    }

    /** The terrain of a cell that has this one on top of another. Water does not wash a wall away, but a door opens one. */
    Terrain over(Terrain below) {
        return this == GROUND || compareTo(below) > 0 ? this : below;
    }

    /** Its entry in a world's legend. */
    Json.Obj entry() {
        Json.Obj entry = Json.Obj.EMPTY.with("look", ScenerySchema.LOOK);
        return switch (this) {
            case NONE, GROUND -> entry;
            case FENCE -> entry.with("kind", WALL.toString()).with("low", Json.of(true));
            case WATER, WALL, DOOR -> entry.with("kind", toString());
        };
    }

    /** The tile that it makes. */
    public Tile sample() {
        return MapReader.tile(entry());
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
