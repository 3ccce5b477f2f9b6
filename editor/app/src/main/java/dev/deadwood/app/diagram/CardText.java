package dev.deadwood.app.diagram;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Icons;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Goal;
import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeText;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.edit.Draft;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Makes the text of the cards. A node that an edit did not touch keeps its face, which is what makes edits of large trees quick. */
public final class CardText {
    private static final double WRAP = 196;
    private static final int MOST_STATES_LISTED = 8;

    private IdentityHashMap<Json.Obj, Kept> kept = new IdentityHashMap<>();
    private IdentityHashMap<Json.Obj, Kept> earlier = new IdentityHashMap<>();

    private Set<String> pluginNodes = Set.of();

    /**
     * A face, with all that it depends on beside its node.
     *
     * @param fields the node's arguments with their defaults, which other files can change; null if its title shows all that are given
     */
    private record Kept(
            CardContent content,
            List<Object> context,
            @Nullable List<Field> fields) {}

    /** Says which of the game's node types run the plugin's code. */
    public void usePluginFor(Set<String> types) {
        pluginNodes = types;
    }

    /** Starts a new layout. Faces that it does not use are then forgotten. */
    void begin() {
        earlier = kept;
        kept = new IdentityHashMap<>(earlier.size() + 16);
    }

    CardContent of(OutlineEntry entry, Draft draft) {
        NodeType type = draft.type(entry).orElse(null);
        List<String> controls = entry.is(Goal.TYPE) ? controlsAround(entry) : List.of();
        // A built-in type never changes, but a game's is made anew with each version of the project.
        List<Object> context = type == null || type.isBuiltIn()
                ? List.of(type == null, controls)
                : List.of(type.title(), type.kind(), type.arguments(), type.standIn(), pluginNodes, controls);
        Kept known = earlier.get(entry.json());
        if (known == null
                || !known.context().equals(context)
                || (known.fields() != null && !known.fields().equals(draft.arguments(entry.node())))) {
            NodeText text = textOf(entry, draft);
            known = new Kept(
                    word(entry, type, text, draft, controls), context, text.hasOtherArguments() ? text.fields() : null);
        }
        kept.put(entry.json(), known);
        return known.content();
    }

    static CardContent comment(String text) {
        return new Typesetter(240)
                .body(false)
                .text(text.isBlank() ? tr("Empty comment") : text, TextStyle.WORDS, 20)
                .content(null, null);
    }

    static CardContent vacancy(String text) {
        return new Typesetter(WRAP).body(true).text(text, TextStyle.WORDS, 2).content(MaterialDesignP.PLUS, null);
    }

    static CardContent anyState() {
        return new Typesetter(WRAP)
                .body(true)
                .text(tr("Any state"), TextStyle.TITLE, 1)
                .content(MaterialDesignA.ASTERISK, NodeKind.COMPOSITE);
    }

    /** What a transition waits for. */
    static CardContent label(Json.Obj transition, String order) {
        List<String> parts = new ArrayList<>();
        if (transition.get("on") != null) {
            parts.add(transition.text("on").equals("success") ? tr("on success") : tr("on failure"));
        }
        if (!transition.text("event").isEmpty()) {
            parts.add(
                    transition.text("into").isEmpty()
                            ? tr("on {0}", transition.text("event"))
                            : tr("on {0} as {1}", transition.text("event"), transition.text("into")));
        }
        if (transition.get("after") != null) {
            parts.add(tr("after {0}", NodeTitle.value(transition.get("after"), TreeSchema.AFTER.shape())));
        }
        if (!transition.text("when").isBlank()) {
            parts.add(tr("if {0}", transition.text("when")));
        }
        CardContent full = new Typesetter(150)
                .text(
                        order + (parts.isEmpty() ? tr("at once") : String.join(", ", parts)),
                        TextStyle.SMALL,
                        Typesetter.MOST_LINES)
                .end()
                .content(null, null);
        double width = full.words().stream()
                        .mapToDouble(words -> words.x() + words.textStyle().width(words.text()))
                        .max()
                        .orElse(0)
                + Typesetter.PADDING;
        return full.withSize(
                Math.ceil(width), full.words().get(full.words().size() - 1).y() + 7);
    }

