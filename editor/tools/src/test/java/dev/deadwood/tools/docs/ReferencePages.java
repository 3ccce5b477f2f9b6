package dev.deadwood.tools.docs;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.run.scenario.ScenarioFunctions;
import dev.deadwood.tools.run.trace.TraceCase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the pages of the manual that follow from the declarations. */
final class ReferencePages {
    private static final String GENERATED =
            "<!-- Generated from the declarations by `mvn verify -Ddocs.update`. -->\n\n";

    private final StringBuilder page = new StringBuilder(GENERATED);

    static String nodes() {
        ReferencePages out = new ReferencePages();
        Vocabulary all = Vocabularies.BUILT_IN;
        out.page.append(
                "# Nodes\n\n[Trees](../designers/trees.md) gives the rules that all nodes follow. Any argument may be an expression, unless it is marked no expression.\n");
        all.nodes().values().stream()
                .collect(Collectors.groupingBy(NodeType::category, LinkedHashMap::new, Collectors.toList()))
                .forEach((category, types) -> {
                    out.table(category, "Node", "Kind", "Does", "Arguments");
                    types.forEach(type -> out.row(
                            code(type.name()),
                            type.kind() + (type.preempts() ? ", takes over" : ""),
                            type.help(),
                            type.arguments().stream()
                                    .map(field -> code(field.name()) + " (" + shape(field.shape(), true)
                                            + preset(field, ", ") + "): " + field.help())
                                    .collect(Collectors.joining("<br>"))));
                });
        out.table("Functions", "Function", "Type", "Gives");
        all.functions()
                .values()
                .forEach(function ->
                        out.row(code(function.signature()), function.result().toString(), function.help()));
        out.table("Functions of scenarios", "Function", "Type", "Gives");
        ScenarioFunctions.ALL.forEach(function ->
                out.row(code(function.signature()), function.result().toString(), function.help()));
        out.table("Properties", "Property", "Type", "Gives");
        all.properties()
                .values()
                .forEach(property ->
                        out.row(code(property.name()), property.result().toString(), property.help()));
        return out.page
                .append("\nEvery attribute and variable in a creature file is a property too.\n")
                .toString();
    }

    static String library() {
        ReferencePages out = new ReferencePages();
        out.page.append(
                "# Library\n\nEvery project can run these trees as [subtrees](../designers/trees.md#subtrees).\n");
        out.table("Trees", "Tree", "Does", "Parameters");
        for (LibraryTree each : LibraryTree.all()) {
            List<String> parameters = new ArrayList<>();
            each.tree().json().object("blackboard").members().forEach((name, value) -> {
                if (value instanceof Json.Obj key && key.flag("parameter")) {
                    Json preset = key.get("default");
                    parameters.add(code(name) + " (" + key.text("type")
                            + (preset == null ? "" : ", " + code(preset.toString())) + "): " + key.text("note"));
                }
            });
            out.row(code(each.name()), each.help(), String.join("<br>", parameters));
        }
        return out.page.toString();
    }

    static String fields() {
        ReferencePages out = new ReferencePages();
        out.page.append("# Fields\n\n`[]` stands for each item of a list, and `*` for each name that you choose.\n");
        Stream.concat(ProjectCheck.KINDS.stream(), Stream.of(TraceCase.KIND))
                .forEach(kind -> out.group(NodeTitle.words(kind.name()), kind.schema()));
        out.group("Node", TreeSchema.NODE);
        return out.page.toString();
    }

    private void group(String title, Shape.Group group) {
        table(title, "Field", "Type", "Default", "Meaning");
        members("", group);
    }

    private void members(String prefix, Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            members(prefix + "[]", list.item());
        } else if (shape instanceof Shape.MapOf map) {
            members(prefix + ".*", map.member());
        } else if (shape instanceof Shape.Group group
                && (prefix.isEmpty() || (group.field("format").isEmpty() && !prefix.equals("setup")))) {
            for (Field field : group.fields()) {
                String name = prefix.isEmpty() ? field.name() : prefix + "." + field.name();
                row(code(name), shape(field.shape(), false), preset(field, ""), field.help());
                members(name, field.shape());
            }
        }
    }

    private static String shape(Shape shape, boolean argument) {
        if (shape instanceof Shape.Value value) {
            return Literals.describe(value)
                    + (value.unit().isEmpty() ? "" : ", in " + value.unit())
                    + computedNote(value, argument);
        }
        if (shape instanceof Shape.Text text) {
            return text == Shape.Text.PROSE
                    ? "text"
                    : text.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
        if (shape instanceof Shape.Output output) {
            return output.type() == Type.ANY ? "a key" : "a key of type " + output.type();
        }
        if (shape instanceof Shape.ListOf) {
            return "a list";
        }
        if (shape instanceof Shape.Nested) {
            return "a [node](#node)";
        }
        return shape == Shape.Open.OPEN ? "a value" : "an object";
    }

    private static String preset(Field field, String before) {
        if (field.required()) {
            return before + "required";
        }
        return field.preset() == null ? "" : before + code(field.preset().toString());
    }

    private static String code(String text) {
        return "`" + text + "`";
    }

    private void table(String title, String... columns) {
        page.append("\n## ").append(title).append("\n\n");
        row(columns);
        page.append("|---".repeat(columns.length)).append("|\n");
    }

    private void row(String... cells) {
        page.append(Arrays.stream(cells)
                .map(cell -> cell.replace("|", "\\|").replace("list<", "list&lt;"))
                .collect(Collectors.joining(" | ", "| ", " |\n")));
    }

    private static String computedNote(Shape.Value value, boolean argument) {
        if (value.computed() == argument) {
            return "";
        }
        return argument ? ", no expression" : ", or an expression";
    }
}
