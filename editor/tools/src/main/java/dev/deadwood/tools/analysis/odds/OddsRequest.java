package dev.deadwood.tools.analysis.odds;

import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What to roll, and under what conditions.
 *
 * @param file a spawn rule or a loot table
 * @param world the world whose settings hold, as JSON, with any overrides; its map and creatures play no part
 * @param victim for a loot table, the creature that drops it; empty for the first that does
 * @param killer who kills each one, for its drops; empty for nobody
 */
public record OddsRequest(SourceFile file, Json.Obj world, String victim, String killer, double looting, int seed) {
    private static final List<Field> SETTINGS = List.of(WorldSchema.DIFFICULTY, WorldSchema.DATE, WorldSchema.HOUR);

    /** Under the settings of {@code world}, and killed by the project's first player. */
    public static OddsRequest of(SourceProject project, SourceFile file, Optional<SourceFile> world) {
        Json.Obj settings = Json.Obj.EMPTY;
        for (Field field : Stream.concat(SETTINGS.stream(), Stream.of(WorldSchema.CONSTANTS))
                .toList()) {
            settings = settings.with(
                    field.name(),
                    world.map(found -> found.json().get(field.name())).orElse(null));
        }
        return new OddsRequest(
                file,
                settings,
                "",
                project.creatures().values().stream()
                        .filter(creature -> creature.tags().contains(CreatureConfig.PLAYER))
                        .map(CreatureConfig::name)
                        .findFirst()
                        .orElse(""),
                0,
                0);
    }

    /** This with one of the world's settings, or one of the project's constants or formulas, set. */
    public OddsRequest setting(String name, Json value) {
        return new OddsRequest(file, placeOf(name).set(world, value), victim, killer, looting, seed);
    }

    /** Where a world's file has a setting, a constant or a formula. */
    public static Pointer placeOf(String name) {
        return settings().contains(name) ? Pointer.of(name) : Pointer.of(WorldSchema.CONSTANTS.name(), name);
    }

    public OddsRequest with(String newVictim, String newKiller, double newLooting, int newSeed) {
        return new OddsRequest(file, world, newVictim, newKiller, newLooting, newSeed);
    }

    /** The names of the settings that are a world's own. */
    public static List<String> settings() {
        return SETTINGS.stream().map(Field::name).toList();
    }
}
