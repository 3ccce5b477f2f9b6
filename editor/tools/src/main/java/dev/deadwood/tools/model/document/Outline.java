package dev.deadwood.tools.model.document;

import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An index of the nodes of a tree file. It copes with any draft, however invalid. */
public final class Outline {
    private final Json.Obj json;
    private final Map<String, OutlineEntry> entries = new LinkedHashMap<>();
    private final List<OutlineEntry> tops = new ArrayList<>();

    public Outline(Json.Obj json) {
        this.json = json;
        add(json, null, Role.ROOT, tops);
        add(json, null, Role.DETACHED, tops);
    }

    private void add(Json.Obj owner, @Nullable OutlineEntry parent, Role role, List<OutlineEntry> into) {
        List<Json> held = role.isListed()
                ? owner.list(role.field())
                : List.of(owner.members().getOrDefault(role.field(), Json.Null.NULL));
        for (int i = 0; i < held.size(); i++) {
            if (held.get(i) instanceof Json.Obj node) {
                String id = node.text("id");
                OutlineEntry entry = new OutlineEntry(
                        entries.containsKey(id) ? id + " #" + entries.size() : id, new TreeNode(node), parent, role, i);
                entries.put(entry.handle(), entry);
                into.add(entry);
                add(node, entry, Role.ON_ENTER, entry.below);
                add(node, entry, Role.CHILD, entry.below);
                add(node, entry, Role.ON_EXIT, entry.below);
            }
        }
    }

    public Json.Obj json() {
        return json;
    }

    public Tree tree() {
        return new Tree(json);
    }

    /** Every node, in the file's order. */
    public Collection<OutlineEntry> entries() {
        return Collections.unmodifiableCollection(entries.values());
    }

    /** The root, then the detached branches. */
    public List<OutlineEntry> tops() {
        return Collections.unmodifiableList(tops);
    }

    public Optional<OutlineEntry> root() {
        return tops.stream().filter(top -> top.role() == Role.ROOT).findFirst();
    }

    public Optional<OutlineEntry> find(@Nullable String handle) {
        return Optional.ofNullable(entries.get(handle));
    }

    public OutlineEntry get(String handle) {
        return find(handle).orElseThrow();
    }

    /** The selected nodes that are not below another selected one, in the file's order. */
    public List<OutlineEntry> topmost(Collection<Selectable> selection) {
        if (selection.size() <= 1) {
            return selection.stream()
                    .flatMap(item ->
                            item instanceof Selectable.Node node ? find(node.handle()).stream() : Stream.empty())
                    .toList();
        }
        Set<Selectable> selected = new HashSet<>(selection);
        return entries.values().stream()
                .filter(entry -> selected.contains(entry.item())
                        && entry.selfAndAncestors().skip(1).noneMatch(above -> selected.contains(above.item())))
                .toList();
    }

    /** Where an item is written, if it exists. */
    public Optional<Pointer> pointer(Selectable item) {
        Optional<Pointer> pointer;
        if (item instanceof Selectable.Node node) {
            pointer = find(node.handle()).map(OutlineEntry::pointer);
        } else if (item instanceof Selectable.Transition transition) {
            pointer = find(transition.owner())
                    .map(owner -> owner.pointer().at("transitions").at(transition.index()));
        } else if (item instanceof Selectable.Comment comment) {
            pointer = Optional.of(Pointer.of("comments").at(comment.index()));
        } else {
            pointer = Optional.of(Pointer.of("blackboard", ((Selectable.Key) item).name()));
        }
        return pointer.filter(at -> at.get(json) != null);
    }

    /** The innermost item that holds a place. */
    public Optional<Selectable> itemAt(Pointer place) {
        List<String> steps = place.steps();
        if (steps.size() > 1 && steps.get(0).equals("blackboard")) {
            return Optional.of(new Selectable.Key(steps.get(1)));
        }
        if (steps.size() > 1 && steps.get(0).equals("comments")) {
            return index(steps.get(1)).map(Selectable.Comment::new);
        }
        OutlineEntry found = null;
        int depth = 0;
        for (OutlineEntry next = step(tops, steps, depth); next != null; next = step(next.below, steps, depth)) {
            found = next;
            depth += next.role().isListed() ? 2 : 1;
        }
        if (found != null && steps.size() > depth + 1 && steps.get(depth).equals("transitions")) {
            String owner = found.handle();
            return index(steps.get(depth + 1)).map(index -> new Selectable.Transition(owner, index));
        }
        return Optional.ofNullable(found).map(OutlineEntry::item);
    }

    private static @Nullable OutlineEntry step(List<OutlineEntry> candidates, List<String> steps, int depth) {
        return candidates.stream()
                .filter(entry -> depth < steps.size()
                        && steps.get(depth).equals(entry.role().field()))
                .filter(entry -> !entry.role().isListed()
                        || (depth + 1 < steps.size() && steps.get(depth + 1).equals(String.valueOf(entry.index()))))
                .findFirst()
                .orElse(null);
    }

    private static Optional<Integer> index(String step) {
        return Optional.of(step).filter(text -> text.matches("\\d{1,9}")).map(Integer::valueOf);
    }
}
