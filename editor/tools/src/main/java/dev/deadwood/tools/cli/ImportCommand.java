package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Import;
import dev.deadwood.tools.model.disk.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood import}, which adds another tool's trees to a project. */
@Command(
        name = "import",
        description = "Adds the trees of BehaviorTree.CPP, Groot2 or behavior3editor files to a project.")
final class ImportCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "An .xml, .btproj, .b3 or .json file.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--into",
            paramLabel = "PROJECT",
            required = true,
            description = "The project's folder. It is made if need be.")
    private Path folder = Path.of("");

    @Option(names = "--force", description = "Replace files that the project already has.")
    private boolean force;

    @Override
    public Integer call() {
        sources.forEach(this::existing);
        List<SourceFile> start = ProjectFolder.isProject(folder)
                ? List.of()
                : List.of(SourceFile.of(FileFormat.SETTINGS.suffix(), FileFormat.SETTINGS, Json.Obj.EMPTY));
        SourceProject project = SourceProject.of(
                Stream.concat(start.stream(), ProjectFolder.readAny(folder, ProjectCheck.KINDS).stream())
                        .toList());
        Import planned = Import.of(sources, project);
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
        return FINE;
    }
}
