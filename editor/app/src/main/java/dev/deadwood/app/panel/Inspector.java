package dev.deadwood.app.panel;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.form.FormPane;
import dev.deadwood.app.form.FormView;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeTitle;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.NodeEdits;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.tools.model.form.FormRow;
import dev.deadwood.tools.model.form.Forms;
import dev.deadwood.tools.model.reference.Symbol;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** Shows the form, the help and the problems of whatever is selected. */
public final class Inspector extends VBox {
    private final ProjectModel model;
    private final Dialogs dialogs;
    private final Label title = Controls.styled(new Label(), "subject");
    private final Label help = Controls.paragraph("", "help");
    private final VBox troubles = new VBox(4);
    private final FlowPane buttons = new FlowPane(6, 6);
    private final FormView form;
    private final FormView standIn;
    private Subscription selection = Subscription.EMPTY;
    private @Nullable Runnable afterLabel;

    public Inspector(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
        form = new FormView(model, dialogs);
        standIn = new FormView(model, dialogs);
        VBox about = Controls.styled(new VBox(title, help, troubles, buttons), "inspector");
        FormPane pane = new FormPane(Controls.styled(new VBox(about, standIn, form), "page"), form, standIn);
        setId("inspector");
        addEventFilter(KeyEvent.KEY_PRESSED, this::finishLabel);
        getChildren().addAll(Controls.header(tr("Inspector"), pane.search), Controls.growing(pane));
        Runnable follow = () -> {
            selection.unsubscribe();
            selection = model.activeTree()
                    .map(tree -> tree.selection.subscribe((old, now) -> refresh()))
                    .orElse(Subscription.EMPTY);
            refresh();
        };
        model.active.subscribe(path -> follow.run());
        model.project.subscribe((old, now) -> follow.run());
        model.problems.subscribe((old, now) -> refresh());
        Stream.<ObservableValue<?>>of(model.preview.picked, model.preview.editingWorld, model.preview.world)
                .forEach(input -> input.subscribe((old, now) -> refresh()));
    }

    public void focusFirst() {
        form.focusFirst();
    }

    /** Starts on the label, and runs {@code done} when Enter has entered it. */
    public void focusLabel(Runnable done) {
        model.activeTree()
                .flatMap(TreeModel::single)
                .ifPresentOrElse(entry -> form.focus(entry.pointer().at("label")), form::focusFirst);
        afterLabel = done;
    }

    private void finishLabel(KeyEvent event) {
        Runnable done = afterLabel;
        boolean inLabel = event.getTarget() instanceof Node box && "field-label".equals(box.getId());
        if (!inLabel || event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            afterLabel = null;
        }
        if (done != null && inLabel && event.getCode() == KeyCode.ENTER) {
            PendingText.commit(getScene());
            event.consume();
            done.run();
        }
    }

    private void refresh() {
        troubles.getChildren().clear();
        buttons.getChildren().clear();
        SourceProject project = model.workingCopy().project();
        boolean editingWorld = model.preview.editingWorld.get();
        String world = model.preview.world.get();
        TreeModel tree = model.activeTree().orElse(null);
        Optional<NodeType> declared = Optional.ofNullable(editingWorld ? null : tree)
                .flatMap(open -> open.single().flatMap(open.draft.get()::type))
                .filter(type -> !type.isBuiltIn());
        showStandIn(project, declared);
        if (editingWorld && project.file(world).isPresent()) {
            model.preview
                    .picked
                    .get()
                    .ifPresentOrElse(
                            at -> {
                                describe(
                                        new WorldEntry(
                                                        at,
                                                        at.object(project.file(world)
                                                                .orElseThrow()
                                                                .json()))
                                                .name(),
                                        new FontIcon(MaterialDesignM.MAP_MARKER_OUTLINE),
                                        tr("These values are saved with the world, for this one alone."));
                                form.show(world, at, Forms.ofFixture(project, world, at));
                            },
                            () -> {
                                describe(WorldSchema.KIND.nameOf(world), new FontIcon(Icons.of(WorldSchema.KIND)), "");
                                form.show(world, "", Forms.ofWorldSettings(project, world));
                            });
        } else if (tree == null) {
            describe("", null, tr("Select a node or a key of a tree to edit it here."));
            form.show("", "", List.of());
        } else if (tree.selection.get().size() > 1) {
            describe(
                    tr("{0} selected", tree.selection.get().size()),
                    null,
                    tr("Drag, copy, wrap, disable or delete them together."));
            form.show("", "", List.of());
        } else {
            tree.lead().ifPresentOrElse(item -> showItem(tree, item), () -> {
                describe(
                        tree.name(),
                        new FontIcon(Icons.of(FileFormat.TREE)),
                        tr(
                                "Select a node to edit it. Press Space on the canvas to add one, or drag one from the palette."));
                form.show(tree.path(), "", Forms.ofFile(project, tree.path()));
            });
        }
        form.setDisable(!editingWorld && tree != null && tree.isBuiltIn());
        Controls.show(troubles, !troubles.getChildren().isEmpty());
        Controls.show(buttons, !buttons.getChildren().isEmpty());
    }

