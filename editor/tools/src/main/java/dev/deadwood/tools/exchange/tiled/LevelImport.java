package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.asset.Scenery;
import dev.deadwood.tools.model.disk.FileNames;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.terrain.TileMap;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A Tiled map that has been read, and can be made into the world of its name. The world keeps a record of what the import
 * brought, by which the next one tells Tiled's changes from those made here.
 */
public final class LevelImport {
    /** The endings of Tiled's maps. Older versions also save them as {@code .json}. */
    public static final List<String> ENDINGS = List.of("tmx", "tmj");

    private final Path source;
    private final TiledMap map;
    private final SourceProject project;
    private final String worldName;
    private final Optional<SourceFile> existing;
    private final Json.Obj own;
    private final Json.Obj earlier;
    private final CreatureClasses classes;
    private final MapPictures pictures;
    private final Optional<Json.Obj> scenery;
    private final Problems readingNotes = new Problems();

    /**
     * What an import would write.
     *
     * @param pictures the bytes of those that are copied into the project, by path
     * @param notes what was left out, moved or overridden
     */
    public record Result(SourceFile world, Map<String, byte[]> pictures, List<Problem> notes) {}

    /**
     * The map by itself, to look at before it is imported.
     *
     * @param entries its creatures, places and routes, as a world lists them
     */
    public record Preview(TileMap terrain, Json.Obj entries) {}

    /** Reads a map for the project in {@code folder}, or throws a {@link ProblemException}. It writes nothing. */
    public LevelImport(Path source, SourceProject project, Path folder) {
        this.source = source;
        this.project = project;
        map = MapFileReader.read(source);
        refuseUnreadableCreatures();
        worldName = FileNames.safe(FileNames.stemOf(source));
        existing = project.files(WorldSchema.KIND).stream()
                .filter(world -> world.name().equalsIgnoreCase(worldName))
                .min(Comparator.comparing(world -> !world.name().equals(worldName)));
        existing.ifPresent(LevelImport::refuseIfUnreadable);
        own = existing.map(SourceFile::json)
                .filter(json -> json.get(WorldSchema.TILED.name()) != null)
                .orElse(Json.Obj.EMPTY);
        earlier = own.object(WorldSchema.TILED.name());
        classes = new CreatureClasses(project, earlier, own);
        readingNotes.addAll(map.notes());
        pictures = new MapPictures(folder, worldName, earlier.object("pictures"), readingNotes);
        scenery = SceneryWriter.write(
                map, pictures, object -> classes.find(object.className()).isEmpty(), readingNotes);
    }

    /** Whether a file is a Tiled map, by its ending or, for {@code .json}, by what it holds. */
    public static boolean isMap(Path file) {
        String ending = FileNames.endingOf(file);
        return ENDINGS.contains(ending) || (ending.equals("json") && JsonElements.isMap(ForeignFiles.read(file)));
    }

    public String worldName() {
        return worldName;
    }

    /** Whether the world came from an earlier import, so that this one updates it. */
    public boolean isUpdate() {
        return !own.members().isEmpty();
    }

    /** The path of a world of the same name that did not come from Tiled, and would be lost. */
    public Optional<String> replaced() {
        return isUpdate() ? Optional.empty() : existing.map(SourceFile::path);
    }

    /** The layers that can give terrain, from the bottom up, each with what was chosen for it last time, or else what its name says. */
    public Map<String, Terrain> layers() {
        Map<String, Terrain> layers = new LinkedHashMap<>();
        Json.Obj remembered = earlier.object("layers");
        for (TiledLayer layer : map.layers()) {
            if (layer.image().isEmpty()) {
                layers.put(
                        layer.name(),
                        remembered.get(layer.name()) == null
                                ? layer.terrain()
                                : Terrain.of(remembered.text(layer.name())));
            }
        }
        return layers;
    }

    /** The map's scenery, drawn from its pictures where they are now. */
    public Optional<Scenery> scenery() {
        return scenery.map(json -> Scenery.of(json, pictures::at)).filter(Scenery::isVisible);
    }

    /** What a terrain of each layer makes of the map. It may throw as {@link #plan} does. */
    public Preview preview(Map<String, Terrain> chosen) {
        Problems ignored = new Problems();
        return new Preview(
                TerrainBuilder.build(map, chosen, classes, ignored).toMap(),
                ObjectEntries.of(map, chosen, project, classes, ignored));
    }

