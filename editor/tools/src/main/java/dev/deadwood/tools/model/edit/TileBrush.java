package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.Message;
import dev.deadwood.world.plan.MapReader;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.terrain.Tile;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What painting does to a tile's entry in the legend. A kind of ground keeps the height that is there. */
public record TileBrush(String id, Message title, UnaryOperator<Json.Obj> change) {
    private static final double HEIGHT_STEP = 0.5;

    public static final List<TileBrush> ALL = List.of(
            ground("grass", say("Grass"), "{}"),
            ground("flowers", say("Flowers"), "{'look': 'flowers'}"),
            ground("path", say("Path"), "{'look': 'path'}"),
            ground("sand", say("Sand"), "{'look': 'sand'}"),
            ground("crops", say("Crops"), "{'look': 'crops'}"),
            ground("floor", say("Floor with a roof"), "{'look': 'floor', 'roof': true}"),
            ground("stone", say("Stone wall"), "{'kind': 'wall'}"),
            ground("wood", say("Wooden wall"), "{'kind': 'wall', 'look': 'wood'}"),
            ground("door", say("Door"), "{'kind': 'door', 'roof': true}"),
            ground("tree", say("Woods"), "{'kind': 'wall', 'look': 'tree'}"),
            ground("fence", say("Fence"), "{'kind': 'wall', 'low': true, 'look': 'fence'}"),
            ground("lamp", say("Lamp"), "{'kind': 'wall', 'low': true, 'look': 'lamp', 'light': 14}"),
            ground("shallows", say("Water, 1 m deep"), "{'kind': 'water'}"),
            ground("deeps", say("Water, 3 m deep"), "{'kind': 'water', 'depth': 3}"),
            new TileBrush("roof", say("Add a roof"), tile -> tile.with("roof", Json.of(true))),
            new TileBrush("sky", say("Remove the roof"), tile -> tile.without("roof")),
            new TileBrush("raise", say("Raise the ground"), tile -> lifted(tile, HEIGHT_STEP)),
            new TileBrush("lower", say("Lower the ground"), tile -> lifted(tile, -HEIGHT_STEP)));

    /** These change the terrain and leave the scenery showing. */
    private static final List<TileBrush> BELOW_SCENERY = List.of(
            ground("open", say("Ground, as drawn"), "{'look': 'scenery'}"),
            ground("blocked", say("Wall, as drawn"), "{'kind': 'wall', 'look': 'scenery'}"),
            ground("wet", say("Water, as drawn"), "{'kind': 'water', 'look': 'scenery'}"));

    /** The brushes for a world, which are more if it has scenery. */
    public static List<TileBrush> offeredIn(Json.Obj world) {
        boolean hasScenery = world.get(ScenerySchema.SCENERY.name()) != null;
        return hasScenery ? Stream.concat(BELOW_SCENERY.stream(), ALL.stream()).toList() : ALL;
    }

    public static TileBrush named(String id) {
        return Stream.concat(BELOW_SCENERY.stream(), ALL.stream())
                .filter(brush -> brush.id.equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** What it makes of grass. */
    public Tile sample() {
        return MapReader.tile(change.apply(Json.Obj.EMPTY));
    }

    private static TileBrush ground(String id, Message title, String entry) {
        Json.Obj painted = (Json.Obj) JsonReader.parse(entry.replace('\'', '"'));
        return new TileBrush(id, title, tile -> painted.with("height", tile.get("height")));
    }

    private static Json.Obj lifted(Json.Obj tile, double metres) {
        double height = tile.number("height", 0) + metres;
        return height == 0 ? tile.without("height") : tile.with("height", height);
    }
}
