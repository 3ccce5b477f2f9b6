package dev.deadwood.core.internal.creatures.config;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.compile.Linker;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** All of a project's creatures, items, loot tables and spawn rules, by name. Immutable. */
public record CompiledContent(
        Map<String, CompiledCreature> creatures,
        Map<String, ItemType> items,
        Map<String, LootTable> loot,
        Map<String, SpawnRule> rules,
        Vocabulary vocabulary) {
    public static final CompiledContent EMPTY =
            new CompiledContent(Map.of(), Map.of(), Map.of(), Map.of(), Vocabulary.EMPTY);

    /** Compiles files whose shapes have been checked. If an error is reported, the result must not be run. */
    public static CompiledContent compile(Library library, Linker linker, Problems problems) {
        Function<Cursor, ProgramBuilder> builder = file -> new ProgramBuilder(file, library, linker, problems);
        Map<String, Cursor> spawns = each(library, Shape.Text.SPAWN_NAME, problems, (name, file) -> file);
        Map<String, DeathConfig> deaths =
                each(library, Shape.Text.DEATH_NAME, problems, (name, file) -> DeathConfig.read(file, library));
        Map<String, CompiledCreature> creatures = each(library, Shape.Text.CREATURE_NAME, problems, (name, file) -> {
            Inheritance inheritance = Inheritance.of(name, library, problems);
            CompiledCreature compiledCreature =
                    new CompiledCreature(inheritance, deaths, onSpawnOf(name, spawns), library, builder.apply(file));
            Source death = library.shelf(Shape.Text.DEATH_NAME)
                    .sources()
                    .get(compiledCreature.creature().death());
            if (death != null
                    && inheritance
                                    .field(MeasureFields.of(Measure.DEATH_CLIP), "body")
                                    .value()
                            instanceof Json.Num clip) {
                compiledCreature
                        .death()
                        .checkClip(death.root(problems), name, clip.value().doubleValue());
            }
            return compiledCreature;
        });
        return new CompiledContent(
                creatures,
                each(library, Shape.Text.ITEM_NAME, problems, (name, file) -> ItemSchema.read(name, file, library)),
                each(
                        library,
                        Shape.Text.LOOT_NAME,
                        problems,
                        (name, file) -> new LootTable(name, file, library, builder.apply(file))),
                each(
                        library,
                        Shape.Text.SPAWN_NAME,
                        problems,
                        (name, file) -> SpawnRule.read(name, file, library, builder.apply(file))),
                library.vocabulary());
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
