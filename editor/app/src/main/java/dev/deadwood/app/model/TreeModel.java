package dev.deadwood.app.model;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.BuiltInTrees;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Canvases;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.EditResult;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import dev.deadwood.tools.run.debug.SubtreeCall;
import dev.deadwood.tools.run.debug.WhyReport;
import dev.deadwood.tools.run.input.NodeRef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A tree file as it is being edited: what is selected, folded and opened. None of this is saved in the file. */
public final class TreeModel {
    public final ObjectProperty<Draft> draft = new SimpleObjectProperty<>();
    public final ObjectProperty<List<Selectable>> selection = new SimpleObjectProperty<>(List.of());
    public final ObjectProperty<Set<String>> folded = new SimpleObjectProperty<>(Set.of());

    /** The handle of the machine or state whose canvas is shown; empty for the top. */
    public final ObjectProperty<Optional<String>> opened = new SimpleObjectProperty<>(Optional.empty());

    /** The subtree nodes through which the designer came here, outermost first. */
    public final ObjectProperty<List<Caller>> breadcrumbs = new SimpleObjectProperty<>(List.of());

    /** The path of the call that was asked for, of those that the watched creature makes of this tree. */
    public final ObjectProperty<Optional<String>> wantedCall = new SimpleObjectProperty<>(Optional.empty());

    private final ProjectModel model;
    private final String path;
    private Consumer<Selectable> scroller = item -> {};
    private Runnable editor = () -> {};
    private Supplier<Point> spare = () -> new Point(0, 120);

    private Map<String, Point> shownPlaces = Map.of();

    /** A subtree node in another file. */
    public record Caller(String path, String handle) {}

    TreeModel(ProjectModel model, String path) {
        this.model = model;
        this.path = path;
        draft.set(new Draft(model.project.get(), path));
        opened.set(outline().root().filter(OutlineEntry::isMachine).map(OutlineEntry::handle));
    }

    public ProjectModel model() {
        return model;
    }

    public String path() {
        return path;
    }

    public String name() {
        return BuiltInTrees.nameAt(path).orElseGet(() -> FileFormat.TREE.nameOf(path));
    }

    /** Whether it is of the library, and so can only be read and copied. */
    public boolean isBuiltIn() {
        return BuiltInTrees.nameAt(path).isPresent();
    }

    public Outline outline() {
        return draft.get().outline();
    }

    /** Lets the canvas say how to scroll to an item, where it has room for something loose, and how to start typing. */
    public void attach(Consumer<Selectable> newScroller, Supplier<Point> newSpare, Runnable newEditor) {
        editor = newEditor;
        scroller = newScroller;
        spare = newSpare;
    }

    /** Moves the focus to the selection's first field. */
    public void editSelection() {
        editor.run();
    }

    public Point sparePlace() {
        return spare.get();
    }

    /** Lets the canvas say where it shows the cards of an automatic machine, by handle; empty while it shows anything else. */
    public void showPlaces(Map<String, Point> places) {
        shownPlaces = places;
    }

    /** An edited version of the file. If the edit placed a card of the automatic machine that is shown, the others are placed too. */
    public Json.Obj withShownPlaces(Json.Obj edited) {
        if (shownPlaces.isEmpty() || opened.get().isEmpty()) {
            return edited;
        }
        return StateMachineEdits.keepShownPlaces(edited, opened.get().orElseThrow(), shownPlaces);
    }

    public Optional<OutlineEntry> openedEntry() {
        return opened.get().flatMap(outline()::find);
    }

    /** The selected nodes that are not below another selected one. */
    public List<OutlineEntry> selectedNodes() {
        return outline().topmost(selection.get());
    }

    /** The item that was selected last. */
    public Optional<Selectable> lead() {
        return selection.get().stream().reduce((first, second) -> second);
    }

    /** The selected node, if it is the only thing selected. */
    public Optional<OutlineEntry> single() {
        return selection.get().size() == 1 && selection.get().get(0) instanceof Selectable.Node node
                ? outline().find(node.handle())
                : Optional.empty();
    }

