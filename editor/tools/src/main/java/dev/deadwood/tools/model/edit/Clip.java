package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.node.State;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copy and paste. A clip is a small tree file: the nodes as detached branches, with the keys that they use. */
public final class Clip {
    private Clip() {}

    public static String copy(Draft draft, Collection<Selectable> items) {
        Json.Obj clip = Pointer.of("detached")
                .insert(
                        Json.Obj.EMPTY.with("format", Field.FORMAT_VERSION),
                        0,
                        draft.outline().topmost(items).stream()
                                .map(OutlineEntry::json)
                                .toList());
        for (Selectable item : items) {
            if (item instanceof Selectable.Comment) {
                clip = Pointer.of("comments")
                        .append(
                                clip,
                                draft.outline().pointer(item).orElseThrow().object(draft.json()));
            }
        }
        Json.Obj keys = draft.json().object("blackboard");
        for (Mention mention : keysUsed(draft, clip.with("blackboard", keys))) {
            clip = Pointer.of("blackboard", mention.symbol().name())
                    .set(clip, keys.get(mention.symbol().name()));
        }
        return JsonWriter.canonical(clip, TreeSchema.FILE);
    }

    /**
     * Pastes a clip, a whole tree file or one node's JSON. What does not fit the socket is left detached at {@code
     * spare}.
     */
    public static EditResult paste(Draft draft, String text, InsertionPoint insertionPoint, Point spare) {
        Json.Obj clip = parse(text);
        Json.Obj json = draft.json();
        Map<String, String> renamed = new HashMap<>();
        for (Tree.Key key : new Tree(clip).keys()) {
            // A key of the same name and type is taken to be the same key.
            String name = Documents.unique(
                    key.name(),
                    candidate -> draft.outline()
                                    .tree()
                                    .key(candidate)
                                    .map(own -> !own.typeName().equals(key.typeName()))
                                    .orElse(false)
                            || (!candidate.equals(key.name())
                                    && clip.object("blackboard").get(candidate) != null));
            renamed.put(key.name(), name);
            json = draft.outline().tree().key(name).isPresent()
                    ? json
                    : Pointer.of("blackboard", name).set(json, key.json());
        }
        NodeMaker maker = new NodeMaker(draft);
        Outline fresh = new Outline(withFreshIds(
                Mentions.replace(
                        clip,
                        keysUsed(draft, clip),
                        mention -> renamed.get(mention.symbol().name())),
                maker));
        InsertionPoint place = fresh.tops().stream()
                        .allMatch(top -> PlacementRules.fits(
                                draft, insertionPoint, top.node().type()))
                ? insertionPoint
                : InsertionPoint.loose(spare);
        Set<String> states = Stream.concat(
                        fresh.tops().stream(),
                        draft.outline().find(place.parent()).stream().flatMap(parent -> parent.children().stream()))
                .map(entry -> entry.node().id())
                .collect(Collectors.toSet());
        List<Json.Obj> nodes = fresh.tops().stream()
                .map(top -> top.is(State.TYPE) ? withoutLooseArrows(top.json(), states) : top.json())
                .toList();
        List<Selectable> selection =
                new ArrayList<>(EditResult.selecting(json, nodes).selection());
        InsertionPoint free = place.position() == null && nodes.stream().anyMatch(node -> node.get("position") != null)
                ? place.at(spare)
                : place;
        json = nodes.isEmpty() ? json : NodePlacement.insert(draft.with(json), free, nodes, maker);
        for (Json.Obj comment : clip.objects("comments")) {
            EditResult added = NodeEdits.addComment(
                    draft.with(json), new Point(spare.x(), spare.y() + 70 * selection.size()), comment.text("text"));
            json = added.json();
            selection.addAll(added.selection());
        }
        return new EditResult(json, selection);
    }

    /** The nodes of a file with new ids, and its transitions following them. */
    static Json.Obj withFreshIds(Json.Obj file, NodeMaker maker) {
        Outline outline = new Outline(file);
        Map<String, String> ids = new HashMap<>();
        outline.entries().forEach(entry -> ids.put(entry.handle(), maker.freshId()));
        Json.Obj json = file;
        for (OutlineEntry entry : outline.entries()) {
            List<Json> transitions = entry.json().list("transitions").stream()
                    .map(each -> each instanceof Json.Obj arrow && ids.containsKey(arrow.text("to"))
                            ? arrow.with("to", ids.get(arrow.text("to")))
                            : each)
                    .toList();
            String id = requireNonNull(ids.get(entry.handle()));
            json = entry.pointer()
                    .update(
                            json,
                            node -> transitions.isEmpty()
                                    ? node.with("id", id)
                                    : node.with("id", id).with("transitions", Json.of(transitions)));
        }
        return json;
    }

    static List<Mention> keysUsed(Draft draft, Json.Obj file) {
        return Mentions.ofKeys(SourceFile.of(draft.path(), FileFormat.TREE, file), draft.project());
    }

    private static Json.Obj withoutLooseArrows(Json.Obj state, Set<String> states) {
        return Pointer.of("transitions")
                .set(
                        state,
                        Json.of(state.objects("transitions").stream()
                                .filter(arrow -> states.contains(arrow.text("to")))
                                .toList()));
    }

    private static Json.Obj parse(String text) {
        EditRefusedException refusal = new EditRefusedException(say("There are no nodes on the clipboard."));
        try {
            Json.Obj json = JsonReader.parse(text) instanceof Json.Obj object ? object : Json.Obj.EMPTY;
            Json.Obj clip = json.get("type") instanceof Json.Str ? Json.Obj.EMPTY.with("root", json) : json;
            if (new Outline(clip).tops().isEmpty() && clip.objects("comments").isEmpty()) {
                throw refusal;
            }
            return clip;
        } catch (ProblemException notJson) {
            throw refusal;
        }
    }
}
