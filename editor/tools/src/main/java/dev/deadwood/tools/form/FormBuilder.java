package dev.deadwood.tools.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.creature.CreatureSchema;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.tree.Tree;
import dev.deadwood.core.value.Type;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.document.Sentence;
import dev.deadwood.tools.edit.Arranging;
import dev.deadwood.tools.edit.Starts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the rows for any declared shape in one file. */
final class FormBuilder {
    final List<Row> rows = new ArrayList<>();

    private final Project project;
    private final Json.Obj json;

    FormBuilder(Project project, String path) {
        this.project = project;
        this.json = project.file(path).orElseThrow().json();
    }

    /** The label of one of Deadwood's own fields, which is translated. */
    static Message label(String name) {
        return say(Sentence.words(name));
    }

    /** The label of something that the user named, which is not. */
    static Message named(String name) {
        return say("{0}", name);
    }

    /** Adds the named fields of the group at {@code owner}. */
    void fields(Pointer owner, Shape.Group group, String... names) {
        for (String name : names) {
            field(owner.at(name), label(name), group.field(name).orElseThrow(), 0);
        }
    }

    void group(Pointer owner, Shape.Group group, int depth) {
        for (Field field : group.fields()) {
            if (applies(field, (owner.last().equals("standIn") ? owner.parent() : owner).object(json))) {
                field(owner.at(field.name()), label(field.name()), field, depth);
            }
        }
        strays(owner, group.leading(), depth);
    }

    /** Adds the members that are not declared, so that they can be removed. */
    void strays(Pointer owner, List<String> declared, int depth) {
        owner.object(json).members().keySet().stream()
                .filter(name -> !declared.contains(name))
                .forEach(name -> rows.add(new Row.Value(
                        owner.at(name),
                        named(name),
                        Field.optional(name, Shape.computed(Type.ANY), ""),
                        Map.of(),
                        true,
                        depth)));
    }

    void field(Pointer at, Message label, Field field, int depth) {
        Shape shape = field.shape();
        if (field.equals(CreatureSchema.PARAMETERS)) {
            parameters(at, label, depth);
        } else if (shape instanceof Shape.Group group) {
            rows.add(new Row.Heading(label, null, depth));
            group(at, group, depth);
        } else if (shape instanceof Shape.MapOf map) {
            rows.add(new Row.Heading(label, null, depth));
            rows.add(new Row.Note(say(field.help()), depth));
            Shape member = map.member() == Shape.Open.OPEN ? Shape.fixed(Type.ANY) : map.member();
            at.object(json)
                    .members()
                    .keySet()
                    .forEach(name -> rows.add(new Row.Value(
                            at.at(name), named(name), Field.required(name, member, ""), Map.of(), true, depth)));
            rows.add(new Row.Add(say("Add"), at, Starts.item(map.member(), List.of()), true, depth));
        } else if (shape instanceof Shape.ListOf list) {
            rows.add(new Row.Heading(label, null, depth));
            items(at, list.item(), depth);
        } else if (shape == Shape.Open.OPEN) {
            // A default, whose type is written beside it.
            project.library()
                    .vocabulary()
                    .types()
                    .find(at.parent().object(json).text("type"))
                    .ifPresent(type -> value(
                            at,
                            label,
                            field.withShape(
                                    at.steps().get(0).equals("blackboard") ? Shape.fixed(type) : Shape.computed(type)),
                            depth));
        } else {
            value(at, label, field, depth);
        }
    }

    private void value(Pointer at, Message label, Field field, int depth) {
        if (field.shape() instanceof Shape.Value value && value.type() == Type.ENTITY && !value.computed()) {
            return;
        }
        Map<String, String> options = options(field.shape());
        if (field.name().equals("tag") && field.shape().equals(Shape.computed(Type.TEXT))) {
            project.files(FileKind.CREATURE)
                    .forEach(creature -> creature.json().texts("tags").forEach(tag -> options.put(tag, tag)));
        }
        rows.add(new Row.Value(at, label, field, options, false, depth));
        if (field.shape() instanceof Shape.Value value
                && value.type() instanceof Type.ListOf list
                && !FormValues.isInline(list)
                && !(at.get(json) instanceof Json.Str)) {
            items(at, Shape.fixed(list.item()), depth + 1);
        }
    }

    private void items(Pointer list, Shape item, int depth) {
        List<Json> items = list.list(json);
        for (int i = 0; i < items.size(); i++) {
            if (item instanceof Shape.Group group) {
                rows.add(new Row.Heading(named(list.at(i).object(json).text("name")), list.at(i), depth));
                group(list.at(i), group, depth + 1);
            } else {
                rows.add(new Row.Value(
                        list.at(i),
                        named(String.valueOf(i + 1)),
                        Field.required("", item, ""),
                        options(item),
                        true,
                        depth));
            }
        }
        Message label = switch (list.last()) {
            case "nodes" -> say("Add a node type");
            case "args" -> say("Add an argument");
            default -> say("Add");
        };
        rows.add(new Row.Add(label, list, Starts.item(item, items), false, depth));
    }

    private void parameters(Pointer at, Message label, int depth) {
        Json.Obj owner = at.parent().object(json);
        List<Field> fields = owner.get("creature") != null
                ? Arranging.parameters(project, owner.text("creature"))
                : project.library()
                        .tree(owner.text("brain"))
                        .map(project.library()::parametersOf)
                        .orElse(List.of());
        rows.add(new Row.Heading(label, null, depth));
        if (fields.isEmpty()) {
            rows.add(new Row.Note(say("Mark keys of the brain's blackboard as parameters to set them here."), depth));
        }
        fields.forEach(field -> value(at.at(field.name()), named(field.name()), field, depth));
        strays(at, fields.stream().map(Field::name).toList(), depth);
    }

    /** Leaves out what would have no effect, unless it is already set. */
    private static boolean applies(Field field, Json.Obj owner) {
        String kind = owner.text("kind");
        return switch (field.name()) {
            case "format" -> false;
            case "min", "max", "whole", "unit" ->
                owner.get(field.name()) != null || (owner.text("type").equals("number") && !owner.flag("output"));
            case "default" -> !owner.flag("output");
            case "takesOver" -> owner.get(field.name()) != null || kind.equals("action");
            case "takesTime" -> owner.get(field.name()) != null || kind.equals("decorator") || kind.equals("composite");
            case "seconds" -> kind.equals("task");
            case "standIn" -> !kind.equals("decorator") && !kind.equals("composite");
            default -> true;
        };
    }

    private Map<String, String> options(Shape shape) {
        Vocabulary vocabulary = project.library().vocabulary();
        Collection<String> names = List.of();
        if (shape instanceof Shape.Value value && value.type() instanceof Type.Choice choice) {
            names = choice.values();
        } else if (shape instanceof Shape.Output output) {
            names = new Tree(json)
                    .keys().stream()
                            .filter(key -> output.type() == Type.ANY
                                    || key.typeName().equals(output.type().toString()))
                            .map(Tree.Key::name)
                            .toList();
        } else if (shape instanceof Shape.Text text) {
            names = switch (text) {
                case TYPE_NAME -> vocabulary.types().names();
                case TREE_NAME -> project.library().trees().keySet();
                case CREATURE_NAME ->
                    project.files(FileKind.CREATURE).stream()
                            .map(ProjectFile::name)
                            .toList();
                case EVENT_NAME -> vocabulary.events().keySet();
                default -> List.of();
            };
        }
        Map<String, String> options = new LinkedHashMap<>();
        names.forEach(name -> options.put(name, name));
        return options;
    }
}
