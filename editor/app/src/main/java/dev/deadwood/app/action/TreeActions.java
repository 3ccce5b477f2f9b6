package dev.deadwood.app.action;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeText;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Clip;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.LibraryEdits;
import dev.deadwood.tools.model.edit.NodeEdits;
import dev.deadwood.tools.model.edit.NodePlacement;
import dev.deadwood.tools.model.edit.PlacementRules;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import dev.deadwood.tools.model.edit.Subtrees;
import dev.deadwood.tools.model.reference.Renames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The edits of one tree, applied to its selection. */
public final class TreeActions {
    private final TreeModel tree;
    private final Dialogs dialogs;

    public TreeActions(TreeModel tree, Dialogs dialogs) {
        this.tree = tree;
        this.dialogs = dialogs;
    }

    public TreeModel tree() {
        return tree;
    }

    public StateActions states() {
        return new StateActions(this, dialogs);
    }

    /** Where a new node goes: into the selected node if it has room, else after it. */
    public InsertionPoint nextSocket() {
        OutlineEntry entry = anchor().orElse(null);
        if (entry == null) {
            return InsertionPoint.ROOT;
        }
        boolean closed = tree.canOpen(entry);
        return PlacementRules.nearestRoom(draft(), closed ? InsertionPoint.after(entry) : InsertionPoint.under(entry));
    }

    /** Offers the nodes that fit a place, or the nearest place with room, and adds the one that is picked. */
    public void quickAdd(InsertionPoint wanted) {
        InsertionPoint insertionPoint = PlacementRules.nearestRoom(draft(), wanted);
        List<Choice> choices = new ArrayList<>();
        draft().types().stream()
                .filter(type -> PlacementRules.fits(draft(), insertionPoint, type.name()))
                .sorted(Comparator.comparing(type -> (type.family().parent() == null && !type.has(NodeTrait.QUERY_TEST))
                        || insertionPoint.role() == Role.DETACHED))
                .forEach(type -> choices.add(Choice.of(type, () -> add(insertionPoint, type))));
        if (PlacementRules.fits(draft(), insertionPoint, Subtree.TYPE.name())) {
            for (String name : draft().project().library().trees().keySet()) {
                if (!name.equals(tree.name())) {
                    choices.add(new Choice(
                            tr("Run {0}", name),
                            name,
                            tr("Subtree"),
                            "",
                            Icons.of(FileFormat.TREE),
                            "kind-subtree",
                            () -> addSubtree(insertionPoint, name)));
                }
            }
            LibraryTree.all()
                    .forEach(each -> choices.add(Choice.of(each, () -> addSubtree(insertionPoint, each.name()))));
        }
        dialogs.pick(tr("Add a node"), choices);
    }

    public void add(InsertionPoint insertionPoint, NodeType type) {
        tree.apply(say("Add a node"), draft -> NodePlacement.add(draft, insertionPoint, type.name()));
    }

    public void addSubtree(InsertionPoint insertionPoint, String name) {
        tree.apply(
                say("Add a node"),
                draft -> NodePlacement.add(
                        draft, insertionPoint, Subtree.TYPE.name(), Json.Obj.EMPTY.with("tree", name)));
    }

    /** Copies a tree of the library into the project, and opens the copy. {@code caller} is the node that is to run that instead. */
    public void copyFromLibrary(LibraryTree original, Optional<TreeModel.Caller> caller) {
        ProjectModel model = tree.model();
        dialogs.askName(
                        tr("Name the copy of {0}", original.shortName()),
                        LibraryEdits.freeName(model.project.get(), original),
                        List.of(),
                        name -> Renames.checkFileName(model.project.get(), FileFormat.TREE, name))
                .map(Dialogs.Named::name)
                .filter(name -> model.edit(say("Create {0}", name), project -> {
                    SourceProject copied = LibraryEdits.copy(project, original, name);
                    return caller.filter(
                                    node -> BuiltInTrees.nameAt(node.path()).isEmpty())
                            .map(node -> LibraryEdits.redirect(copied, node.path(), node.handle(), name))
                            .orElse(copied);
                }))
                .flatMap(name -> model.project.get().find(FileFormat.TREE, name))
                .ifPresent(file -> model.open(file.path()));
    }