    /** Computes the world for a terrain of each layer, or throws a {@link ProblemException}. */
    public Result plan(Map<String, Terrain> chosen) {
        Problems notes = new Problems();
        notes.addAll(readingNotes.list());
        noteLostLayers(notes);
        TerrainGrid terrain = TerrainBuilder.build(map, chosen, classes, notes);
        TileMap tiles = terrain.toMap();
        Json.Obj entries = WorldPositions.ontoOpenGround(
                ObjectEntries.of(map, chosen, project, classes, notes), tiles, project.library(), map.place(), notes);
        Json.Obj world = isUpdate() ? update(terrain, entries, notes) : terrain.writeInto(entries);
        SourceFile file = SourceFile.of(
                existing.map(SourceFile::path).orElseGet(() -> NewFiles.pathFor(project, WorldSchema.KIND, worldName)),
                WorldSchema.KIND,
                world.with(ScenerySchema.SCENERY.name(), scenery.orElse(null))
                        .with(WorldSchema.TILED.name(), record(chosen, terrain, entries)));
        refuseIfTooLarge(file);
        return new Result(file, Collections.unmodifiableMap(pictures.copies), notes.list());
    }

    private Json.Obj update(TerrainGrid terrain, Json.Obj entries, Problems notes) {
        Point corner = Positions.read(earlier.get("corner")).orElse(new Point(0, 0));
        TileEdits.Cell shift = new TileEdits.Cell((int) corner.x() - map.bounds().x, (int) corner.y() - map.bounds().y);
        boolean moves = shift.x() != 0 || shift.y() != 0;
        Json.Obj world = new EntryMerge(map.place(), notes)
                .apply(
                        moves ? WorldPositions.shifted(own, shift, project, classes) : own,
                        moves ? WorldPositions.shifted(earlier, shift, project, classes) : earlier,
                        entries);
        world = EntryMerge.changeEach(
                world, "creatures", entry -> entry.with("creature", classes.current(entry.text("creature"))));
        TerrainGrid merged = TerrainMerge.apply(
                TerrainGrid.read(own), TerrainGrid.read(earlier), terrain, shift, map.place(), notes);
        return WorldPositions.ontoOpenGround(
                merged.writeInto(world), merged.toMap(), project.library(), map.place(), notes);
    }

    private Json.Obj record(Map<String, Terrain> chosen, TerrainGrid terrain, Json.Obj entries) {
        Map<String, Json> choices = new HashMap<>();
        for (TiledLayer layer : map.layers()) {
            Terrain choice = chosen.getOrDefault(layer.name(), Terrain.NONE);
            if (choice != layer.terrain() && layer.image().isEmpty()) {
                choices.put(layer.name(), Json.of(choice.toString()));
            }
        }
        return terrain.writeInto(entries)
                .with("map", FileNames.nameOf(source))
                .with("corner", Positions.write(new Point(map.bounds().x, map.bounds().y)))
                .with("layers", new Json.Obj(choices))
                .with("pictures", new Json.Obj(pictures.hashes));
    }

    private void noteLostLayers(Problems notes) {
        Set<String> present = layers().keySet();
        Json.Obj remembered = earlier.object("layers");
        for (String name : remembered.members().keySet()) {
            if (!present.contains(name) && Terrain.of(remembered.text(name)) != Terrain.NONE) {
                notes.add(Problem.warning(
                        map.place(),
                        say("The layer `{0}` gave terrain last time, but the map no longer has it.", name),
                        say("If it was renamed, choose it again.")));
            }
        }
    }

    /** Replacing a world that is only in a merge conflict, or from a later version, would lose all that was added to it. */
    private static void refuseIfUnreadable(SourceFile world) {
        if (world.source() == null) {
            throw new ProblemException(world.problems());
        }
    }

    /** Without these files, a creature's objects would be taken for places, and its properties dropped. */
    private void refuseUnreadableCreatures() {
        Problems unreadable = new Problems();
        if (map.layers().stream().anyMatch(layer -> !layer.objects().isEmpty())) {
            Stream.of(FileFormat.CREATURE, FileFormat.TREE)
                    .flatMap(kind -> project.files(kind).stream())
                    .forEach(file -> unreadable.addAll(file.problems()));
        }
        unreadable.throwIfErrors();
    }

    private void refuseIfTooLarge(SourceFile world) {
        byte[] bytes = world.canonicalBytes();
        if (bytes.length > SourceFile.MAX_BYTES
                || SourceFile.read(world.path(), world.kind(), bytes).source() == null) {
            throw ForeignFiles.refusal(
                    map.place(),
                    say("The world would be too large for one file."),
                    say("Merge layers, or split the map."));
        }
    }
}
