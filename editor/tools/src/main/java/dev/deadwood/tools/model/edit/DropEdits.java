package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.DeathSchema;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a creature drop an item. That takes a death config, a loot table and the item, and whichever are missing are made. */
public final class DropEdits {
    private static final Pointer TABLES = Pointer.of(DeathSchema.SPAWN_LOOT.name());

    private DropEdits() {}

    /** The loot tables that are rolled when the creature dies. */
    public static List<SourceFile> tablesOf(SourceProject project, String creature) {
        return deathOf(project, creature).stream()
                .filter(death -> DeathSchema.ENABLE.flag(death.json()))
                .flatMap(death -> death.json().objects(TABLES.last()).stream())
                .filter(entry -> !Json.of(false).equals(entry.get("enable")))
                .flatMap(entry -> project.find(FileFormat.LOOT, entry.text("table")).stream())
                .toList();
    }

    /** Adds a pool that always drops one of the item. No other creature's drops change, except for those that extend this one. */
    public static SourceProject add(SourceProject project, String creature, String item) {
        SourceProject changed = project;
        if (project.find(FileFormat.ITEM, item).isEmpty()) {
            changed = NewFiles.create(changed, FileFormat.ITEM, item);
        }
        changed = withOwnDeath(changed, creature);

        Json.Obj pool = Json.Obj.EMPTY.with("entries", Json.of(List.of(Json.Obj.EMPTY.with("item", item))));
        UnaryOperator<Json.Obj> addPool = table -> Pointer.of("pools").append(table, pool);
        Optional<SourceFile> own = ownTable(changed, creature);
        if (own.isPresent()) {
            return Documents.change(changed, own.get().path(), addPool);
        }
        String name = freeName(changed, FileFormat.LOOT, Shape.Text.LOOT_NAME, creature);
        return Documents.change(
                withFile(changed, FileFormat.LOOT, name, addPool.apply(Json.Obj.EMPTY)),
                deathOf(changed, creature).orElseThrow().path(),
                json -> TABLES.append(json, Json.Obj.EMPTY.with("table", name)));
    }

    /** A death config that others use too is copied. */
    private static SourceProject withOwnDeath(SourceProject project, String creature) {
        Optional<SourceFile> death = deathOf(project, creature);
        if (death.isPresent() && death.get().source() == null) {
            throw new EditRefusedException(say("{0} cannot be read", death.get().path()));
        }
        if (death.isPresent() && !DeathSchema.ENABLE.flag(death.get().json())) {
            throw new EditRefusedException(say("The death flow is off."));
        }
        if (death.isPresent() && isOnlyFor(project, creature, death.get())) {
            return project;
        }
        String name = freeName(project, FileFormat.DEATH, Shape.Text.DEATH_NAME, creature);
        SourceProject copied = withFile(
                project,
                FileFormat.DEATH,
                name,
                death.map(SourceFile::json).orElse(Json.Obj.EMPTY).without("note"));
        return Documents.change(
                copied,
                project.find(FileFormat.CREATURE, creature).orElseThrow().path(),
                json -> json.with("death", name));
    }

    private static boolean isOnlyFor(SourceProject project, String creature, SourceFile death) {
        return !unreadableMayName(project, FileFormat.CREATURE, death.name())
                && FileUsers.dyingBy(project, death.name()).stream()
                        .allMatch(user -> project.creature(user.name())
                                .orElseThrow()
                                .kinds()
                                .contains(creature));
    }

    private static boolean unreadableMayName(SourceProject project, FileFormat kind, String name) {
        List<String> words = List.of(name.split("[^\\p{L}\\p{N}_]+", -1));
        return project.files(kind).stream()
                .anyMatch(file -> file.source() == null
                        && (file.words() == null || file.words().containsAll(words)));
    }

    /** A table of the creature's death config that nothing else rolls. */
    private static Optional<SourceFile> ownTable(SourceProject project, String creature) {
        Stream<Json.Obj> nested = project.files(FileFormat.LOOT).stream()
                .flatMap(table -> table.json().objects("pools").stream())
                .flatMap(pool -> pool.objects("entries").stream());
        Map<String, Long> uses = Stream.concat(
                        nested,
                        project.files(FileFormat.DEATH).stream()
                                .flatMap(death -> death.json().objects(TABLES.last()).stream()))
                .collect(Collectors.groupingBy(entry -> entry.text("table"), Collectors.counting()));
        return tablesOf(project, creature).stream()
                .filter(table -> table.source() != null && uses.getOrDefault(table.name(), 0L) == 1)
                .filter(table -> !unreadableMayName(project, FileFormat.DEATH, table.name()))
                .findFirst();
    }

    private static Optional<SourceFile> deathOf(SourceProject project, String creature) {
        return project.creature(creature).flatMap(config -> project.find(FileFormat.DEATH, config.death()));
    }

    /** A name that another file uses for one that is missing is not free, since that file would then use the new one. */
    private static String freeName(SourceProject project, FileFormat kind, Shape.Text sort, String base) {
        return Documents.unique(
                base,
                name -> project.files(kind).stream()
                                .anyMatch(file -> file.name().equalsIgnoreCase(name))
                        || !Mentions.of(Symbol.file(sort, name), project).isEmpty());
    }

    private static SourceProject withFile(SourceProject project, FileFormat kind, String name, Json.Obj json) {
        return project.with(SourceFile.of(NewFiles.pathFor(project, kind, name), kind, json));
    }
}