    public void select(List<Selectable> items) {
        model.preview.picked.set(Optional.empty());
        selection.set(List.copyOf(items));
    }

    /** Selects an item, and opens, unfolds and scrolls whatever it takes to see it. */
    public void reveal(Selectable item) {
        reveal(List.of(item));
    }

    /** Makes an edit of this file as one undoable step. */
    public void apply(Message label, Function<Draft, EditResult> edit) {
        List<Selectable> selected = new ArrayList<>();
        boolean made = model.edit(label, project -> {
            EditResult edited = edit.apply(draft.get());
            selected.addAll(edited.selection());
            return Documents.change(
                    project,
                    path,
                    old -> Canvases.claim(
                            outline(),
                            withShownPlaces(edited.json()),
                            opened.get().orElse(null)));
        });
        if (made) {
            reveal(selected);
        }
    }

    public void toggleFold(List<OutlineEntry> nodes) {
        Set<String> next = new HashSet<>(folded.get());
        List<String> handles = nodes.stream()
                .filter(node -> !node.below().isEmpty() && !Canvases.opens(node))
                .map(OutlineEntry::handle)
                .toList();
        if (!next.removeAll(handles)) {
            next.addAll(handles);
        }
        folded.set(next);
    }

    public boolean canOpen(OutlineEntry entry) {
        return subtreeOf(entry).isPresent()
                || (Canvases.opens(entry) && !opened.get().equals(Optional.of(entry.handle())));
    }

    /** Goes into a machine, a state or a subtree. */
    public void open(OutlineEntry entry) {
        if (Canvases.opens(entry)) {
            opened.set(Optional.of(entry.handle()));
            select(entry.children().stream()
                    .limit(1)
                    .<Selectable>map(OutlineEntry::item)
                    .toList());
        }
        subtreeOf(entry).ifPresent(file -> {
            Optional<SubtreeCall> shown = shownCall();
            shown.ifPresent(this::show);
            TreeModel callee = model.tree(file.path());
            callee.breadcrumbs.set(
                    Stream.concat(breadcrumbs.get().stream(), Stream.of(new Caller(path, entry.handle())))
                            .toList());
            callee.wantedCall.set(
                    shown.map(call -> NodeInfo.path(call.path(), entry.node().id())));
            model.open(file.path());
        });
    }

    /** The watched creature's uses of this tree. */
    public List<SubtreeCall> calls() {
        return model.preview.debugFrame.get().whyReport().calls(path);
    }

    /** The call whose state the canvas shows: the one that was asked for, else the most active that the breadcrumbs fit, else of all. */
    public Optional<SubtreeCall> shownCall() {
        WhyReport whyReport = model.preview.debugFrame.get().whyReport();
        List<SubtreeCall> calls = calls();
        List<NodeRef> callers = breadcrumbs.get().stream()
                .map(caller -> new NodeRef(caller.path(), caller.handle()))
                .toList();
        return calls.stream()
                .filter(call -> wantedCall.get().equals(Optional.of(call.path())))
                .findFirst()
                .or(() -> whyReport.mostActive(calls.stream()
                        .filter(call -> call.isReachedThrough(callers))
                        .toList()))
                .or(() -> whyReport.mostActive(calls));
    }

    /** Shows one of {@link #calls}, and has the breadcrumbs lead to it. */
    public void show(SubtreeCall call) {
        wantedCall.set(Optional.of(call.path()));
        breadcrumbs.set(call.callers().stream()
                .map(caller -> new Caller(caller.info().file(), caller.info().id()))
                .toList());
    }

    void show(String callPath) {
        calls().stream()
                .filter(call -> call.path().equals(callPath))
                .findFirst()
                .ifPresent(this::show);
    }

    /** Goes back out of the open machine, state or subtree. */
    public void goUp() {
        openedEntry()
                .ifPresentOrElse(
                        entry -> {
                            opened.set(Canvases.of(outline(), entry).map(OutlineEntry::handle));
                            reveal(entry.item());
                        },
                        () -> breadcrumbs.get().stream()
                                .reduce((first, second) -> second)
                                .ifPresent(this::returnTo));
    }

