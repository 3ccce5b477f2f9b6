package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.reference.Mention;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Renames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves a branch out into a tree of its own, and back. Neither changes what the creature does, apart from its random numbers. */
public final class Subtrees {
    private Subtrees() {}

    /** Whether a subtree node could stand in the branch's place. */
    public static boolean canExtract(Draft draft, OutlineEntry branch) {
        return draft.type(branch)
                        .map(type -> type.family().parent() == null && !type.has(NodeTrait.QUERY_TEST))
                        .orElse(true)
                && PlacementRules.wrapperFor(draft, InsertionPoint.before(branch))
                        .isEmpty();
    }

    /**
     * Makes a tree of a branch. A key that it only reads becomes a parameter, one that it writes for others a result,
     * and one that only it uses moves with it.
     */
    public static SourceProject extract(Draft draft, OutlineEntry branch, String name) {
        Renames.checkFileName(draft.project(), FileFormat.TREE, name);
        Pointer at = branch.pointer();
        List<Mention> mentions = Mentions.ofKeys(draft.file(), draft.project());
        Json.Obj json = draft.json();
        Json.Obj args = Json.Obj.EMPTY.with("tree", name);
        Json.Obj subtree = Json.Obj.EMPTY.with(
                "root", branch.json().without("position").without("within").without("disabled"));
        for (Tree.Key key : draft.outline().tree().keys()) {
            List<Mention> uses = mentions.stream()
                    .filter(mention -> mention.symbol().name().equals(key.name()))
                    .toList();
            List<Mention> inside =
                    uses.stream().filter(mention -> at.holds(mention.at())).toList();
            Json.Obj own = key.json().without("parameter").without("result").without("fresh");
            Pointer declaration = Pointer.of("blackboard", key.name());
            if (inside.isEmpty()) {
                continue;
            }
            if (key.name().equals("tree")) {
                throw new EditRefusedException(say("A subtree's parameter or result cannot be called `tree`."));
            }
            if (inside.stream().noneMatch(mention -> mention.form() == Mention.Form.WRITTEN)) {
                subtree = declaration.set(subtree, own.with("parameter", Json.of(true)));
                args = args.with(key.name(), "=" + key.name());
            } else if (inside.size() < uses.size() || key.isParameter() || key.isResult()) {
                subtree = declaration.set(subtree, own.with("result", Json.of(true)));
                args = args.with(key.name(), key.name());
            } else {
                subtree = declaration.set(subtree, own);
                json = declaration.set(json, null);
            }
        }
        Json.Obj call = Json.Obj.EMPTY.with("type", Subtree.TYPE.name()).with("args", args);
        for (String kept : List.of("id", "label", "disabled", "position", "within")) {
            call = call.with(kept, branch.json().get(kept));
        }
        Json.Obj changed = at.set(json, call);
        return Documents.change(draft.project(), draft.path(), old -> changed)
                .with(SourceFile.of(
                        Renames.sibling(draft.path(), name + FileFormat.TREE.suffix()), FileFormat.TREE, subtree));
    }

    /** Puts a copy of a subtree in the place of the node that runs it. The subtree's file stays. */
    public static EditResult inline(Draft draft, OutlineEntry call) {
        Json.Obj args = call.node().args();
        Tree subtree = draft.project()
                .library()
                .tree(args.text("tree"))
                .filter(tree -> tree.root().isPresent())
                .orElseThrow(() -> new EditRefusedException(say("There is no tree named `{0}`.", args.text("tree"))));
        Json.Obj json = draft.json();
        Map<String, String> replacements = new HashMap<>();
        for (Tree.Key key : subtree.keys()) {
            Json given = key.isParameter() || key.isResult() ? args.get(key.name()) : null;
            Json value = given == null && key.isParameter() && !key.isResult()
                    ? key.json().get("default")
                    : given;
            Optional<String> direct = key.isResult() && given instanceof Json.Str shared
                    ? Optional.of(shared.value())
                    : asExpression(value);
            Draft sofar = draft.with(json);
            String name = direct.orElseGet(() -> Documents.unique(key.name(), sofar::isTaken));
            replacements.put(key.name(), name);
            Json.Obj own = key.json().without("result");
            if (direct.isEmpty()) {
                json = Pointer.of("blackboard", name).set(json, value == null ? own : own.with("default", value));
            }
        }
        Json.Obj body = subtree.json().without("detached");
        if (BuiltInTrees.NAMES.contains(args.text("tree"))) {
            // Its label is a template for the caller's card.
            body = Pointer.of("root", "label").set(body, null);
        }
        Json.Obj filled = Mentions.replace(
                body,
                Clip.keysUsed(draft, body),
                mention -> replacements.get(mention.symbol().name()));
        Json.Obj root = Clip.withFreshIds(filled, new NodeMaker(draft)).object("root");
        for (String guard : List.of("when", "while")) {
            root = both(root, guard, call.json().text(guard));
        }
        for (String kept : List.of("label", "note", "todo", "disabled", "position", "within")) {
            root = call.json().get(kept) == null
                    ? root
                    : root.with(kept, call.json().get(kept));
        }
        return EditResult.selecting(call.pointer().set(json, root), List.of(root));
    }

    /** A value as part of an expression. Texts, points and lists are not, since they take their type from a key. */
    private static Optional<String> asExpression(@Nullable Json value) {
        Optional<String> source = value instanceof Json.Num || value instanceof Json.Bool
                ? Optional.of(value.toString())
                : Literals.expression(value);
        return source.map(text -> text.matches("[\\p{L}\\p{N}_.]+") ? text : "(" + text + ")");
    }

    private static Json.Obj both(Json.Obj node, String guard, String outer) {
        if (outer.isBlank()) {
            return node;
        }
        return node.with(
                guard,
                node.text(guard).isBlank()
                        ? outer
                        : "(" + outer.replaceFirst("^=", "") + ") && ("
                                + node.text(guard).replaceFirst("^=", "") + ")");
    }
}
