package dev.deadwood.tools.exchange.minecraft;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.ExpressionObserver;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.config.ContentCompiler;
import dev.deadwood.core.internal.creatures.config.ContentData;
import dev.deadwood.core.internal.creatures.config.CreatureConfig;
import dev.deadwood.core.internal.creatures.config.DeathSpawn;
import dev.deadwood.core.internal.creatures.config.LootTable;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.disk.FileNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Loot tables as a data pack, which also makes each creature that has a Minecraft id drop its own. */
public final class MinecraftExport {

    private static final String NAMESPACE = "deadwood";
    private static final Pattern ID = Pattern.compile(
            "(?![^:]*\\.\\.)([a-z0-9_][a-z0-9_.-]*):([a-z0-9_][a-z0-9_.-]*(?:/[a-z0-9_][a-z0-9_.-]*)*)");

    /** Minecraft adds a pool's weights up in an int. */
    private static final double MOST_WEIGHT = 1e9;

    private final CompiledContent content;
    private final MinecraftVersion version;
    private final Map<String, String> files = new TreeMap<>();

    /** What each loot table is called there. */
    private final Map<String, String> ids = new HashMap<>();

    private MinecraftExport(CompiledContent content, MinecraftVersion version) {
        this.version = version;
        this.content = content;
    }

    public static Map<String, String> export(SourceProject project, MinecraftVersion version, Problems notes) {
        Library library = project.library();
        ContentData data =
                new ContentCompiler(library, ExpressionObserver.NONE, new Problems()).content(project.tickRate());
        MinecraftExport pack =
                new MinecraftExport(CompiledContent.link(data, new ProgramLinker(Linker.NONE, Linker.NONE)), version);
        pack.write(
                "pack.mcmeta",
                Json.Obj.EMPTY.with(
                        "pack", version.packFormat.with("description", "Deadwood loot for Minecraft " + version)));
        FileNames names = new FileNames();
        Map<String, String> paths = new HashMap<>();
        Map<String, Source> tables = library.shelf(Shape.Text.LOOT_NAME).sources();
        tables.forEach((name, source) -> {
            String path = names.take(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_-]", "_"));
            paths.put(name, path);
            pack.ids.put(name, NAMESPACE + ":" + path);
            if (!path.equals(name)) {
                source.root(notes)
                        .warning(
                                say("`{0}` is written as `{1}`.", name, path),
                                say("The target does not allow that name."));
            }
        });
        tables.forEach((name, source) -> pack.table(
                NAMESPACE, requireNonNull(paths.get(name)), pack.pools(pack.content.table(name), source.root(notes))));
        pack.drops(library, notes);
        return pack.files;
    }

    /** Replaces the game's own table for each creature that drops any. */
    private void drops(Library library, Problems notes) {
        Map<String, List<Json>> byId = new HashMap<>();
        library.shelf(Shape.Text.CREATURE_NAME).sources().forEach((name, source) -> {
            CompiledCreature compiledCreature = content.creature(name);
            List<Json> pools = compiledCreature.death().spawnsAfter(false).stream()
                    .filter(entry -> entry.kind() == DeathSpawn.Kind.LOOT)
                    .<Json>map(entry -> NestedTables.once(List.of(reference(entry.what()))))
                    .toList();
            Matcher id = ID.matcher(compiledCreature.creature().id());
            if (pools.isEmpty()) {
                return;
            }
            if (id.matches() && byId.computeIfAbsent(id.group(), first -> pools).equals(pools)) {
                table(id.group(1), "entities/" + id.group(2), pools);
            } else {
                source.root(notes)
                        .at("id")
                        .warning(
                                say("No mob will drop the loot of `{0}`.", name),
                                say("Give it a Minecraft id of its own, such as minecraft:zombie."));
            }
        });
    }

    private List<Json> pools(LootTable table, Cursor file) {
        Object nothing = 0.0;
        if (!nothing.equals(table.experience().constant())) {
            file.at("experience")
                    .warning(
                            say("Experience is not exported: a loot table cannot give it."),
                            say("The mob drops the game's own amount."));
        }
        if (GearSlot.ALL.stream()
                .anyMatch(slot -> !nothing.equals(table.chance(slot).constant()))) {
            file.at("equipmentChance")
                    .warning(
                            say("The chances of equipment are not exported: a loot table cannot set them."),
                            say("Set them in the mob's own data."));
        }
        List<Json> pools = new ArrayList<>();
        for (int i = 0; i < table.pools().size(); i++) {
            Cursor at = file.at("pools").items().get(i);
            try {
                if (table.pools().get(i).entries().stream().anyMatch(entry -> entry.weight() > 0)) {
                    pools.add(pool(table.pools().get(i), at));
                }
            } catch (UnsupportedLootException part) {
                part.at.warning(
                        say(
                                "The pool `{0}` is left out: Minecraft cannot express {1}.",
                                at.at("name").isPresent() ? at.at("name").text() : i + 1,
                                String.valueOf(part.at.value())),
                        say(
                                "Use plain numbers, randomInt, chance, byPlayer, looting and self.burning, and ids such as minecraft:carrot."));
            }
        }
        return pools;
    }

