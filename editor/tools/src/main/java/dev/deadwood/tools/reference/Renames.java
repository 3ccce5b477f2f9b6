package dev.deadwood.tools.reference;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.expression.Lexer;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.document.Documents;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.document.Refusal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Renames things together with every mention of them. */
public final class Renames {
    private static final Pattern FILE_NAME = Pattern.compile(
            "(?!(?i:con|prn|aux|nul|com\\d|lpt\\d)$)[^.\\s\\p{Cntrl}/\\\\:*?\"<>|=][^\\p{Cntrl}/\\\\:*?\"<>|]{0,59}");

    private Renames() {}

    public static Project key(Project project, String path, String from, String to) {
        ProjectFile file = project.file(path).orElseThrow();
        if (from.equals(to)) {
            return project;
        }
        checkKeyName(project, file, to);
        Project renamed = mentions(project, Symbol.key(file.name(), from), to);
        return Documents.change(
                renamed,
                path,
                json -> Pointer.of("blackboard")
                        .update(json, keys -> keys.without(from).with(to, keys.get(from))));
    }

    /** Refuses a name that a new key of the tree cannot have. */
    public static void checkKeyName(Project project, ProjectFile tree, String name) {
        if (!Lexer.isName(name) || name.equals("tree")) {
            throw new Refusal(say("`{0}` cannot be a key's name. Use letters, digits and _, with no spaces.", name));
        }
        if (tree.json().object("blackboard").get(name) != null
                || project.library().vocabulary().terms().names().contains(name)) {
            throw new Refusal(say("The name `{0}` is taken.", name));
        }
    }

    public static Project file(Project project, String path, String name) {
        ProjectFile file = project.file(path).orElseThrow();
        if (name.equals(file.name())) {
            return project;
        }
        if (file.source() == null) {
            throw new Refusal(say("{0} cannot be changed until it can be read.", path));
        }
        checkFileName(project.without(path), file.kind(), name);
        Project renamed =
                Symbol.of(file).map(symbol -> mentions(project, symbol, name)).orElse(project);
        // Read from the same bytes, so that a rename keeps the file's comments and layout.
        byte[] bytes = requireNonNull(renamed.file(path).orElseThrow().source()).bytes();
        return renamed.without(path)
                .with(ProjectFile.read(sibling(path, name + file.kind().suffix()), file.kind(), bytes));
    }

    /** Refuses a name that is taken, or that some file system would not accept. */
    public static void checkFileName(Project project, FileKind kind, String name) {
        if (!FILE_NAME.matcher(name).matches()) {
            throw new Refusal(
                    say("`{0}` cannot be a file's name. Keep it short, and leave out / \\ : * ? \" < > |.", name));
        }
        if (project.files(kind).stream().anyMatch(file -> file.name().equalsIgnoreCase(name))) {
            throw new Refusal(say("The name `{0}` is taken.", name));
        }
    }

    /** The path of a file in the same folder. */
    public static String sibling(String path, String fileName) {
        return path.substring(0, path.lastIndexOf('/') + 1) + fileName;
    }

    /** Changes every mention of a symbol, but not its declaration. */
    public static Project mentions(Project project, Symbol symbol, String to) {
        Project renamed = project;
        for (Map.Entry<String, List<Mention>> file : Mentions.of(symbol, project).stream()
                .collect(Collectors.groupingBy(Mention::file))
                .entrySet()) {
            renamed = Documents.change(
                    renamed, file.getKey(), json -> Mentions.replace(json, file.getValue(), mention -> to));
        }
        return renamed;
    }
}
