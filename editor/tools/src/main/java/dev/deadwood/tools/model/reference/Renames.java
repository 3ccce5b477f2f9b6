package dev.deadwood.tools.model.reference;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Renames things together with every mention of them. */
public final class Renames {
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)$)[^.\\s\\p{Cntrl}/\\\\:*?\"<>|=][^\\p{Cntrl}/\\\\:*?\"<>|]{0,59}");

    private Renames() {}

    public static SourceProject key(SourceProject project, String path, String from, String to) {
        SourceFile file = project.file(path).orElseThrow();
        if (from.equals(to)) {
            return project;
        }
        StandInRenames.checkKey(project, file.name(), from, to);
        return keyAndMentions(project, file, from, to);
    }

    static SourceProject keyAndMentions(SourceProject project, SourceFile file, String from, String to) {
        checkKeyName(project, file, to);
        SourceProject renamed = mentions(project, Symbol.key(file.name(), from), to);
        return Documents.change(
                renamed,
                file.path(),
                json -> Pointer.of("blackboard")
                        .update(json, keys -> keys.without(from).with(to, keys.get(from))));
    }

    /** Refuses a name that a new key of the tree cannot have. */
    public static void checkKeyName(SourceProject project, SourceFile tree, String name) {
        if (!Lexer.isName(name) || name.equals("tree")) {
            throw new EditRefusedException(
                    say("`{0}` cannot be a key's name. Use letters, digits and _, with no spaces.", name));
        }
        if (tree.json().object("blackboard").get(name) != null
                || project.library().vocabulary().projectNames().names().contains(name)) {
            throw new EditRefusedException(say("The name `{0}` is taken.", name));
        }
    }

    public static SourceProject file(SourceProject project, String path, String name) {
        SourceFile file = project.file(path).orElseThrow();
        if (name.equals(file.name())) {
            return project;
        }
        if (file.source() == null) {
            throw new EditRefusedException(say("{0} cannot be changed until it can be read.", path));
        }
        checkFileName(project.without(path), file.kind(), name);
        SourceProject renamed =
                Symbol.of(file).map(symbol -> mentions(project, symbol, name)).orElse(project);
        // Read from the same bytes, so that a rename keeps the file's comments and layout.
        byte[] bytes = requireNonNull(renamed.file(path).orElseThrow().source()).bytes();
        return renamed.without(path)
                .with(SourceFile.read(sibling(path, name + file.kind().suffix()), file.kind(), bytes));
    }

    /** Refuses a name that is taken, or that some file system would not accept. */
    public static void checkFileName(SourceProject project, FileFormat kind, String name) {
        if (!FILE_NAME.matcher(name).matches()) {
            throw new EditRefusedException(
                    say("`{0}` cannot be a file's name. Keep it short, and leave out / \\ : * ? \" < > |.", name));
        }
        if (project.files(kind).stream().anyMatch(file -> file.name().equalsIgnoreCase(name))) {
            throw new EditRefusedException(say("The name `{0}` is taken.", name));
        }
    }

    /** The path of a file in the same folder. */
    public static String sibling(String path, String fileName) {
        return path.substring(0, path.lastIndexOf('/') + 1) + fileName;
    }

    /** Changes every mention of a symbol, but not its declaration. */
    public static SourceProject mentions(SourceProject project, Symbol symbol, String to) {
        SourceProject renamed = project;
        for (Map.Entry<String, List<Mention>> file : Mentions.of(symbol, project).stream()
                .collect(Collectors.groupingBy(Mention::file))
                .entrySet()) {
            renamed = Documents.change(
                    renamed, file.getKey(), json -> Mentions.replace(json, file.getValue(), mention -> to));
        }
        return renamed;
    }

    /** Refuses a name for a folder that some file system would not accept. */
    public static void checkFolderName(String name) {
        if (!FILE_NAME.matcher(name).matches() || name.endsWith(".") || name.endsWith(" ")) {
            throw new EditRefusedException(
                    say("`{0}` cannot be a file's name. Keep it short, and leave out / \\ : * ? \" < > |.", name));
        }
    }

    /** The file with each text that is the old path of a picture, a sound or the like replaced by its new one. */
    public static SourceFile paths(SourceFile file, Map<String, String> moves) {
        if (moves.isEmpty()) {
            return file;
        }
        Json changed = withPaths(file.json(), moves);
        return changed.equals(file.json()) ? file : SourceFile.of(file.path(), file.kind(), (Json.Obj) changed);
    }

    private static Json withPaths(Json json, Map<String, String> moves) {
        if (json instanceof Json.Str text) {
            return Json.of(newPath(text.value(), moves));
        }
        if (json instanceof Json.Arr list) {
            return Json.of(
                    list.items().stream().map(item -> withPaths(item, moves)).toList());
        }
        if (json instanceof Json.Obj object) {
            Map<String, Json> members = new LinkedHashMap<>();
            object.members().forEach((key, member) -> members.put(newPath(key, moves), withPaths(member, moves)));
            return new Json.Obj(members);
        }
        return json;
    }

    /** Without an ending, a file's path could as well be a creature's name or a tag. */
    private static String newPath(String text, Map<String, String> moves) {
        return text.contains(".") ? moves.getOrDefault(text.replace('\\', '/'), text) : text;
    }
}
