package dev.deadwood.tools.exchange;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.behavior3.Behavior3Reader;
import dev.deadwood.tools.exchange.behavior3lua.NestedTreeReader;
import dev.deadwood.tools.exchange.btcpp.BtcppReader;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.ForeignType;
import dev.deadwood.tools.exchange.gdx.GdxReader;
import dev.deadwood.tools.exchange.tiled.LevelImport;
import dev.deadwood.tools.model.disk.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives each file to the reader of its format. */
final class TreeReaders {
    private static final List<String> XML = List.of("xml", "btproj");
    private static final List<String> JSON = List.of("b3", "json", "b3-setting");

    static final List<String> ENDINGS =
            Stream.of(XML, GdxReader.ENDINGS, JSON).flatMap(List::stream).toList();

    private final Problems notes;
    private final GdxReader gdx;
    private final NestedTreeReader nested;
    private final BtcppReader btcpp;
    private final Behavior3Reader behavior3;

    private TreeReaders(Map<String, ForeignType> types, Problems notes) {
        this.notes = notes;
        gdx = new GdxReader(types, notes);
        nested = new NestedTreeReader(types, notes);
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
        trees.addAll(readers.gdx.finish());
        trees.addAll(readers.nested.finish());
        return trees;
    }

    private void read(Path source) {
        String ending = FileNames.endingOf(source);
        if (XML.contains(ending)) {
            btcpp.read(source, FileNames.stemOf(source));
        } else if (GdxReader.ENDINGS.contains(ending)) {
            gdx.read(source);
        } else if (JSON.contains(ending)) {
            Cursor top = ForeignFiles.readJson(source, notes);
            if (NestedTreeReader.recognises(top)) {
                nested.read(source, top);
            } else {
                behavior3.read(FileNames.stemOf(source), top);
            }
        } else {
            throw ForeignFiles.refusal(
                    Place.of(source.toString()),
                    say("This kind of file cannot be imported."),
                    say(
                            "Its name must end in one of these: {0}.",
                            "."
                                    + String.join(
                                            ", .",
                                            Stream.concat(LevelImport.ENDINGS.stream(), ENDINGS.stream())
                                                    .toList())));
        }
    }
}
