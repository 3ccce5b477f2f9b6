package dev.deadwood.tools.model.workingcopy;

import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** A copy of a working copy's unsaved work, kept outside the project so that it outlives a killed process. */
public final class Recovery {
    private static final String SUFFIX = ".unsaved.json";

    private final Path file;

    /** Work that an editor which is no longer running left behind. */
    public record Abandoned(Path file, Path project, Json.Obj files, FolderChange folders) {
        /** The project with that work put back. */
        public ProjectTree applyTo(ProjectTree current) {
            Map<String, SourceFile> restored = new TreeMap<>();
            current.project().files().forEach(each -> restored.put(each.path(), each));
            files.members().forEach((path, content) -> {
                FileFormat kind = FileFormat.find(path, ProjectCheck.KINDS).orElse(null);
                if (kind != null && content instanceof Json.Str text) {
                    restored.put(
                            path,
                            SourceFile.read(path, kind, Base64.getDecoder().decode(text.value())));
                } else {
                    restored.remove(path);
                }
            });
            return new ProjectTree(SourceProject.of(restored.values()), folders.applyTo(current.folders()));
        }

        /** The paths of the files and folders that were not saved. */
        public List<String> paths() {
            return Stream.concat(files.members().keySet().stream(), folders.paths())
                    .sorted()
                    .toList();
        }

        public void discard() throws IOException {
            Files.deleteIfExists(file);
        }
    }

    public Recovery(Path store) {
        file = store.resolve(UUID.randomUUID() + SUFFIX);
    }

    /** What to do to bring the copy up to date with the working copy as it is now. It may be run on any thread. */
    public Callable<Path> update(WorkingCopy workingCopy) {
        SourceProject project = workingCopy.project();
        List<String> unsaved = workingCopy.unsavedFiles();
        FolderChange folders = workingCopy.unsavedFolders();
        Json.Obj header = Json.Obj.EMPTY
                .with("project", workingCopy.folder().toString())
                .with("owner", identity(ProcessHandle.current()));
        return () -> {
            Map<String, Json> files = new TreeMap<>();
            unsaved.forEach(path -> files.put(
                    path,
                    project.file(path)
                            .map(SourceFile::source)
                            .<Json>map(source -> Json.of(Base64.getEncoder().encodeToString(source.bytes())))
                            .orElse(Json.Null.NULL)));
            if (files.isEmpty() && folders.isEmpty()) {
                discard();
            } else {
                AtomicFile.write(
                        file,
                        header.with("files", new Json.Obj(files))
                                .with("folders", folders.toJson())
                                .toString()
                                .getBytes(StandardCharsets.UTF_8));
            }
            return file;
        };
    }

    public void discard() throws IOException {
        Files.deleteIfExists(file);
    }

    public static List<Abandoned> abandoned(Path store) {
        try (Stream<Path> files = Files.list(store)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .flatMap(file -> read(file).stream())
                    .toList();
        } catch (IOException nothingWasEverKept) {
            return List.of();
        }
    }

    private static Optional<Abandoned> read(Path file) {
        try {
            Json.Obj json =
                    Source.read(file.toString(), Files.readAllBytes(file)).json();
            boolean live = ProcessHandle.allProcesses()
                    .anyMatch(process -> identity(process).equals(json.text("owner")));
            return live
                    ? Optional.empty()
                    : Optional.of(new Abandoned(
                            file,
                            Path.of(json.text("project")),
                            json.object("files"),
                            FolderChange.fromJson(json.object("folders"))));
        } catch (IOException | ProblemException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    /** Process ids are used again, so the start time is part of it. */
    private static String identity(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().map(Object::toString).orElse("");
    }
}
