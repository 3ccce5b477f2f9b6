package dev.deadwood.tools.exchange.bundle;

import dev.deadwood.core.internal.bundle.BundleData;
import dev.deadwood.core.internal.bundle.BundleSchema;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.debug.internal.Sources;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Exports a project that has no errors for the three engines. */
public final class Bundle {
    public static final String FILE = BundleSchema.FILE;

    private Bundle() {}

    /** The bundle, the list of what a game must supply, and source in each language. */
    public static Map<String, String> export(SourceProject project) {
        return export(project, List.of(TargetLanguage.values()));
    }

    /** The bundle, the list of what a game must supply, and source in these languages. */
    public static Map<String, String> export(SourceProject project, Collection<TargetLanguage> languages) {
        BundleData data = compile(project);
        BundleWriter writer = BundleWriter.compact(data, parameters(project));
        Map<String, String> files = new TreeMap<>(Map.of(
                FILE, writer.json(), "required.txt", writer.required(), Sources.FILE, Sources.write(project.files())));
        languages.forEach(
                language -> files.putAll(language.sources(project.library().vocabulary(), data.trees())));
        return files;
    }

    public static BundleData compile(SourceProject project) {
        return project.compileAll().data();
    }

    private static List<Row> parameters(SourceProject project) {
        return project.library().trees().entrySet().stream()
                .map(tree -> Row.EMPTY
                        .with(RowType.NAME, tree.getKey())
                        .with(
                                BundleSchema.PARAMETERS,
                                new Tree(tree.getValue().json())
                                        .keys().stream()
                                                .filter(Tree.Key::isParameter)
                                                .map(Tree.Key::name)
                                                .toList()))
                .toList();
    }
}
