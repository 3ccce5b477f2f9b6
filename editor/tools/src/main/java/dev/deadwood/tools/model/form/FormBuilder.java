package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.creatures.config.LootSchema;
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
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the rows for any declared shape in one file. */
final class FormBuilder {
    /** In a longer list, the parts start folded. */
    private static final int MOST_OPEN = 3;

    /** A longer table starts folded, since it would push the rest out of sight and is slow to show. */
    private static final int MOST_LINES = 8;

    /** Groups that are what their file is for, and groups that few designers need. */
    private static final Set<String> OPEN_WHEN_EMPTY =
            Set.of("look", "pools", "nodes", "expect", "standIn", "spawnLoot");

    private static final Set<Field> HIDDEN =
            Set.of(Field.FORMAT, Field.IMPORTED, WorldSchema.TILED_ID, WorldSchema.TILED, ScenerySchema.SCENERY);

    private static final Set<String> FOLDED = Set.of("ranges", "saved", "legend");

    final List<FormRow> rows = new ArrayList<>();
    private final Set<Pointer> added = new HashSet<>();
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
    void fields(Pointer owner, Shape.Group group, int depth, String... names) {
        for (String name : names) {
            field(owner.at(name), label(name), group.field(name).orElseThrow(), depth);
        }
    }

    /** Adds a heading, and these fields of the file below it. */
    void section(Message title, String... names) {
        rows.add(FormRow.Heading.section(title, true, 0));
        fields(Pointer.TOP, subject.file.kind().schema(), 1, names);
    }

    /** As {@link #section}, but it starts folded unless one of its fields is given. */
    void foldedSection(Message title, String... names) {
        rows.add(
                FormRow.Heading.section(title, Stream.of(names).map(Pointer::of).anyMatch(subject::isGiven), 0));
        fields(Pointer.TOP, subject.file.kind().schema(), 1, names);
    }

    void section(Message title, Field... fields) {
        section(title, Stream.of(fields).map(Field::name).toArray(String[]::new));
    }

    /** Ends a file's form with the fields that it has not yet shown: groups under their own headings, the others under one. */
    void remainingFields() {
        Shape.Group schema = subject.file.kind().schema();
        List<Field> remaining = schema.fields().stream()
                .filter(field -> isShown(Pointer.TOP, schema, field) && !added.contains(Pointer.of(field.name())))
                .toList();
        remaining.stream()
                .filter(field -> !isPlain(field))
                .forEach(field -> fields(Pointer.TOP, schema, 0, field.name()));
        int before = rows.size();
        remaining.stream().filter(FormBuilder::isPlain).forEach(field -> fields(Pointer.TOP, schema, 1, field.name()));
        strays(Pointer.TOP, schema.leading(), 1);
        if (rows.size() > before) {
            rows.add(before, FormRow.Heading.section(say("Other"), true, 0));
        }
    }

    /** Leaves a field out of {@link #remainingFields}. */
    void omit(String name) {
        added.add(Pointer.of(name));
    }

    void group(Pointer owner, Shape.Group group, int depth) {
        if (group.equals(LootSchema.POOL)) {
            pool(owner, depth);
        } else {
            group.fields().stream()
                    .filter(field -> isShown(owner, group, field))
                    .sorted(Comparator.comparing(
                            field -> owner.equals(FormSubject.LOOK) && FormSubject.isOfFigure(field)))
                    .forEach(field -> field(owner.at(field.name()), label(field.name()), field, depth));
        }
        strays(owner, group.leading(), depth);
    }

    /** A pool's items come first, and its conditions are folded unless it has any. */
    private void pool(Pointer at, int depth) {
        Shape.Group pool = LootSchema.POOL;
        String[] conditions = {"killedByPlayer", "killer", "minLooting", "when"};
        items(
                at.at("entries"),
                ((Shape.ListOf) pool.field("entries").orElseThrow().shape()).item(),
                depth);
        fields(at, pool, depth, "rolls", "unique", "chance", "name");
        boolean hasAny = Stream.of(conditions).anyMatch(name -> at.at(name).get(json) != null);
        rows.add(new FormRow.Heading(at + " conditions", say("Conditions"), "", null, 0, hasAny, depth));
        fields(at, pool, depth + 1, conditions);
    }

