package dev.deadwood.core.species;

import dev.deadwood.core.compile.Assembly;
import dev.deadwood.core.compile.Linker;
import dev.deadwood.core.creature.Lineage;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.death.DeathConfig;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.Source;
import dev.deadwood.core.loot.LootTable;
import dev.deadwood.core.problem.Hints;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.spawn.SpawnRule;
import dev.deadwood.core.spawn.SpawnSchema;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** All of a project's creatures, items, loot tables and spawn rules, by name. Immutable. */
public record Bestiary(
        Map<String, Species> creatures,
        Map<String, ItemType> items,
        Map<String, LootTable> loot,
        Map<String, SpawnRule> rules,
        Vocabulary vocabulary) {
    public static final Bestiary EMPTY = new Bestiary(Map.of(), Map.of(), Map.of(), Map.of(), Vocabulary.EMPTY);

    /** Compiles files whose shapes have been checked. If an error is reported, the result must not be run. */
    public static Bestiary compile(Library library, Linker linker, Problems problems) {
        Function<Cursor, Assembly> assembly = file -> new Assembly(file, library, linker, problems);
        Map<String, Cursor> spawns = each(library, Shape.Text.SPAWN_NAME, problems, (name, file) -> file);
        Map<String, DeathConfig> deaths =
                each(library, Shape.Text.DEATH_NAME, problems, (name, file) -> DeathConfig.read(file, library));
        Map<String, Species> creatures = each(library, Shape.Text.CREATURE_NAME, problems, (name, file) -> {
            Lineage lineage = Lineage.of(name, library, problems);
            Species species = new Species(lineage, deaths, onSpawnOf(name, spawns), library, assembly.apply(file));
            Source death = library.shelf(Shape.Text.DEATH_NAME)
                    .sources()
                    .get(species.creature().death());
            if (death != null
                    && lineage.field(Measure.DEATH_CLIP.field(), "body").value() instanceof Json.Num clip) {
                species.death()
                        .checkClip(death.root(problems), name, clip.value().doubleValue());
            }
            return species;
        });
        return new Bestiary(
                creatures,
                each(library, Shape.Text.ITEM_NAME, problems, (name, file) -> ItemType.read(name, file, library)),
                each(
                        library,
                        Shape.Text.LOOT_NAME,
                        problems,
                        (name, file) -> new LootTable(name, file, library, assembly.apply(file))),
                each(
                        library,
                        Shape.Text.SPAWN_NAME,
                        problems,
                        (name, file) -> SpawnRule.read(name, file, library, assembly.apply(file))),
                library.vocabulary());
    }

    public Species creature(String name) {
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

    private static Map<String, Cursor> onSpawnOf(String creature, Map<String, Cursor> spawns) {
        Map<String, Cursor> trees = new TreeMap<>();
        spawns.forEach((rule, file) -> {
            if (SpawnSchema.creaturesOf(file.object()).contains(creature)) {
                trees.put(rule, SpawnSchema.ON_SPAWN.in(file));
            }
        });
        return trees;
    }

    private static <T> Map<String, T> each(
            Library library, Shape.Text kind, Problems problems, BiFunction<String, Cursor, T> reader) {
        Map<String, T> all = new LinkedHashMap<>();
        library.shelf(kind)
                .sources()
                .forEach((name, source) -> all.put(name, reader.apply(name, source.root(problems))));
        return Collections.unmodifiableMap(all);
    }
}
