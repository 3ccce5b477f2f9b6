package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.action.StateActions;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.run.debug.DebugFrame;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A tree's tab: the way back out, and the canvas. */
public final class TreeView extends VBox {
    public final TreeCanvas canvas;

    private final TreeModel tree;
    private final PathBar crumbs;
    private final Button tidy;
    private final StateActions states;
    private final Button tryOut;
    private final CallChooser calls;
    private @Nullable SourceProject checked;
    private int checkedAgents;
    private boolean isUnplaced;

    public TreeView(TreeActions actions, FileActions files, TreeCanvas.Surroundings around) {
        tree = actions.tree();
        canvas = new TreeCanvas(actions, around);
        tryOut = Controls.styled(
                Controls.button(tr("Try it in the world"), () -> files.tryOut(tree.name())),
                Styles.SMALL,
                Styles.ACCENT);
        tryOut.setMinWidth(Region.USE_PREF_SIZE);
        tryOut.setFocusTraversable(false);
        Button copy = Controls.identified(
                "copy-from-library",
                Controls.styled(
                        Controls.button(
                                tr("Copy to the project"),
                                () -> actions.copyFromLibrary(
                                        LibraryTree.named(tree.name()).orElseThrow(),
                                        tree.breadcrumbs.get().stream().reduce((outer, inner) -> inner))),
                        Styles.SMALL,
                        Styles.ACCENT));
        copy.setMinWidth(Region.USE_PREF_SIZE);
        Controls.show(copy, tree.isBuiltIn());
        Button add = Controls.iconButton(
                MaterialDesignP.PLUS, tr("Add a node (Space)"), () -> actions.quickAdd(actions.nextSocket()));
        Controls.show(add, !tree.isBuiltIn());
        calls = new CallChooser(tree);
        states = actions.states();
        tidy = Controls.identified(
                "tidy",
                Controls.iconButton(
                        MaterialDesignA.AUTO_FIX, tr("Lay the states out automatically (L)"), states::tidy));
        tidy.setText(tr("Tidy"));
        crumbs = new PathBar(tree);
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        crumbs,
                                        Controls.spacer(),
                                        calls,
                                        tryOut,
                                        copy,
                                        tidy,
                                        add,
                                        Controls.iconButton(
                                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                                tr("Fit everything in view (F)"),
                                                canvas::fit)),
                                "panel-header"),
                        Controls.growing(canvas));
    }

    /** Follows the model until the result is unsubscribed. */
    public Subscription follow() {
        showHeader();
        return Subscription.combine(
                canvas.follow(),
                tree.opened.subscribe((old, now) -> showHeader()),
                tree.breadcrumbs.subscribe((old, now) -> showHeader()),
                tree.draft.subscribe((old, now) -> showHeader()));
    }

    /** Called on each frame while the tab is in front. */
    public void pulse() {
        canvas.pulse();
        calls.pulse();
        PreviewModel preview = tree.model().preview;
        DebugFrame debugFrame = preview.debugFrame.get();
        boolean edited = checked != tree.model().project.get();
        if (edited) {
            isUnplaced = !tree.isBuiltIn() && !tree.model().debug.isPlaced(tree.name());
        }
        Controls.show(tryOut, isUnplaced && preview.game.get().isEmpty());
        if (edited || checkedAgents != debugFrame.agents().count()) {
            checked = tree.model().project.get();
            checkedAgents = debugFrame.agents().count();
            tree.model().debug.watchOneRunning(tree.name());
        }
    }

    /** Called when the tab comes to the front. */
    public void shown() {
        checked = null;
        canvas.repaint();
    }

    private void showHeader() {
        Controls.show(
                tidy,
                !tree.isBuiltIn()
                        && tree.openedEntry().filter(OutlineEntry::isMachine).isPresent());
        tidy.setDisable(!states.canTidy());
        crumbs.refresh();
    }
}
