package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.row.Row;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * All of a project's configs, compiled to rows. A bundle holds this, and {@link CompiledContent} gives it code.
 *
 * @param fingerprint see {@link ContentFingerprint}
 * @param attributes those of all creatures, sorted
 * @param variables those of all creatures
 * @param events what each carries, if anything
 * @param deaths one with an empty name is the default
 */
public record ContentData(
        int tickRate,
        int fingerprint,
        List<String> attributes,
        SortedMap<String, Type> variables,
        SortedMap<String, Optional<Type>> events,
        List<Row> creatures,
        List<Row> deaths,
        List<Row> items,
        List<Row> loot,
        List<Row> spawns,
        List<Row> projectiles,
        List<Row> effects) {}