    private void showItem(TreeModel tree, Selectable item) {
        TreeActions actions = new TreeActions(tree, dialogs);
        Outline outline = tree.outline();
        OutlineEntry entry = tree.single().orElse(null);
        if (entry != null) {
            showNode(tree, actions, entry);
        } else if (item instanceof Selectable.Key key) {
            describe(
                    key.name(),
                    new FontIcon(MaterialDesignK.KEY_VARIANT),
                    tr("A value that each creature keeps for itself."));
            button(tr("Rename…"), () -> actions.renameKey(key.name()));
            button(tr("Find usages"), () -> model.findUsages(Symbol.key(tree.name(), key.name())));
            button(tr("Delete"), actions::delete);
        } else if (item instanceof Selectable.Transition transition) {
            describe(
                    tr(
                            "Transition from {0}",
                            outline.find(transition.owner())
                                    .filter(OutlineEntry::isState)
                                    .map(OutlineEntry::name)
                                    .orElse(tr("any state"))),
                    new FontIcon(MaterialDesignA.ARROW_RIGHT),
                    tr("A transition is taken when all of its conditions hold. The first that matches wins."));
        } else {
            describe(tr("Comment"), new FontIcon(MaterialDesignN.NOTE_OUTLINE), "");
        }
        List<FormRow> rows = Forms.ofItem(tree.draft.get(), item);
        form.show(tree.path(), item, rows);
        model.problemsIn(tree.path())
                .filter(problem -> {
                    Pointer at = Pointer.parse(problem.place().pointer());
                    return outline.itemAt(at).equals(Optional.of(item))
                            && rows.stream()
                                    .noneMatch(row -> row instanceof FormRow.Value value
                                            && value.at().equals(at));
                })
                .forEach(problem -> troubles.getChildren()
                        .add(Controls.paragraph(
                                tr(problem.message()) + " " + tr(problem.hint()),
                                problem.isError() ? "mistake" : "doubt")));
    }

    private void showNode(TreeModel tree, TreeActions actions, OutlineEntry entry) {
        actions.draft()
                .type(entry)
                .ifPresentOrElse(
                        type -> describe(Texts.name(type), Icons.tinted(type), Texts.template(type.help())), () -> {
                            describe(entry.node().type(), new FontIcon(MaterialDesignH.HELP_CIRCLE_OUTLINE), "");
                            button(tr("Change type…"), actions::changeType);
                        });
        if (tree.canOpen(entry)) {
            boolean isGames = actions.draft()
                    .type(entry)
                    .filter(type -> !type.isBuiltIn())
                    .isPresent();
            button(isGames ? tr("Open its stand-in") : tr("Open it"), () -> tree.open(entry));
        }
        Subtree.treeOf(entry.node()).flatMap(LibraryTree::named).ifPresent(original -> {
            describe(
                    Texts.template(NodeTitle.words(original.shortName())),
                    Icons.tinted(Subtree.TYPE),
                    Texts.template(original.help()));
            button(
                    tr("Copy to the project"),
                    () -> actions.copyFromLibrary(
                            original, Optional.of(new TreeModel.Caller(tree.path(), entry.handle()))));
        });
        if (actions.states().arrowSource().isPresent()
                && tree.openedEntry().filter(OutlineEntry::isMachine).isPresent()) {
            button(tr("Add a transition…"), actions.states()::addTransition);
        }
        if (entry.node().id().isEmpty() || !entry.handle().equals(entry.node().id())) {
            button(
                    tr("Give it a fresh id"),
                    () -> tree.apply(say("Give it a fresh id"), draft -> NodeEdits.giveFreshId(draft, entry)));
        }
    }

    /** A game's node is played by a stand-in, which is set where the node is declared. */
    private void showStandIn(SourceProject project, Optional<NodeType> type) {
        for (SourceFile file :
                type.filter(leaf -> leaf.family().maxChildren() == 0).isPresent()
                        ? project.files(FileFormat.NODES)
                        : List.<SourceFile>of()) {
            List<Json> nodes = file.json().list("nodes");
            for (int i = 0; i < nodes.size(); i++) {
                if (nodes.get(i) instanceof Json.Obj node
                        && node.text("name").equals(type.orElseThrow().name())) {
                    standIn.show(
                            file.path(),
                            i,
                            Forms.ofStandIn(
                                    project, file.path(), Pointer.of("nodes").at(i)));
                    return;
                }
            }
        }
        standIn.show("", "", List.of());
    }

    private void describe(String name, @Nullable Node icon, String text) {
        title.setText(name);
        title.setGraphic(icon);
        help.setText(text);
        Controls.show(title, !name.isEmpty());
        Controls.show(help, !text.isEmpty());
    }

    /** Each of these has a key too, so Tab goes straight to the fields. */
    private void button(String text, Runnable action) {
        Button button = Controls.styled(Controls.button(text, action), Styles.SMALL);
        button.setFocusTraversable(false);
        buttons.getChildren().add(button);
    }
}
