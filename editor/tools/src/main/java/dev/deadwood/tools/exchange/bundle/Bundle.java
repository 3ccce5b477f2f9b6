package dev.deadwood.tools.exchange.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.config.LootTable;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.tools.exchange.codegen.GameDeclarations;
import java.util.Map;
import java.util.TreeMap;

/** A project that has no errors, compiled into one JSON file. docs/programmers/bundle.md describes it. */
public final class Bundle {
    public static final String FILE = "bundle.json";

    private final RequiredBindings needs = new RequiredBindings();
    private final ExpressionTable expressions;
    private final String json;

    /** Nothing is bound, and nothing needs to be. */
    private final Problems unbound = new Problems();

    private Bundle(SourceProject project) {
        Library library = project.library();
        Vocabulary vocabulary = library.vocabulary();
        expressions = new ExpressionTable(vocabulary.projectNames(), needs);
        CompiledContent content = CompiledContent.compile(library, ExportedNode.LINKER, unbound);
        json = new BundleRow()
                        .put("format", Field.FORMAT_VERSION)
                        .put("attributes", vocabulary.projectNames().attributes().stream())
                        .table("events", vocabulary.events().values().stream().map(this::event))
                        .table(
                                "functions",
                                vocabulary.functions().values().stream()
                                        .filter(function -> function.maker() == null)
                                        .map(Bundle::function))
                        .table(
                                "trees",
                                new TreeMap<>(library.trees()).keySet().stream().map(name -> tree(name, library)))
                        .table(
                                "creatures",
                                content.creatures().values().stream()
                                        .map(compiledCreature -> ConfigRows.creature(
                                                compiledCreature, content, program(compiledCreature.program()))))
                        .table("items", content.items().values().stream().map(ConfigRows::item))
                        .table("loot", content.loot().keySet().stream().map(name -> loot(name, content.table(name))))
                        .table(
                                "spawns",
                                content.rules().values().stream()
                                        .map(rule -> ConfigRows.spawn(rule, program(rule.program()))))
                        .table("expressions", expressions.rows())
                        .table("required", needs.rows())
                        .table(
                                "sources",
                                project.files().stream()
                                        .filter(file -> FileFormat.CORE.contains(file.kind()))
                                        .map(Bundle::source))
                + "\n";
    }

    /** The bundle, the list of what a game must supply, and typed declarations of that in each language. */
    public static Map<String, String> export(SourceProject project) {
        Bundle bundle = new Bundle(project);
        Map<String, String> files =
                new TreeMap<>(GameDeclarations.of(project.library().vocabulary()));
        files.put(FILE, bundle.json);
        files.put("required.txt", bundle.needs.text());
        return files;
    }

    private ProgramRow program(CompiledProgram<Object> program) {
        return new ProgramRow(program, expressions, needs);
    }

    private BundleRow tree(String name, Library library) {
        CompiledProgram<Object> program =
                ProgramBuilder.ofTree(requireNonNull(library.trees().get(name)), library, ExportedNode.LINKER, unbound);
        return new BundleRow().put("name", name).put("program", program(program).finish());
    }

    private BundleRow loot(String name, LootTable table) {
        return ConfigRows.loot(name, table, program(table.program()));
    }

    private static BundleRow function(FunctionType function) {
        return new BundleRow()
                .put("name", function.name())
                .put("parameters", function.parameters().stream().map(FunctionType.Parameter::name));
    }

    private static BundleRow source(SourceFile file) {
        return new BundleRow().put("path", file.path()).put("text", file.json().toString());
    }

    private BundleRow event(EventType event) {
        Type type = event.value();
        return new BundleRow()
                .put("name", event.name())
                .put("type", type == null ? "" : ExpressionTable.nameOf(type))
                .put("blank", type == null ? BundleRow.NONE : expressions.blank(type));
    }
}
