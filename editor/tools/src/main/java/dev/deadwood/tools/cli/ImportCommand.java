package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.exchange.tiled.LevelImport;
import dev.deadwood.tools.exchange.tiled.Terrain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood import}, which adds another tool's maps or trees to a project. */
@Command(
        name = "import",
        description =
                "Adds a Tiled map, or the trees of BehaviorTree.CPP, Groot2, gdx-ai or either behavior3editor, to a project.")
final class ImportCommand extends BaseCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A .tmx, .tmj, .xml, .btproj, .tree, .btree, .b3, .b3-setting or .json file.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--into",
            paramLabel = "PROJECT",
            required = true,
            description = "The project's folder. It is made if need be.")
    private Path folder = Path.of("");

    @Option(
            names = "--force",
            description =
                    "Replace files that the project already has. A world from an earlier import is updated without it.")
    private boolean force;

    @Option(
            names = "--terrain",
            paramLabel = "LAYER=KIND",
            description = "Makes a layer of a map wall, fence, water, door, ground or none. The world remembers it.")
    private Map<String, String> terrains = new LinkedHashMap<>();

    @Override
    public Integer call() {
        sources.forEach(this::existing);
        List<SourceFile> start = ProjectFolder.isProject(folder)
                ? List.of()
                : List.of(SourceFile.of(FileFormat.SETTINGS.suffix(), FileFormat.SETTINGS, Json.Obj.EMPTY));
        SourceProject project = SourceProject.of(
                Stream.concat(start.stream(), ProjectFolder.readAny(folder, ProjectCheck.KINDS).stream())
                        .toList());
        Map<String, byte[]> pictures = new TreeMap<>();
        Import planned = plan(project, pictures);
        if (!force && !planned.replaced().isEmpty()) {
            err().println("Nothing was imported: " + folder + " already has " + String.join(", ", planned.replaced())
                    + ". Add --force to replace them.");
            return PROBLEMS;
        }
        Optional<String> newer = planned.replaced().stream()
                .filter(path -> project.file(path).orElseThrow().isFromNewerVersion())
                .findFirst();
        if (newer.isPresent()) {
            err().println("Nothing was imported: " + newer.get() + " is from a newer Deadwood.");
            return PROBLEMS;
        }
        Map<Path, byte[]> files = new LinkedHashMap<>();
        pictures.forEach((path, bytes) -> files.put(ProjectFolder.resolve(folder, path), bytes));
        Stream.concat(start.stream(), planned.files().stream())
                .forEach(file -> files.put(ProjectFolder.resolve(folder, file.path()), file.canonicalBytes()));
        try {
            AtomicFile.writeAll(files);
        } catch (IOException failure) {
            err().println(folder + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
        print(planned.notes(), out());
        out().println("Wrote " + count(files.size(), "file") + " to " + folder + ", with "
                + count(planned.notes().size(), "warning"));
        if (planned.todoCount() > 0) {
            out().println(count(planned.todoCount(), "node") + " could not be fully translated. `deadwood check "
                    + folder + "` lists what is left to do.");
        }
        return FINE;
    }

    /** Trees come first, and then each map. The maps' pictures are added to {@code pictures}. */
    private Import plan(SourceProject project, Map<String, byte[]> pictures) {
        List<Path> maps = sources.stream().distinct().filter(LevelImport::isMap).toList();
        List<Path> others =
                sources.stream().filter(source -> !maps.contains(source)).toList();
        Import trees = others.isEmpty() ? new Import(List.of(), List.of(), List.of()) : Import.of(others, project);
        List<SourceFile> files = new ArrayList<>(trees.files());
        List<String> replaced = new ArrayList<>(trees.replaced());
        List<Problem> notes = new ArrayList<>(trees.report());
        Set<String> worlds = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> layerNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Path map : maps) {
            LevelImport level = new LevelImport(map, trees.applyTo(project), folder);
            if (!worlds.add(level.worldName())) {
                throw wrongCall("Two of these maps would both make the world " + level.worldName() + ". Rename one.");
            }
            layerNames.addAll(level.layers().keySet());
            LevelImport.Result result = level.plan(chosenFor(level));
            files.add(result.world());
            level.replaced().ifPresent(replaced::add);
            notes.addAll(result.notes());
            pictures.putAll(result.pictures());
        }
        for (String layer : terrains.keySet()) {
            if (!layerNames.contains(layer)) {
                throw wrongCall("There is no layer named " + layer + ". "
                        + Hints.choose(layer, layerNames, say("A layer in a group is named GROUP/LAYER.")));
            }
        }
        return new Import(files, replaced, notes);
    }

    private Map<String, Terrain> chosenFor(LevelImport level) {
        Map<String, Terrain> chosen = level.layers();
        terrains.forEach((name, kind) -> {
            Terrain terrain = Stream.of(Terrain.values())
                    .filter(each -> each.toString().equalsIgnoreCase(kind))
                    .findFirst()
                    .orElseThrow(
                            () -> wrongCall("--terrain takes one of " + List.of(Terrain.values()) + ", not " + kind));
            chosen.replaceAll((layer, before) -> layer.equalsIgnoreCase(name) ? terrain : before);
        });
        return chosen;
    }
}
