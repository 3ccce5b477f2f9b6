package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.behavior3.Behavior3Reader;
import dev.deadwood.tools.exchange.btcpp.BtcppReader;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives each file to the reader of its format. */
final class TreeReaders {
    private final BtcppReader btcpp;
    private final Behavior3Reader behavior3;

    private TreeReaders(Map<String, ForeignType> types, Problems notes) {
        btcpp = new BtcppReader(types, notes);
        behavior3 = new Behavior3Reader(types, notes);
    }

    /** The trees of all the files. The node types that they describe are added to {@code types}. */
    static List<ForeignTree> read(List<Path> sources, Map<String, ForeignType> types, Problems notes) {
        TreeReaders readers = new TreeReaders(types, notes);
        for (Path source : sources.stream().distinct().toList()) {
            try {
                readers.read(source);
            } catch (ProblemException refused) {
                throw OtherTools.refusalOf(source).orElse(refused);
            }
        }
        List<ForeignTree> trees = new ArrayList<>(readers.btcpp.finish());
        trees.addAll(readers.behavior3.finish());
        return trees;
    }

    private void read(Path source) {
        switch (FileNames.endingOf(source)) {
            case "xml", "btproj" -> btcpp.read(source, FileNames.stemOf(source));
            case "b3", "json" -> behavior3.read(source.toString(), FileNames.stemOf(source), ForeignFiles.read(source));
            default ->
                throw ForeignFiles.refusal(
                        Place.of(source.toString()),
                        say("This kind of file cannot be imported."),
                        say("Its name must end in .tmx, .tmj, .xml, .btproj, .b3 or .json."));
        }
    }
}