    public void addAfter() {
        quickAdd(anchor().filter(entry -> !isOpened(entry))
                .map(InsertionPoint::after)
                .orElseGet(this::nextSocket));
    }

    public void addBefore() {
        quickAdd(anchor().filter(entry -> !isOpened(entry)).stream()
                .flatMap(OutlineEntry::selfAndAncestors)
                .map(InsertionPoint::before)
                .filter(place -> PlacementRules.hasRoom(draft(), place))
                .findFirst()
                .orElseGet(this::nextSocket));
    }

    public void move(List<OutlineEntry> nodes, InsertionPoint insertionPoint) {
        tree.apply(say("Move"), draft -> NodePlacement.move(draft, nodes, insertionPoint));
    }

    public void shift(int by) {
        if (tree.lead().orElse(null) instanceof Selectable.Transition transition) {
            tree.apply(say("Move"), draft -> StateMachineEdits.shift(draft, transition, by));
        } else if (!nodes().isEmpty()) {
            tree.apply(say("Move"), draft -> NodePlacement.shift(draft, nodes(), by));
        }
    }

    /** Makes the selection the last children of the sibling before it. */
    public void moveIn() {
        OutlineEntry first = nodes().get(0);
        Optional.ofNullable(first.parent()).stream()
                .flatMap(parent -> parent.children().stream())
                .filter(sibling -> sibling.index() < first.index())
                .reduce((a, b) -> b)
                .ifPresent(previous -> move(nodes(), InsertionPoint.under(previous)));
    }

    public void moveOut() {
        Optional.ofNullable(nodes().get(0).parent())
                .filter(parent -> !isOpened(parent))
                .ifPresent(parent -> move(nodes(), InsertionPoint.after(parent)));
    }

    /** Offers every node that the selection could be moved under. */
    public void moveTo() {
        List<OutlineEntry> moving = nodes();
        List<Choice> choices = new ArrayList<>();
        if (PlacementRules.canMove(draft(), moving, InsertionPoint.ROOT)
                && tree.outline().root().filter(moving::contains).isEmpty()) {
            choices.add(
                    Choice.plain(tr("Root"), "", MaterialDesignF.FILE_TREE, () -> move(moving, InsertionPoint.ROOT)));
        }
        tree.outline().entries().stream()
                .filter(entry -> PlacementRules.canMove(draft(), moving, InsertionPoint.under(entry)))
                .forEach(entry -> choices.add(Choice.plain(
                        describe(entry),
                        Optional.ofNullable(entry.parent()).map(this::describe).orElse(""),
                        draft().type(entry).map(Icons::of).orElse(null),
                        () -> move(moving, InsertionPoint.under(entry)))));
        dialogs.pick(tr("Move under"), choices);
    }

    public void detach() {
        move(nodes(), InsertionPoint.loose(tree.sparePlace()));
    }

    public void delete() {
        tree.apply(say("Delete"), draft -> NodePlacement.delete(draft, items()));
    }

    public void copy() {
        ClipboardContent content = new ClipboardContent();
        content.putString(Clip.copy(draft(), items()));
        Clipboard.getSystemClipboard().setContent(content);
    }

    public void cut() {
        copy();
        tree.apply(say("Cut"), draft -> NodePlacement.delete(draft, items()));
    }

    public void paste() {
        String text = requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        tree.apply(say("Paste"), draft -> Clip.paste(draft, text, nextSocket(), tree.sparePlace()));
    }

    public void duplicate() {
        InsertionPoint insertionPoint = nodes().stream()
                .reduce((a, b) -> b)
                .filter(last -> last.parent() != null)
                .map(InsertionPoint::after)
                .orElse(InsertionPoint.loose(tree.sparePlace()));
        tree.apply(
                say("Duplicate"),
                draft -> Clip.paste(draft, Clip.copy(draft, items()), insertionPoint, tree.sparePlace()));
    }

    public boolean canWrap() {
        return draft().types().stream().anyMatch(type -> PlacementRules.canWrap(draft(), nodes(), type));
    }

    public void wrap() {
        List<OutlineEntry> held = nodes();
        dialogs.pick(
                tr("Wrap in"),
                draft().types().stream()
                        .filter(type -> PlacementRules.canWrap(draft(), held, type))
                        .sorted(Comparator.comparing(type -> (type.kind() == NodeKind.DECORATOR) != (held.size() == 1)))
                        .map(type -> Choice.of(
                                type, () -> tree.apply(say("Wrap"), draft -> NodeEdits.wrap(draft, held, type))))
                        .toList());
    }

