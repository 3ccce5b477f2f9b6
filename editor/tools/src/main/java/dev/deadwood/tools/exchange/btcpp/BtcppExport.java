package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Each tree as an XML file of format 4, which includes its subtrees' files and has the node model. */
public final class BtcppExport {
    private BtcppExport() {}

    public static Map<String, String> export(SourceProject project, Problems notes) {
        Library library = project.library();
        Map<String, Source> trees = withLibrary(library.trees());
        Map<String, Cursor> declared = new LinkedHashMap<>();
        for (SourceFile file : project.files(FileFormat.NODES)) {
            requireNonNull(file.source())
                    .root(notes)
                    .at("nodes")
                    .items()
                    .forEach(at -> declared.put(at.at("name").text(), at));
        }
        ExportNames names = new ExportNames(declared, trees, notes);
        Models models = new Models(library, names, declared);
        Map<String, Set<Json>> variableDefaults = variableDefaults(project);
        Map<String, TreeExport> exports = new TreeMap<>();
        trees.forEach((name, source) -> {
            Cursor file = source.root(notes);
            Entries entries = new Entries(file, library, variableDefaults);
            boolean isFormat3 = Dialect.isFormat3(ImportedAttributes.of(source.json()));
            TreeExport export = new TreeExport(
                    file,
                    library,
                    names,
                    models,
                    new XmlFile(),
                    entries,
                    new ScriptWriter(entries, library),
                    isFormat3);
            TreeWriter.write(export, names.tree(name));
            exports.put(name, export);
        });
        Map<String, String> written = new TreeMap<>();
        exports.forEach((name, export) -> {
            models.write(export.xml(), names.tree(name), export.file());
            written.put(names.file(name), export.xml().write());
        });
        return written;
    }

    /** The project's trees, and those of the library that they run. */
    private static Map<String, Source> withLibrary(Map<String, Source> own) {
        Map<String, Source> all = new TreeMap<>(own);
        Deque<Source> open = new ArrayDeque<>(own.values());
        while (!open.isEmpty()) {
            for (TreeNode node : new Tree(open.remove().json()).nodes()) {
                String name = Subtree.treeOf(node).orElse("");
                BuiltInTrees.find(name)
                        .filter(source -> all.putIfAbsent(name, source) == null)
                        .ifPresent(open::add);
            }
        }
        return all;
    }

    private static Map<String, Set<Json>> variableDefaults(SourceProject project) {
        Map<String, Set<Json>> defaults = new HashMap<>();
        for (SourceFile creature : project.files(FileFormat.CREATURE)) {
            Json.Obj variables = creature.json().object("variables");
            for (String name : variables.members().keySet()) {
                Type type = project.library()
                        .vocabulary()
                        .projectNames()
                        .variables()
                        .getOrDefault(name, Type.TEXT);
                Json given = variables.object(name).get("default");
                defaults.computeIfAbsent(name, any -> new HashSet<>())
                        .add(given == null ? Values.toJson(type.blank()) : given);
            }
        }
        return defaults;
    }
}
