package dev.deadwood.core.internal.creatures.config;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.problem.Message;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * All of a project's creatures, items, loot tables and spawn rules by name, with their code. Immutable.
 *
 * @param attributes those of all creatures, sorted
 * @param events what each carries, if anything
 * @param fingerprint see {@link ContentFingerprint}
 * @param tickLength the microseconds of a tick at the project's rate
 */
public record CompiledContent(
        Map<String, CompiledCreature> creatures,
        Map<String, ItemType> items,
        Map<String, LootTable> loot,
        Map<String, SpawnRule> rules,
        Map<String, ProjectileType> projectiles,
        Map<String, StatusEffect> effects,
        List<String> attributes,
        Map<String, Type> variables,
        Map<String, Optional<Type>> events,
        int fingerprint,
        long tickLength,
        Needs needs) {
    public static final CompiledContent EMPTY = new CompiledContent(
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            Map.of(),
            List.of(),
            Map.of(),
            Map.of(),
            0,
            0,
            Needs.of(List.of()));

    /**
     * What ticks must do for any of the creatures.
     *
     * @param senses whether any has sight, hearing or footsteps
     * @param items whether any reacts to seeing an item
     * @param globalInputs what their stats read that is the same for all
     */
    public record Needs(boolean senses, boolean items, List<Expression> globalInputs) {
        static Needs of(Collection<CompiledCreature> kinds) {
            Map<String, Expression> inputs = new TreeMap<>();
            kinds.forEach(kind -> inputs.putAll(kind.statsCalculator().inputs().globalInputs()));
            return new Needs(
                    kinds.stream()
                            .anyMatch(kind ->
                                    kind.senses().perceives() || kind.senses().hasFootsteps()),
                    kinds.stream().anyMatch(kind -> kind.reaction(Trigger.SEES_ITEM) != null),
                    List.copyOf(inputs.values()));
        }
    }

    /** It must not be run if the linker then has any problems. */
    public static CompiledContent link(ContentData data, ProgramLinker linker) {
        Map<String, DeathConfig> deaths = byName(data.deaths(), DeathConfig::of);
        Map<String, CompiledCreature> creatures = byName(
                data.creatures(),
                row -> new CompiledCreature(
                        row, requireNonNull(deaths.get(row.text(CreatureSchema.DEATH))), data, linker));
        return new CompiledContent(
                creatures,
                byName(data.items(), ItemSchema::of),
                byName(data.loot(), row -> new LootTable(row, linker)),
                byName(data.spawns(), row -> SpawnRule.of(row, linker)),
                byName(data.projectiles(), row -> ProjectileType.of(row, linker)),
                byName(data.effects(), row -> StatusEffect.of(row, linker)),
                data.attributes(),
                data.variables(),
                Map.copyOf(data.events()),
                data.fingerprint(),
                Time.micros(1.0 / data.tickRate()),
                Needs.of(creatures.values()));
    }

    public CompiledCreature creature(String name) {
        return named(creatures, name, "creature");
    }

    public ItemType item(String name) {
        return named(items, name, "item");
    }

    public LootTable table(String name) {
        return named(loot, name, "loot table");
    }

    public SpawnRule rule(String name) {
        return named(rules, name, "spawn rule");
    }

    public ProjectileType projectile(String name) {
        return named(projectiles, name, "projectile");
    }

    public StatusEffect effect(String name) {
        return named(effects, name, "effect");
    }

    private static <T> T named(Map<String, T> all, String name, String what) {
        T found = all.get(name);
        if (found == null) {
            throw new IllegalArgumentException("There is no " + what + " named `" + name + "`. "
                    + Hints.didYouMean(name, all.keySet())
                            .map(Message::toString)
                            .orElse(""));
        }
        return found;
    }

    private static <T> Map<String, T> byName(List<Row> rows, Function<Row, T> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        rows.forEach(row -> all.put(row.name(), reader.apply(row)));
        return Collections.unmodifiableMap(all);
    }
}