    public void changeType() {
        OutlineEntry entry = tree.single().orElseThrow();
        NodeKind kind = draft().type(entry).map(NodeType::kind).orElse(null);
        dialogs.pick(
                tr("Change the type to"),
                draft().types().stream()
                        .filter(type -> !entry.is(type) && PlacementRules.canReplace(draft(), entry, type))
                        .sorted(Comparator.comparing(type -> type.kind() != kind))
                        .map(type -> Choice.of(
                                type,
                                () -> tree.apply(
                                        say("Change type"),
                                        draft -> NodeEdits.changeType(draft, entry, type, tree.sparePlace()))))
                        .toList());
    }

    public void toggleDisabled() {
        tree.apply(say("Disable or enable"), draft -> NodeEdits.toggleDisabled(draft, tree.selectedNodes()));
    }

    public void addComment() {
        tree.apply(say("Add a comment"), draft -> NodeEdits.addComment(draft, tree.sparePlace(), ""));
        // Later, so that the key that asked for the comment is not typed into it.
        Platform.runLater(tree::editSelection);
    }

    public void extract() {
        OutlineEntry branch = tree.single().orElseThrow();
        String suggestion = Documents.unique(
                branch.node().label().isBlank()
                        ? "part"
                        : branch.node().label().strip().toLowerCase(Locale.ROOT),
                draft().project().library().trees()::containsKey);
        dialogs.askName(
                        tr("Name the new subtree"),
                        suggestion,
                        List.of(),
                        name -> Renames.checkFileName(draft().project(), FileFormat.TREE, name))
                .ifPresent(answer -> tree.model()
                        .edit(
                                say("Extract a subtree"),
                                project -> Subtrees.extract(
                                        draft(),
                                        tree.outline()
                                                .find(branch.handle())
                                                .orElseThrow(() ->
                                                        new EditRefusedException(say("That does not fit there."))),
                                        answer.name())));
    }

    public void inline() {
        tree.apply(
                say("Inline a subtree"),
                draft -> Subtrees.inline(draft, tree.single().orElseThrow()));
    }

    public void addKey() {
        List<String> types =
                List.copyOf(draft().project().library().vocabulary().types().names());
        dialogs.askName(
                        tr("Add a key"),
                        "",
                        types,
                        name -> Renames.checkKeyName(draft().project(), draft().file(), name))
                .ifPresent(answer ->
                        tree.apply(say("Add a key"), draft -> NodeEdits.addKey(draft, answer.name(), answer.kind())));
    }

    public void renameKey(String key) {
        dialogs.askName(
                        tr("Rename {0}", key),
                        key,
                        List.of(),
                        name -> Renames.key(draft().project(), tree.path(), key, name))
                .ifPresent(answer -> {
                    if (tree.model()
                            .edit(say("Rename"), project -> Renames.key(project, tree.path(), key, answer.name()))) {
                        tree.select(List.of(new Selectable.Key(answer.name())));
                    }
                });
    }

    /** What can be cut, moved or deleted: the selection, less the machine or state whose canvas this is. */
    public List<Selectable> items() {
        return tree.selection.get().stream()
                .filter(item -> !tree.opened.get().map(Selectable.Node::new).equals(Optional.of(item)))
                .toList();
    }

    public List<OutlineEntry> nodes() {
        return tree.outline().topmost(items());
    }

    public Draft draft() {
        return tree.draft.get();
    }

    private String describe(OutlineEntry entry) {
        return entry.node().label().isBlank()
                ? draft().type(entry)
                        .map(type -> NodeText.of(
                                        type, type.arguments(), entry.node().args())
                                .title(Texts::template)
                                .toString())
                        .orElse(entry.node().type())
                : entry.name();
    }

    private boolean isOpened(OutlineEntry entry) {
        return tree.openedEntry().filter(entry::equals).isPresent();
    }

    private Optional<OutlineEntry> anchor() {
        return tree.selectedNodes().stream()
                .reduce((a, b) -> b)
                .or(tree::openedEntry)
                .or(() -> tree.outline().root());
    }
}
