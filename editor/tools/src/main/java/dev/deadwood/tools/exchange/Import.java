package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.foreign.Translation;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What an import would add to a project.
 *
 * @param replaced the paths of those files that the project already has
 * @param notes what has no effect here, or means something else, placed in the other tool's files
 */
public record Import(List<SourceFile> files, List<String> replaced, List<Problem> notes) {
    /** The endings of the files that are read. */
    public static final List<String> ENDINGS = TreeReaders.ENDINGS;

    /** As {@link #of(List, SourceProject, Function)}, in English. */
    public static Import of(List<Path> sources, SourceProject project) {
        return of(sources, project, Message::toString);
    }

    /**
     * Computes an import, or throws a {@link ProblemException} if a file cannot be read or the result would have errors.
     *
     * @param wording puts each node's {@code todo} into the user's language
     */
    public static Import of(List<Path> sources, SourceProject project, Function<Message, String> wording) {
        Problems notes = new Problems();
        Map<String, ForeignType> types = new LinkedHashMap<>();
        List<ForeignTree> trees = TreeReaders.read(sources, types, notes);
        if (trees.isEmpty() && types.isEmpty()) {
            throw ForeignFiles.refusal(
                    Place.of(sources.get(0).toString()),
                    say("There is nothing to import."),
                    say("The file has no trees and no custom nodes."));
        }
        List<SourceFile> files =
                Translation.of(trees, types, FileNames.stemOf(sources.get(0)), project, notes, wording);
        Import result = new Import(
                files,
                files.stream()
                        .map(SourceFile::path)
                        .filter(path -> project.file(path).isPresent())
                        .toList(),
                notes.list());
        result.refuseNewErrors(project);
        return result;
    }

    /** The notes, cut down to what a person will read. */
    public List<Problem> report() {
        return ImportReport.shorten(notes);
    }

    /** How many of the imported nodes have something left to do. */
    public long todoCount() {
        return files.stream()
                .filter(file -> FileFormat.TREE.equals(file.kind()))
                .flatMap(file -> new TreeNode(file.json().object("root")).branch().stream())
                .filter(node -> !node.json().text(TreeSchema.TODO.name()).isEmpty())
                .count();
    }

    public SourceProject applyTo(SourceProject project) {
        return SourceProject.of(
                Stream.concat(project.files().stream(), files.stream()).toList());
    }

    private void refuseNewErrors(SourceProject project) {
        Set<Problem> known = new HashSet<>(project.problems());
        Problems fresh = new Problems();
        applyTo(project).problems().stream()
                .filter(problem -> !known.contains(problem))
                .forEach(fresh::add);
        fresh.throwIfErrors();
    }
}
