package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import dev.deadwood.world.terrain.TilePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A saved game of a preview world: that of its creatures, with a section for what the preview itself keeps. */
public final class WorldSave {
    private static final String SECTION = "preview";
    private static final String PLUGIN = "plugin";

    private final Saved file;

    /** Throws a {@link ProblemException} if the bytes are not a whole save of creatures. Errors call the file {@code name}. */
    public WorldSave(String name, byte[] bytes) {
        file = LifeSimulation.openSave(name, bytes);
    }

    /** {@code name} is that of the world's file. */
    public static byte[] write(World world, String name) {
        int width = world.map().width();
        Json.Obj section = ExactJson.object(
                "world", name,
                "brokenDoors",
                        world.space.brokenDoors().stream()
                                .map(tile -> List.of(tile % width, tile / width))
                                .toList(),
                "motions",
                        world.life().beings().stream()
                                .map(being -> write(being, world.space.motions))
                                .toList());
        String plugin = world.game().save();
        Json.Obj own = Json.Obj.EMPTY.with(SECTION, plugin == null ? section : section.with(PLUGIN, plugin));
        return world.game().compute(() -> world.life().save(own));
    }

    /** The name of the world that it was saved in; nothing if a game wrote it. */
    public Optional<String> worldName() {
        return file.at(SECTION).optional(section -> section.at("world").text());
    }

    /** Replaces a world's run state, or throws a {@link ProblemException} and changes nothing. Its file may have been edited since. */
    public void loadInto(World world) {
        List<Integer> doors = new ArrayList<>();
        Map<Long, Motion> motions = new HashMap<>();
        Set<Long> sneaking = new HashSet<>();
        Saved section = file.at(SECTION);
        String plugin = null;
        if (section.isPresent()) {
            plugin = section.at(PLUGIN).optional(Saved::text).orElse(null);
            section.at("brokenDoors")
                    .items()
                    .forEach(door -> tileOf(door.point(), world.plan().map()).ifPresent(doors::add));
            for (Saved motion : section.at("motions").items()) {
                motions.put(motion.at("id").id(), read(motion, world.plan().map()));
                if (motion.at("sneaking").optional(Saved::flag).orElse(false)) {
                    sneaking.add(motion.at("id").id());
                }
            }
        }
        LifeSimulation life = world.life();
        world.game().run(() -> life.loadSave(file));
        world.game().restore(plugin);
        world.space.setBrokenDoors(List.copyOf(doors));

        life.births.capAt(world.plan().populationCap());
        life.spawners.use(world.plan().spawners());
        for (SimulatedBeing being : life.beings()) {
            Optional.ofNullable(motions.get(being.id()))
                    .ifPresent(motion -> world.space.motions.set(being.row(), motion));
            world.space.motions.isSneaking[being.row()] = sneaking.contains(being.id());
        }
    }

    /** Nothing if an edit has taken the door away. */
    private static Optional<Integer> tileOf(Point door, TileMap map) {
        boolean isDoor = map.contains(door.x(), door.y())
                && map.under(door.x(), door.y()).kind() == Tile.Kind.DOOR;
        return isDoor ? Optional.of(((int) door.y()) * map.width() + (int) door.x()) : Optional.empty();
    }

    private static Json write(SimulatedBeing being, MotionTable motions) {
        Motion motion = motions.get(being.row());
        return ExactJson.object(
                "id",
                new Entity(being.id()),
                "altitude",
                motion.altitude(),
                "fallSpeed",
                motion.fallSpeed(),
                "slideX",
                motion.slideX(),
                "slideY",
                motion.slideY(),
                "walked",
                motion.walked(),
                "obstacle",
                motion.obstacle(),
                "animation",
                motion.animation(),
                "steering",
                motion.steering(),
                "path",
                motion.path() == null ? null : motion.path().points(),
                "route",
                motion.route() == Space.Route.USUAL ? null : motion.route().name(),
                "checkedFrom",
                motion.checkedFrom(),
                "checkedTo",
                motion.checkedTo(),
                "sneaking",
                motions.isSneaking[being.row()] ? true : null);
    }

    private static Motion read(Saved saved, TileMap map) {
        return new Motion(
                saved.at("altitude").number(),
                saved.at("fallSpeed").number(),
                saved.at("slideX").number(),
                saved.at("slideY").number(),
                saved.at("walked").number(),
                saved.at("obstacle").point(),
                saved.at("animation").list(Saved::text),
                saved.at("steering").point(),
                saved.at("route")
                        .optional(route -> route.oneOf(List.of(Space.Route.values())))
                        .orElse(Space.Route.USUAL),
                TilePath.of(saved.at("path").listIfPresent(Saved::point), map).orElse(null),
                saved.at("checkedFrom").optional(Saved::integer).orElse(MotionTable.NONE),
                saved.at("checkedTo").optional(Saved::integer).orElse(MotionTable.NONE));
    }
}
