package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.behavior3.Behavior3Reader;
import dev.deadwood.tools.exchange.btcpp.BtcppReader;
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
import java.util.stream.Stream;

/**
 * What an import would add to a project.
 *
 * @param replaced the paths of those files that the project already has
 * @param notes what has no effect here, or means something else, placed in the other tool's files
 */
public record Import(List<SourceFile> files, List<String> replaced, List<Problem> notes) {
    /** The endings of the files that are read. */
    public static final List<String> XML = List.of("xml", "btproj");

    public static final List<String> JSON = List.of("b3", "json");

    /** Computes an import, or throws a {@link ProblemException} if a file cannot be read or the result would have errors. */
    public static Import of(List<Path> sources, SourceProject project) {
        Problems notes = new Problems();
        Map<String, ForeignType> types = new LinkedHashMap<>();
        BtcppReader btcpp = new BtcppReader(types, notes);
        Behavior3Reader behavior3 = new Behavior3Reader(types, notes);
        for (Path source : sources.stream().distinct().toList()) {
            String ending = FileNames.endingOf(source);
            if (XML.contains(ending)) {
                btcpp.read(source, FileNames.stemOf(source));
            } else if (JSON.contains(ending)) {
                behavior3.read(source.toString(), FileNames.stemOf(source), ForeignFiles.read(source));
            } else {
                throw ForeignFiles.refusal(
                        Place.of(source.toString()),
                        say("This kind of file cannot be imported."),
                        say("Its name must end in .tmx, .tmj, .xml, .btproj, .b3 or .json."));
            }
        }
        List<ForeignTree> trees = Stream.concat(btcpp.finish().stream(), behavior3.finish().stream())
                .toList();
        if (trees.isEmpty() && types.isEmpty()) {
            throw ForeignFiles.refusal(
                    Place.of(sources.get(0).toString()),
                    say("There is nothing to import."),
                    say("The file has no trees and no custom nodes."));
        }
        List<SourceFile> files = Translation.of(trees, types, FileNames.stemOf(sources.get(0)), project, notes);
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