    private Json pool(LootTable.Pool pool, Cursor at) {
        List<Json> conditions = new ArrayList<>();
        if (pool.killedByPlayer()) {
            conditions.add(Predicates.condition("killed_by_player"));
        }
        if (!pool.killer().isEmpty()) {
            conditions.add(killer(pool.killer(), at.at("killer")));
        }
        if (pool.minLooting() > 0) {
            conditions.add(Predicates.looting(pool.minLooting()));
        }
        conditions.addAll(when(pool.when(), at));
        if (!Objects.equals(pool.chance().constant(), 1.0)) {
            conditions.add(Predicates.chance(pool.chance().op(), at.at("chance")));
        }
        double scale = scale(pool, at);
        List<Json.Obj> entries = IntStream.range(0, pool.entries().size())
                .filter(i -> pool.entries().get(i).weight() > 0)
                .mapToObj(i -> entry(
                        pool.entries().get(i), scale, at.at("entries").items().get(i)))
                .toList();
        if (!pool.unique()) {
            return guarded(NestedTables.once(entries), conditions)
                    .with("rolls", Predicates.count(pool.rolls().op(), at.at("rolls")));
        }
        if (!(pool.rolls().constant() instanceof Double rolls)
                || !NestedTables.canDraw(entries.size(), rolls.intValue())) {
            throw new UnsupportedLootException(at.at("unique"));
        }
        return guarded(NestedTables.withoutRepeats(entries, rolls.intValue()), conditions);
    }

    private Json.Obj reference(String table) {
        return Predicates.typed("loot_table").with("value", requireNonNull(ids.get(table)));
    }

    /** The power of ten that makes the weights whole, as Minecraft's must be. */
    private static double scale(LootTable.Pool pool, Cursor at) {
        double exact = Math.pow(
                10,
                pool.entries().stream()
                        .mapToInt(entry -> Json.of(entry.weight()).value().scale())
                        .reduce(0, Math::max));
        double most = MOST_WEIGHT
                / pool.entries().stream().mapToDouble(LootTable.Entry::weight).sum();
        if (exact > most) {
            at.at("entries").warning(say("These weights are rounded to whole numbers."), say("Use fewer decimals."));
        }
        return Math.min(exact, most);
    }

    private Json.Obj entry(LootTable.Entry entry, double scale, Cursor at) {
        Json.Obj json = guarded(Predicates.typed(entry.item().isEmpty() ? "empty" : "item"), when(entry.when(), at))
                .with("weight", Math.max(1, Math.rint(entry.weight() * scale)));
        if (entry.item().isEmpty() && entry.table().isEmpty()) {
            return json;
        }
        Json count = Predicates.count(entry.min().op(), at.at("min"));
        if (entry.max().isPresent()) {
            if (!(entry.min().constant() instanceof Double min
                    && entry.max().get().constant() instanceof Double max)) {
                throw new UnsupportedLootException(at.at("max"));
            }
            count = Predicates.between(min, max);
        }
        if (!entry.table().isEmpty()) {
            Json.Obj inner = reference(entry.table());
            Json.Obj rolled = count.equals(Json.of(1))
                    ? inner
                    : NestedTables.inline(
                            List.of(NestedTables.once(List.of(inner)).with("rolls", count)));
            return rolled.with("weight", json.get("weight")).with("conditions", json.get("conditions"));
        }
        return json.with("name", id(content.item(entry.item()).id(), at.at("item")))
                .with(
                        "functions",
                        count.equals(Json.of(1))
                                ? null
                                : Json.of(List.of(Json.Obj.EMPTY
                                        .with("function", "minecraft:set_count")
                                        .with("count", count))));
    }

    /** The game tells killers apart only by their ids, so no other kind may share one. */
    private Json killer(String kind, Cursor at) {
        Map<Boolean, Set<String>> byKind = content.creatures().values().stream()
                .map(CompiledCreature::creature)
                .collect(Collectors.partitioningBy(
                        creature -> creature.kinds().contains(kind),
                        Collectors.mapping(CreatureConfig::id, Collectors.toCollection(TreeSet::new))));
        Set<String> wanted = requireNonNull(byKind.get(true));
        if (!Collections.disjoint(wanted, requireNonNull(byKind.get(false)))) {
            throw new UnsupportedLootException(at);
        }
        return Predicates.condition("any_of")
                .with(
                        "terms",
                        Json.of(wanted.stream()
                                .map(each -> Predicates.entity(
                                        "attacker", Json.Obj.EMPTY.with(version.entityType, id(each, at))))
                                .toList()));
    }

    /** An id with no namespace is the game's own, if the game has it. One that it lacks makes it refuse the whole table. */
    private static String id(String given, Cursor at) {
        String id = given.contains(":") ? given : "minecraft:" + given;
        if (!ID.matcher(id).matches()) {
            throw new UnsupportedLootException(at);
        }
        if (!id.equals(given)) {
            at.warning(
                    say("`{0}` is written as `{1}`.", given, id),
                    say("If Minecraft has no such thing, it refuses the table. Give the file an id."));
        }
        return id;
    }

    private List<Json> when(Expression test, Cursor owner) {
        return Objects.equals(test.constant(), true)
                ? List.of()
                : List.of(Predicates.when(test.op(), owner.at("when"), version));
    }

    private static Json.Obj guarded(Json.Obj json, List<Json> conditions) {
        return json.with("conditions", conditions.isEmpty() ? null : Json.of(conditions));
    }

    private void table(String namespace, String path, List<Json> pools) {
        write(
                "data/" + namespace + "/loot_table/" + path + ".json",
                Predicates.typed("entity").with("pools", Json.of(pools)));
    }

    private void write(String path, Json json) {
        files.put(path, JsonWriter.canonical(json, KeyOrder.SORTED));
    }
}
