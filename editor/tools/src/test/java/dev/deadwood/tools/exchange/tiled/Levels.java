package dev.deadwood.tools.exchange.tiled;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Imports maps into a copy of the patrol sample, as the editor and the command line do. */
final class Levels {
    /** Maps that were saved by Tiled 1.8. */
    static final Path SAVED = Path.of("src/test/resources/tiled");

    final Path folder;
    SourceProject project = Samples.load("patrol");
    SourceFile world;
    List<Problem> notes;

    private final Path home;

    Levels(Path home) {
        this.home = home;
        folder = home.resolve("project");
    }

    /** A map of 4 by 3 tiles of 10 pixels. */
    static String map(String content) {
        return "<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>" + content
                + "</map>";
    }

    static String layer(String name, String tiles) {
        return "<layer name='" + name + "' visible='0'><data encoding='csv'>"
                + String.join(",", tiles.replace(" ", "").split("")) + "</data></layer>";
    }

    static String objects(String... objects) {
        return "<objectgroup name='things'>" + String.join("", objects) + "</objectgroup>";
    }

    void importText(String tmx) throws IOException {
        importFile(Files.writeString(home.resolve("level.tmx"), tmx), Map.of());
    }

    void importFile(Path map, Map<String, Terrain> choices) throws IOException {
        LevelImport level = new LevelImport(map, project, folder);
        Map<String, Terrain> chosen = level.layers();
        chosen.putAll(choices);
        LevelImport.Result result = level.plan(chosen);
        for (Map.Entry<String, byte[]> picture : result.pictures().entrySet()) {
            AtomicFile.write(folder.resolve(picture.getKey()), picture.getValue());
        }
        world = SourceFile.read(
                result.world().path(), WorldSchema.KIND, result.world().canonicalBytes());
        project = project.with(world);
        notes = result.notes();
    }

    /** Sets a value of the world, as a designer does in the editor. */
    void set(String pointer, String json) {
        project = Documents.change(
                project,
                world.path(),
                old -> Pointer.parse(pointer).set(old, json == null ? null : JsonReader.parse(json.replace('`', '"'))));
    }

    String get(String pointer) {
        return String.valueOf(Pointer.parse(pointer).get(world.json())).replace('"', '`');
    }

    WorldPlan plan() {
        return World.plan(project, world);
    }

    /** A character for each tile's kind, with a space between rows. */
    String terrain() {
        TileMap map = plan().map();
        return IntStream.range(0, map.height())
                .mapToObj(y -> IntStream.range(0, map.width())
                        .mapToObj(x -> symbolOf(map.at(x, y)))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    private static String symbolOf(Tile tile) {
        return switch (tile.kind()) {
            case GROUND -> ".";
            case WALL -> tile.low() ? "-" : "#";
            case WATER -> "~";
            case DOOR -> "+";
        };
    }
}
