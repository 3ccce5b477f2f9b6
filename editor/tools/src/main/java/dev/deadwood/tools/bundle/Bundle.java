package dev.deadwood.tools.bundle;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.compile.Assembly;
import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.loot.LootTable;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.species.Bestiary;
import dev.deadwood.core.value.Type;
import dev.deadwood.tools.codegen.GameDeclarations;
import java.util.Map;
import java.util.TreeMap;

/** A project that has no errors, compiled into one JSON file. docs/programmers/bundle.md describes it. */
public final class Bundle {
    public static final String FILE = "bundle.json";

    private final Needs needs = new Needs();
    private final ExpressionTable expressions;
    private final String json;

    /** Nothing is bound, and nothing needs to be. */
    private final Problems unbound = new Problems();

    private Bundle(Project project) {
        Library library = project.library();
        Vocabulary vocabulary = library.vocabulary();
        expressions = new ExpressionTable(vocabulary.terms(), needs);
        Bestiary bestiary = Bestiary.compile(library, Sketch.LINKER, unbound);
        json = new Row()
                        .put("format", Field.FORMAT_VERSION)
                        .put("attributes", vocabulary.terms().attributes().stream())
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
                                bestiary.creatures().values().stream()
                                        .map(species ->
                                                ConfigRows.creature(species, bestiary, program(species.program()))))
                        .table("items", bestiary.items().values().stream().map(ConfigRows::item))
                        .table("loot", bestiary.loot().keySet().stream().map(name -> loot(name, bestiary.table(name))))
                        .table(
                                "spawns",
                                bestiary.rules().values().stream()
                                        .map(rule -> ConfigRows.spawn(rule, program(rule.program()))))
                        .table("expressions", expressions.rows())
                        .table("required", needs.rows())
                        .table(
                                "sources",
                                project.files().stream()
                                        .filter(file -> FileKind.CORE.contains(file.kind()))
                                        .map(Bundle::source))
                + "\n";
    }

    /** The bundle, the list of what a game must supply, and typed declarations of that in each language. */
    public static Map<String, String> export(Project project) {
        Bundle bundle = new Bundle(project);
        Map<String, String> files =
                new TreeMap<>(GameDeclarations.of(project.library().vocabulary()));
        files.put(FILE, bundle.json);
        files.put("required.txt", bundle.needs.text());
        return files;
    }

    private ProgramRow program(Program<Object> program) {
        return new ProgramRow(program, expressions, needs);
    }

    private Row tree(String name, Library library) {
        Program<Object> program =
                Assembly.ofTree(requireNonNull(library.trees().get(name)), library, Sketch.LINKER, unbound);
        return new Row().put("name", name).put("program", program(program).finish());
    }

    private Row loot(String name, LootTable table) {
        return ConfigRows.loot(name, table, program(table.program()));
    }

    private static Row function(Routine function) {
        return new Row()
                .put("name", function.name())
                .put("parameters", function.parameters().stream().map(Routine.Parameter::name));
    }

    private static Row source(ProjectFile file) {
        return new Row().put("path", file.path()).put("text", file.json().toString());
    }

    private Row event(EventType event) {
        Type type = event.value();
        return new Row()
                .put("name", event.name())
                .put("type", type == null ? "" : ExpressionTable.nameOf(type))
                .put("blank", type == null ? Row.NONE : expressions.blank(type));
    }
}
