package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.analysis.schema.JsonSchemas;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deadwood schema}, which writes JSON Schemas for text editors. */
@Command(
        name = "schema",
        description = "Writes JSON Schemas to a project's .schemas folder, for completion in text editors.")
final class SchemaCommand extends BaseCommand {
    private static final String FOLDER = ".schemas";

    @Parameters(paramLabel = "PROJECT", description = "The project's folder. Its own node types are included.")
    private Path project = Path.of("");

    @Override
    public Integer call() {
        Path folder = projectFolder(project);
        Path settings = folder.resolve(".vscode/settings.json");
        boolean hasSettings = Files.exists(settings);
        Map<Path, byte[]> files = new LinkedHashMap<>();
        JsonSchemas.of(ProjectCheck.load(folder).library().vocabulary())
                .forEach((name, text) ->
                        files.put(folder.resolve(FOLDER).resolve(name), text.getBytes(StandardCharsets.UTF_8)));
        String report = "Wrote " + count(files.size(), "schema") + " to " + folder.resolve(FOLDER);
        if (!hasSettings) {
            files.put(settings, mapping().getBytes(StandardCharsets.UTF_8));
        }
        try {
            AtomicFile.writeAll(files);
        } catch (IOException failure) {
            err().println(folder + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
        out().println(report
                + (hasSettings
                        ? ". " + settings + " was left alone; it needs:\n"
                                + mapping().strip()
                        : ", and " + settings));
        return FINE;
    }

    /** What tells Visual Studio Code which files each schema is for. */
    private static String mapping() {
        return JsonWriter.canonical(
                Json.Obj.EMPTY.with(
                        "json.schemas",
                        Json.of(ProjectCheck.KINDS.stream()
                                .map(kind -> Json.Obj.EMPTY
                                        .with("url", "./" + FOLDER + "/" + JsonSchemas.fileOf(kind))
                                        .with(
                                                "fileMatch",
                                                Json.of(List.of(
                                                        Json.of(kind.suffix().replaceFirst("^\\.", "*."))))))
                                .toList())),
                KeyOrder.SORTED);
    }
}
