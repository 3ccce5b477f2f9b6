package dev.deadwood.debug.internal;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The file {@code sources.json}: the files that a game runs, from which a debugger draws its trees. The team's notes are left out. */
public final class Sources {
    public static final String FILE = "sources.json";

    private static final String START = "{\"deadwood\":\"sources\"";

    private Sources() {}

    /** Those of the files that a game reads, as the text of that file. */
    public static String write(Collection<SourceFile> files) {
        return write(files, List.of());
    }

    /** As above, for the preview, which runs trees in place of these node types. */
    public static String write(Collection<SourceFile> files, List<String> standIns) {
        Map<String, Json> byPath = new TreeMap<>();
        for (SourceFile file : files) {
            if (FileFormat.CORE.contains(file.kind()) && file.source() != null) {
                byPath.put(file.path(), withoutNotes(file.json(), file.kind().schema()));
            }
        }
        // The library's trees may change from one version of Deadwood to the next, so those that are used go along.
        String own = JsonWriter.compact(new Json.Obj(byPath));
        for (String name : BuiltInTrees.NAMES) {
            if (own.contains(Json.of(name).toString())) {
                byPath.putIfAbsent(BuiltInTrees.pathOf(name), libraryTree(name));
            }
        }
        String types = standIns.isEmpty()
                ? ""
                : ",\"standIns\":"
                        + JsonWriter.compact(
                                Json.of(standIns.stream().map(Json::of).collect(toList())));
        return START + types + ",\"files\":" + JsonWriter.compact(new Json.Obj(byPath)) + "}\n";
    }

    /** One of the library's trees, as this version would write it. */
    public static Json libraryTree(String name) {
        return withoutNotes(requireNonNull(BuiltInTrees.find(name).orElse(null)).json(), FileFormat.TREE.schema());
    }

    /** The text of such a file, or what it would be for a project's folder. */
    public static String read(Path fileOrFolder) {
        try {
            if (ProjectFolder.isProject(fileOrFolder)) {
                return write(ProjectFolder.read(fileOrFolder, FileFormat.CORE));
            }
            return read(
                    Files.readAllBytes(Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve(FILE) : fileOrFolder));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(
                    "The sources at " + fileOrFolder + " cannot be read: " + AtomicFile.reason(unreadable), unreadable);
        }
    }

    public static String read(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (!text.startsWith(START)) {
            throw new IllegalArgumentException("This is not the " + FILE + " that deadwood export --to bundle writes");
        }
        if (bytes.length > RecordKind.MOST_BYTES) {
            throw new IllegalArgumentException("The sources have more than " + (RecordKind.MOST_BYTES >> 20) + " MB");
        }
        return text;
    }

    /** A file without what is written only for people. */
    public static Json withoutNotes(Json json, Shape shape) {
        if (shape instanceof Shape.Nested nested) {
            return withoutNotes(json, nested.fields().get());
        }
        if (shape instanceof Shape.ListOf list && json instanceof Json.Arr array) {
            return Json.of(array.items().stream()
                    .map(item -> withoutNotes(item, list.item()))
                    .collect(toList()));
        }
        if (!(json instanceof Json.Obj object)) {
            return json;
        }
        Map<String, Json> kept = new LinkedHashMap<>();
        object.members().forEach((key, member) -> {
            if (shape instanceof Shape.Group group) {
                group.field(key)
                        .filter(Sources::isKept)
                        .ifPresent(field -> kept.put(key, withoutNotes(member, field.shape())));
            } else {
                kept.put(key, shape instanceof Shape.MapOf map ? withoutNotes(member, map.member()) : member);
            }
        });
        return new Json.Obj(kept);
    }

    private static boolean isKept(Field field) {
        return !List.of("note", "todo", "comments", "detached", "imported").contains(field.name());
    }
}