    private CardContent word(
            OutlineEntry entry, @Nullable NodeType type, NodeText text, Draft draft, List<String> controls) {
        TreeNode node = entry.node();
        Typesetter card = new Typesetter(WRAP);
        if (!node.json().text("when").isBlank()) {
            card.text(tr("if {0}", node.json().text("when")), TextStyle.GUARD, Typesetter.MOST_LINES)
                    .end();
        }
        if (!node.json().text("while").isBlank()) {
            card.text(tr("while {0}", node.json().text("while")), TextStyle.GUARD, Typesetter.MOST_LINES)
                    .end();
        }
        card.body(true);
        boolean labelled = !node.label().isBlank() || entry.isState();
        if (labelled) {
            card.text(entry.name(), TextStyle.TITLE, 2).end();
        }
        if (entry.isState()) {
            state(card, entry, draft);
        } else {
            sentence(card, text, labelled && !node.children().isEmpty());
        }
        // A goal's controls and a state's being final have marks of their own.
        if (!entry.is(Goal.TYPE) && !entry.is(State.TYPE)) {
            text.otherArguments(Texts::template).forEach(argument -> card.argument(argument.name(), argument.value()));
            card.end();
        }
        if (entry.isMachine()) {
            entry.children().stream()
                    .limit(MOST_STATES_LISTED)
                    .forEach(state -> card.state(state.name(), state.node().id()));
            if (entry.children().size() > MOST_STATES_LISTED) {
                card.text(tr("and {0} more", entry.children().size() - MOST_STATES_LISTED), TextStyle.WORDS, 1)
                        .end();
            }
            card.text(tr("Double-click to open"), TextStyle.SMALL, 1);
        } else if (entry.is(Goal.TYPE)) {
            node.args().texts("controls").forEach(control -> card.chip(control, controls.indexOf(control)));
            card.text(node.args().texts("controls").isEmpty() ? tr("runs beside any goal") : "", TextStyle.SMALL, 1);
        } else if (type != null && !type.isBuiltIn() && type.family().maxChildren() == 0) {
            card.text(standIn(type), TextStyle.SMALL, 2);
        }
        return card.content(
                type == null ? MaterialDesignH.HELP_CIRCLE_OUTLINE : Icons.of(type), type == null ? null : type.kind());
    }

    private static NodeText textOf(OutlineEntry entry, Draft draft) {
        TreeNode node = entry.node();
        return draft.type(entry)
                .map(type -> NodeText.of(type, draft.arguments(node), node.args()))
                .orElseGet(() -> new NodeText(node.type() + "?", false, List.of(), List.of(), node.args()));
    }

    private static void sentence(Typesetter card, NodeText text, boolean small) {
        for (NodeTitle.Part part : text.title(Texts::template).parts()) {
            card.text(part.text(), styleOf(part, small), Typesetter.MOST_LINES);
        }
        card.end();
    }

    private static void state(Typesetter card, OutlineEntry state, Draft draft) {
        for (OutlineEntry body :
                state.children().stream().limit(1).map(CardText::pastServices).toList()) {
            if (body.node().label().isBlank()) {
                sentence(card, textOf(body, draft), true);
            } else {
                card.text(body.name(), TextStyle.SMALL, 1).end();
            }
        }
        card.text(state.node().args().flag("final") ? tr("final") : "", TextStyle.VALUE, 1);
    }

    /** The branch that a node serves, if it is a service with no label, since that says more of what it does. */
    private static OutlineEntry pastServices(OutlineEntry top) {
        OutlineEntry entry = top;
        while (entry.isService()
                && entry.node().label().isBlank()
                && entry.children().size() == 2) {
            entry = entry.children().get(1);
        }
        return entry;
    }

    private String standIn(NodeType type) {
        if (pluginNodes.contains(type.name())) {
            return tr("runs the plugin's code");
        }
        if (!type.standIn().tree().isEmpty()) {
            return tr("stand-in: the tree {0}", type.standIn().tree());
        }
        String result = type.standIn().succeeds() ? tr("stand-in: succeeds") : tr("stand-in: fails");
        return type.kind() == NodeKind.TASK
                ? tr("{0} in {1} s", result, Values.text(type.standIn().seconds()))
                : result;
    }

    private static List<String> controlsAround(OutlineEntry goal) {
        List<OutlineEntry> goals =
                goal.parent() == null ? List.of(goal) : goal.parent().children();
        return goals.stream()
                .flatMap(each -> each.node().args().texts("controls").stream())
                .distinct()
                .toList();
    }

    private static TextStyle styleOf(NodeTitle.Part part, boolean small) {
        if (small) {
            return TextStyle.SMALL;
        }
        return part.isValue() ? TextStyle.VALUE : TextStyle.WORDS;
    }
}
