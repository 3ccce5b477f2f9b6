package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.input.InputSchema;
import dev.deadwood.tools.run.scenario.ScenarioSchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the rows for any declared shape in one file. */
final class FormBuilder {
    /** In a longer list, the parts start folded. */
    private static final int MOST_OPEN = 3;

    final List<FormRow> rows = new ArrayList<>();
    private final FormSubject subject;
    private final Json.Obj json;

    FormBuilder(SourceProject project, String path) {
        subject = new FormSubject(project, path);
        json = subject.file.json();
    }

    /** The label of one of Deadwood's own fields, which is translated. */
    static Message label(String name) {
        return say(NodeTitle.words(name));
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

    /** Adds a heading, and these fields of the file below it. */
    void section(Message title, Field... fields) {
        rows.add(new FormRow.Heading(title, 0));
        Stream.of(fields).forEach(field -> field(Pointer.of(field.name()), label(field.name()), field, 0));
    }

    void group(Pointer owner, Shape.Group group, int depth) {
        for (Field field : group.fields()) {
            if (!field.equals(Field.FORMAT)
                    && !field.equals(Field.IMPORTED)
                    && (!group.equals(InputSchema.INPUT)
                            || InputSchema.uses(owner.object(json), field.name())
                            || owner.object(json).get(field.name()) != null)
                    && (!subject.file.kind().equals(FileFormat.NODES)
                            || isDeclarable(
                                    field, (owner.last().equals("standIn") ? owner.parent() : owner).object(json)))) {
                field(owner.at(field.name()), label(field.name()), field, depth);
            }
        }
        strays(owner, group.leading(), depth);
    }

    /** Adds the members that are not declared, so that they can be removed. */
    void strays(Pointer owner, List<String> declared, int depth) {
        owner.object(json).members().keySet().stream()
                .filter(name -> !declared.contains(name))
                .forEach(name -> rows.add(new FormRow.Value(
                        owner.at(name),
                        named(name),
                        Field.optional(name, Shape.computed(Type.ANY), ""),
                        Map.of(),
                        true,
                        depth)));
    }

    void field(Pointer at, Message label, Field field, int depth) {
        Shape shape = field.shape();
        if (isPlain(field)) {
            cell(at, label, field, depth).ifPresent(this::add);
            return;
        }
        rows.add(new FormRow.Heading(label, depth));
        Optional<List<Field>> given = subject.givenAt(at, field);
        if (given.isPresent()) {
            given(at, given.get(), field, depth);
            return;
        }
        rows.add(new FormRow.Note(say(field.help()), depth));
        if (shape instanceof Shape.Group group) {
            group(at, group, depth);
        } else if (shape instanceof Shape.MapOf map) {
            members(at, map.member(), depth);
        } else if (shape instanceof Shape.ListOf list) {
            items(at, list.item(), depth);
        }
    }

    private static boolean isPlain(Field field) {
        return !(field.shape() instanceof Shape.Group
                || field.shape() instanceof Shape.MapOf
                || field.shape() instanceof Shape.ListOf);
    }

    /** The row of a plain field, unless nothing could be written there. */
    private Optional<FormRow.Value> cell(Pointer at, Message label, Field declared, int depth) {
        Json inherited = subject.inherited(at);
        Field field = inherited == null
                ? declared
                : Field.optional(declared.name(), declared.shape(), declared.help())
                        .preset(inherited);
        /* What is open is a default, whose type is written beside it. */
        Optional<Field> typed;
        if (field.shape() != Shape.Open.OPEN) {
            typed = Optional.of(field);
        } else if (at.steps().get(0).equals("inputs")) {
            typed = Optional.of(field.withShape(Shape.fixed(Type.ANY)));
        } else {
            typed = subject.typeBeside(at)
                    .map(type -> field.withShape(
                            at.steps().get(0).equals("blackboard") ? Shape.fixed(type) : Shape.computed(type)));
        }
        return typed.filter(each -> !each.shape().equals(Shape.fixed(Type.ENTITY)))
                .map(each -> new FormRow.Value(
                        at, label, each, subject.options(at, each), false, subject.whyIdle(at, declared), depth));
    }

    private void add(FormRow.Value row) {
        rows.add(row);
        if (row.field().shape() instanceof Shape.Value value
                && value.type() instanceof Type.ListOf list
                && !FormValues.isInline(list)
                && !(row.at().get(json) instanceof Json.Str)) {
            items(row.at(), Shape.fixed(list.item()), row.depth() + 1);
        }
    }

    private void members(Pointer map, Shape member, int depth) {
        List<String> names = subject.names(map);
        if (member instanceof Shape.Group group) {
            table(names.stream().map(map::at).toList(), true, group, depth);
        } else {
            for (String name : names) {
                Field field = Field.required(name, member == Shape.Open.OPEN ? Shape.fixed(Type.ANY) : member, "");
                rows.add(
                        subject.inherited(map.at(name)) == null
                                ? new FormRow.Value(map.at(name), named(name), field, Map.of(), true, depth)
                                : cell(map.at(name), named(name), field, depth).orElseThrow());
            }
        }
        /* A legend gains its entries by painting. */
        if (!member.equals(WorldSchema.TILE)) {
            rows.add(new FormRow.Add(say("Add"), map, subject.start(member, List.of()), true, depth));
        }
    }

    private void items(Pointer list, Shape item, int depth) {
        List<Json> items = list.list(json);
        List<Pointer> places =
                IntStream.range(0, items.size()).mapToObj(list::at).toList();
        boolean declaration = subject.file.kind().equals(FileFormat.NODES);
        if (item instanceof Shape.Group group
                && !declaration
                && !subject.file.kind().equals(ScenarioSchema.KIND)
                && group.fields().stream().allMatch(FormBuilder::isPlain)) {
            table(places, false, group, depth);
        } else if (item instanceof Shape.Group group) {
            for (Pointer at : places) {
                rows.add(new FormRow.Heading(named(title(at)), at, !declaration && places.size() <= MOST_OPEN, depth));
                group(at, group, depth + 1);
            }
        } else {
            Field field = Field.required("", item, "");
            places.forEach(at -> rows.add(new FormRow.Value(
                    at,
                    named(String.valueOf(places.indexOf(at) + 1)),
                    field,
                    subject.options(at, field),
                    true,
                    depth)));
        }
        Message label = switch (list.last()) {
            case "nodes" -> say("Add a node type");
            case "args" -> say("Add an argument");
            case "pools" -> say("Add a pool");
            default -> say("Add");
        };
        rows.add(new FormRow.Add(label, list, subject.start(item, items), false, depth));
    }

    /** What a folded part is known by. */
    private String title(Pointer at) {
        Json.Obj part = at.object(json);
        String gist = summaryFields(part)
                .map(part::get)
                .filter(Objects::nonNull)
                .map(value -> FormValues.show(value, Shape.TEXT))
                .collect(Collectors.joining(" · "));
        return gist.isEmpty() ? String.valueOf(Integer.parseInt(at.last()) + 1) : gist;
    }

    private void table(List<Pointer> places, boolean named, Shape.Group group, int depth) {
        if (!places.isEmpty()) {
            rows.add(new FormRow.Table(
                    group.fields(),
                    places.stream()
                            .map(at -> new FormRow.Table.Line(
                                    at,
                                    named ? at.last() : "",
                                    at.get(json) != null,
                                    group.fields().stream()
                                            .map(field -> cell(at.at(field.name()), label(field.name()), field, 0))
                                            .toList()))
                            .toList(),
                    depth));
            places.forEach(at -> strays(at, group.leading(), depth + 1));
        }
    }

    private void given(Pointer at, List<Field> fields, Field owner, int depth) {
        if (fields.isEmpty()) {
            rows.add(new FormRow.Note(
                    owner.equals(CreatureSchema.PARAMETERS)
                            ? say("Mark keys of the brain's blackboard as parameters to set them here.")
                            : say("There are none to set."),
                    depth));
        }
        fields.forEach(field ->
                cell(at.at(field.name()), named(field.name()), field, depth).ifPresent(this::add));
        strays(at, fields.stream().map(Field::name).toList(), depth);
    }

    /** Leaves out of a game's declaration what would have no effect, unless it is already set. */
    private static boolean isDeclarable(Field field, Json.Obj owner) {
        String kind = owner.text("kind");
        return switch (field.name()) {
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

    private static Stream<String> summaryFields(Json.Obj part) {
        if (part.get("do") != null) {
            return Stream.of("at", "do", "who", "creature", "key");
        }
        return part.text("name").isEmpty()
                ? Stream.of("label", "creature", "rule", "item", "tag", "must", "that")
                : Stream.of("name");
    }
}
