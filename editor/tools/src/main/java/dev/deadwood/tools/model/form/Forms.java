package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.DeclarationSchema;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Goal;
import dev.deadwood.core.internal.compile.node.Scores;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.world.plan.WorldSchema;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The form for each thing that can be selected or opened. */
public final class Forms {
    private Forms() {}

    /** Any file's fields, but for a tree's nodes and a world's map. */
    public static List<FormRow> ofFile(SourceProject project, String path) {
        return FileForms.of(project, project.file(path).orElseThrow());
    }

    /** One entry of a world's lists. */
    public static List<FormRow> ofFixture(SourceProject project, String world, Pointer at) {
        FormBuilder form = new FormBuilder(project, world);
        form.group(
                at,
                (Shape.Group) ((Shape.ListOf) WorldSchema.KIND
                                .schema()
                                .field(at.parent().last())
                                .orElseThrow()
                                .shape())
                        .item(),
                0);
        return form.rows;
    }

    /** A world's time, difficulty and rules. */
    public static List<FormRow> ofWorldSettings(SourceProject project, String world) {
        FormBuilder form = new FormBuilder(project, world);
        form.fields(
                Pointer.TOP,
                WorldSchema.KIND.schema(),
                0,
                "difficulty",
                "hour",
                "dayLength",
                "date",
                "populationCap",
                "constants");
        return form.rows;
    }

    /** How the preview plays the node type declared at {@code declaration}. */
    public static List<FormRow> ofStandIn(SourceProject project, String path, Pointer declaration) {
        FormBuilder form = new FormBuilder(project, path);
        form.fields(declaration, DeclarationSchema.NODE, 0, "standIn");
        return form.rows;
    }

    public static List<FormRow> ofItem(Draft draft, Selectable item) {
        FormBuilder form = new FormBuilder(draft.project(), draft.path());
        draft.outline().pointer(item).ifPresent(at -> {
            if (item instanceof Selectable.Node node) {
                node(form, draft, draft.outline().get(node.handle()));
            } else if (item instanceof Selectable.Transition transition) {
                transition(form, at, draft.outline().get(transition.owner()));
            } else if (item instanceof Selectable.Comment) {
                form.fields(at, TreeSchema.COMMENT, 0, "text");
            } else {
                form.group(at, TreeSchema.KEY, 0);
            }
        });
        return form.rows;
    }

    private static void node(FormBuilder form, Draft draft, OutlineEntry entry) {
        Pointer at = entry.pointer();
        List<Field> arguments = draft.arguments(entry.node());
        NodeType type = draft.type(entry).orElse(null);
        boolean isOfLibrary = Subtree.treeOf(entry.node())
                .filter(BuiltInTrees.NAMES::contains)
                .isPresent();
        if (entry.isState()) {
            form.fields(at, TreeSchema.NODE, 0, "label");
        }
        for (Field argument : arguments) {
            boolean own = isOfLibrary
                    || (type != null
                            && type.isBuiltIn()
                            && new Shape.Group(type.arguments())
                                    .field(argument.name())
                                    .isPresent());
            form.field(
                    at.at("args").at(argument.name()),
                    own ? labelOf(argument) : FormBuilder.named(argument.name()),
                    argument,
                    0);
            if (argument.equals(Scores.CURVE)) {
                CurvePlot.of(entry.node().args()).ifPresent(form.rows::add);
            }
        }
        form.strays(at.at("args"), arguments.stream().map(Field::name).toList(), 0);
        if (entry.is(Goal.TYPE)) {
            form.rows.add(new FormRow.Note(company(entry), 0));
        }
        form.rows.add(FormRow.Heading.section(say("Guards"), true, 0));
        form.fields(at, TreeSchema.NODE, 1, "when", "while");
        form.rows.add(FormRow.Heading.section(say("Card"), true, 0));
        if (!entry.isState()) {
            form.fields(at, TreeSchema.NODE, 1, "label");
        }
        form.fields(at, TreeSchema.NODE, 1, "note", "todo", "disabled");
        form.strays(at, TreeSchema.NODE.leading(), 1);
    }

    /** An item of a list is not an item that creatures carry, and other languages have two words for them. */
    private static Message labelOf(Field argument) {
        boolean isListItem = argument.name().equals("item") && argument.shape() instanceof Shape.Output;
        return isListItem ? say("Each item") : FormBuilder.label(argument.name());
    }

    /** Says which of the other goals can run at the same time as this one. */
    private static Message company(OutlineEntry goal) {
        List<String> controls = goal.node().args().texts("controls");
        String others = Stream.ofNullable(goal.parent())
                .flatMap(parent -> parent.children().stream())
                .filter(other -> other != goal
                        && Collections.disjoint(controls, other.node().args().texts("controls")))
                .map(Forms::goalName)
                .collect(Collectors.joining(", "));
        return others.isEmpty() ? say("No other goal can run beside this one.") : say("Can run beside: {0}.", others);
    }

    /** A goal with no label is known by what it does. */
    private static String goalName(OutlineEntry goal) {
        OutlineEntry named = goal.node().label().isBlank()
                ? goal.children().stream().findFirst().orElse(goal)
                : goal;
        return named.node().label().isBlank()
                ? NodeTitle.words(named.node().type())
                : named.node().label();
    }

    private static void transition(FormBuilder form, Pointer at, OutlineEntry owner) {
        OutlineEntry machine = owner.isMachine() ? owner : requireNonNullElse(owner.parent(), owner);
        Map<String, String> states = new LinkedHashMap<>();
        machine.children().forEach(state -> states.put(state.node().id(), state.name()));
        form.rows.add(new FormRow.Value(
                at.at("to"),
                FormBuilder.label("to"),
                TreeSchema.TRANSITION.field("to").orElseThrow(),
                states,
                false,
                0));
        form.fields(at, TreeSchema.TRANSITION, 0, "event", "into", "when", "after");
        form.field(
                at.at("on"), say("On result"), TreeSchema.TRANSITION.field("on").orElseThrow(), 0);
        form.strays(at, TreeSchema.TRANSITION.leading(), 0);
    }
}