    private boolean isShown(Pointer owner, Shape.Group group, Field field) {
        if (HIDDEN.contains(field)) {
            return false;
        }
        if (owner.equals(FormSubject.LOOK)) {
            return subject.whyIdle(owner.at(field.name()), field).isEmpty()
                    || owner.at(field.name()).get(json) != null;
        }
        if (group.equals(InputSchema.INPUT)) {
            return InputSchema.uses(owner.object(json), field.name())
                    || owner.object(json).get(field.name()) != null;
        }
        return !subject.file.kind().equals(FileFormat.NODES)
                || isDeclarable(field, (owner.last().equals("standIn") ? owner.parent() : owner).object(json));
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
        added.add(at);
        if (isPlain(field)) {
            cell(at, label, field, depth).ifPresent(this::add);
            return;
        }
        Optional<List<Field>> given = subject.givenAt(at, field);
        if (given.isPresent() && given.get().isEmpty() && at.get(json) == null) {
            return;
        }
        int size = shape instanceof Shape.MapOf
                ? membersOf(at).size()
                : at.list(json).size();
        boolean inUse = size > 0 || given.isPresent() || (shape instanceof Shape.Group && subject.isGiven(at));
        boolean isLongTable = size > MOST_LINES && isOfGroups(shape);
        boolean startsOpen =
                OPEN_WHEN_EMPTY.contains(field.name()) || (inUse && !isLongTable && !FOLDED.contains(field.name()));
        rows.add(new FormRow.Heading(at.toString(), label, field.help(), null, size, startsOpen, depth));
        if (given.isPresent()) {
            given(at, given.get(), depth + 1);
        } else if (shape instanceof Shape.Group group) {
            group(at, group, depth + 1);
        } else {
            if (size == 0 && !field.help().isEmpty()) {
                rows.add(new FormRow.Note(say(field.help()), depth + 1));
            }
            if (field.equals(CreatureSchema.ON_EVENT)) {
                eventReactions(at, depth + 1);
            } else if (shape instanceof Shape.MapOf map) {
                members(at, map.member(), depth + 1);
            } else if (shape instanceof Shape.ListOf list) {
                items(at, list.item(), depth + 1);
            }
        }
    }

    /** A row for each event that the project has, as there is for each of the other reactions. */
    private void eventReactions(Pointer map, int depth) {
        Collection<EventType> events =
                subject.project.library().vocabulary().events().values();
        for (EventType event : events) {
            cell(
                            map.at(event.name()),
                            named(event.name()),
                            Field.optional(event.name(), Shape.Text.TREE_NAME, event.help()),
                            depth)
                    .ifPresent(this::add);
        }
        strays(map, events.stream().map(EventType::name).toList(), depth);
    }

    private static boolean isOfGroups(Shape shape) {
        return (shape instanceof Shape.MapOf map && map.member() instanceof Shape.Group)
                || (shape instanceof Shape.ListOf list && list.item() instanceof Shape.Group);
    }

    /** The names in a map, less those that have a row elsewhere. */
    private List<String> membersOf(Pointer map) {
        return subject.names(map).stream()
                .filter(name -> !added.contains(map.at(name)))
                .toList();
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
        return typed.filter(each -> !(each.shape() instanceof Shape.Value value
                        && !value.computed()
                        && Type.isRunTimeOnly(value.type())))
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
        List<String> names = membersOf(map);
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
            rows.add(new FormRow.Add(addLabel(map), map, subject.start(member, List.of()), true, depth));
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
                boolean startsOpen = group.equals(LootSchema.POOL) || (!declaration && places.size() <= MOST_OPEN);
                rows.add(FormRow.Heading.item(named(title(at)), at, startsOpen, depth));
                group(at, group, depth + 1);
            }
        } else {
            Field field = Field.required("", item, "");
            for (int i = 0; i < places.size(); i++) {
                Pointer at = places.get(i);
                rows.add(new FormRow.Value(
                        at, named(String.valueOf(i + 1)), field, subject.options(at, field), true, depth));
            }
        }
        rows.add(new FormRow.Add(addLabel(list), list, subject.start(item, items), false, depth));
    }

    private static Message addLabel(Pointer list) {
        return switch (list.last()) {
            case "nodes" -> say("Add a node type");
            case "args" -> say("Add an argument");
            case "pools" -> say("Add a pool");
            case "entries" -> say("Add an item");
            case "attributes" -> say("Add an attribute");
            case "variables" -> say("Add a variable");
            case "modifiers" -> say("Add a modifier");
            case "expect" -> say("Add an expectation");
            case "spawnLoot" -> say("Add a loot table");
            default -> say("Add");
        };
    }

    /** What a folded part is known by. */
    private String title(Pointer at) {
        Json.Obj part = at.object(json);
        String gist = summaryFields(part)
                .map(part::get)
                .filter(Objects::nonNull)
                .map(value -> FormValues.show(value, Shape.TEXT))
                .collect(Collectors.joining(" · "));
        if (gist.isEmpty()) {
            gist = part.objects("entries").stream()
                    .map(entry -> entry.text("item") + entry.text("table"))
                    .filter(item -> !item.isEmpty())
                    .collect(Collectors.joining(", "));
        }
        return gist.isEmpty() ? String.valueOf(Integer.parseInt(at.last()) + 1) : gist;
    }

    private void table(List<Pointer> places, boolean named, Shape.Group group, int depth) {
        if (!places.isEmpty()) {
            List<Field> columns = group.fields().stream()
                    .filter(field -> !HIDDEN.contains(field))
                    .toList();
            rows.add(new FormRow.Table(
                    columns,
                    places.stream()
                            .map(at -> new FormRow.Table.Line(
                                    at,
                                    named ? at.last() : "",
                                    at.get(json) != null,
                                    columns.stream()
                                            .map(field -> cell(at.at(field.name()), label(field.name()), field, 0))
                                            .toList()))
                            .toList(),
                    depth));
            places.forEach(at -> strays(at, group.leading(), depth + 1));
        }
    }

    private void given(Pointer at, List<Field> fields, int depth) {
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
            case "oftenInstant" -> owner.get(field.name()) != null || kind.equals("task");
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