    public void returnTo(Caller caller) {
        if (model.project
                .get()
                .file(caller.path())
                .filter(ProjectModel::isReadableTree)
                .isPresent()) {
            TreeModel outer = model.tree(caller.path());
            shownCall().stream()
                    .flatMap(call -> call.callers().stream())
                    .filter(node -> NodeRef.of(node).equals(new NodeRef(caller.path(), caller.handle())))
                    .forEach(node -> outer.show(SubtreeCall.pathOf(node.info().path())));
            model.open(caller.path());
            outer.reveal(new Selectable.Node(caller.handle()));
        }
    }

    void follow(SourceProject project) {
        Json.Obj json = project.file(path).orElseThrow().json();
        List<OutlineEntry> selected = selectedNodes();
        draft.set(json.equals(outline().json()) ? new Draft(project, path, outline()) : new Draft(project, path));
        opened.set(openedEntry().filter(Canvases::opens).map(OutlineEntry::handle));
        List<Selectable> left = selection.get().stream()
                .filter(item -> outline().pointer(item).isPresent())
                .toList();
        // If all that was selected has gone, the nearest node above it takes its place.
        selection.set(
                !left.isEmpty()
                        ? left
                        : selected.stream()
                                .limit(1)
                                .flatMap(OutlineEntry::selfAndAncestors)
                                .filter(above -> outline().find(above.handle()).isPresent())
                                .limit(1)
                                .<Selectable>map(OutlineEntry::item)
                                .toList());
    }

    /** Selects the innermost node that differs from an earlier version, unless the selection is what changed. */
    void revealChangeFrom(Json.Obj earlier) {
        Outline old = new Outline(earlier);
        if (selection.get().stream()
                .anyMatch(item -> !(item instanceof Selectable.Node)
                        && !outline()
                                .pointer(item)
                                .map(at -> at.get(outline().json()))
                                .equals(old.pointer(item).map(at -> at.get(earlier))))) {
            return;
        }
        Predicate<OutlineEntry> changed = entry -> old.find(entry.handle())
                .filter(was -> was.json().equals(entry.json()))
                .isEmpty();
        OutlineEntry found = null;
        for (Optional<OutlineEntry> next =
                        outline().tops().stream().filter(changed).findFirst();
                next.isPresent(); ) {
            found = next.get();
            next = old.find(found.handle()).isEmpty()
                    ? Optional.empty()
                    : found.below().stream().filter(changed).findFirst();
        }
        if (found != null) {
            reveal(found.item());
        }
    }

    private void reveal(List<Selectable> wanted) {
        List<Selectable> items = wanted.stream()
                .filter(item -> outline().pointer(item).isPresent())
                .toList();
        Selectable first = items.isEmpty() || items.get(0) instanceof Selectable.Key ? null : items.get(0);
        // The open machine or state has a card on its own canvas too.
        if (first != null && !opened.get().map(Selectable.Node::new).equals(Optional.of(first))) {
            opened.set(Canvases.of(outline(), first).map(OutlineEntry::handle));
        }
        if (first instanceof Selectable.Node node) {
            Set<String> above = outline()
                    .get(node.handle())
                    .selfAndAncestors()
                    .skip(1)
                    .map(OutlineEntry::handle)
                    .collect(Collectors.toSet());
            if (!Collections.disjoint(above, folded.get())) {
                folded.set(folded.get().stream()
                        .filter(handle -> !above.contains(handle))
                        .collect(Collectors.toSet()));
            }
        }
        select(items);
        if (first != null) {
            scroller.accept(first);
        }
    }

    private Optional<SourceFile> subtreeOf(OutlineEntry entry) {
        return Subtree.treeInPreview(entry.node(), model.project.get().library())
                .flatMap(tree -> model.project.get().find(FileFormat.TREE, tree))
                .filter(ProjectModel::isReadableTree);
    }
}
