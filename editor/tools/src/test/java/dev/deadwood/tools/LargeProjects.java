package dev.deadwood.tools;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Projects that are made large by copying a sample. */
public final class LargeProjects {
    private LargeProjects() {}

    /** A project with so many copies of a sample's files. Each copy has names of its own, and all share the settings. */
    public static SourceProject copies(String sample, int count) {
        SourceProject project = Samples.load(sample);
        List<SourceFile> files = new ArrayList<>(project.files());
        for (SourceFile file : project.files()) {
            if (Symbol.of(file).isEmpty() && !file.kind().equals(ScenarioSchema.KIND)) {
                continue;
            }
            List<Mention> mentions = Mentions.in(file, project);
            for (int copy = 1; copy < count; copy++) {
                String suffix = "_" + copy;
                Json.Obj json = Mentions.replace(
                        file.json(),
                        mentions,
                        mention ->
                                isOwnFile(mention.symbol()) ? mention.symbol().name() + suffix : null);
                files.add(SourceFile.of(
                        "copy" + suffix + "/" + file.name() + suffix
                                + file.kind().suffix(),
                        file.kind(),
                        json));
            }
        }
        return SourceProject.of(files);
    }

    public static void write(SourceProject project, Path folder) throws IOException {
        for (SourceFile file : project.files()) {
            Files.createDirectories(folder.resolve(file.path()).getParent());
            Files.write(folder.resolve(file.path()), file.source().bytes());
        }
    }

    private static boolean isOwnFile(Symbol symbol) {
        return symbol.kind() == Symbol.Kind.FILE
                && !symbol.name().isEmpty()
                && !symbol.name().contains("/")
                && !symbol.name().startsWith(BuiltInTrees.PREFIX);
    }
}
