package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.edit.Canvases;
import dev.deadwood.tools.run.debug.DebugFrame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A tree's tab: the way back out, and the canvas. */
public final class TreeView extends VBox {
    public final TreeCanvas canvas;

    private final TreeModel tree;
    private final HBox crumbs = Controls.styled(new HBox(), "crumbs");
    private final Button tryOut;
    private final CallChooser calls;
    private @Nullable SourceProject checked;
    private int checkedBodies;

    public TreeView(TreeActions actions, FileActions files, TreeCanvas.Surroundings around) {
        tree = actions.tree();
        canvas = new TreeCanvas(actions, around);
        tryOut = Controls.styled(
                Controls.button(tr("Try it in the world"), () -> files.tryOut(tree.name())),
                Styles.SMALL,
                Styles.ACCENT);
        tryOut.setMinWidth(Region.USE_PREF_SIZE);
        tryOut.setFocusTraversable(false);
        calls = new CallChooser(tree);
        crumbs.setMinWidth(0);
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        crumbs,
                                        Controls.spacer(),
                                        calls,
                                        tryOut,
                                        Controls.iconButton(
                                                MaterialDesignP.PLUS,
                                                tr("Add a node (Space)"),
                                                () -> actions.quickAdd(actions.nextSocket())),
                                        Controls.iconButton(
                                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                                tr("Fit everything in view (F)"),
                                                canvas::fit)),
                                "panel-header"),
                        Controls.growing(canvas));
    }

    /** Follows the model until the result is unsubscribed. */
    public Subscription follow() {
        showCrumbs();
        return Subscription.combine(
                canvas.follow(),
                tree.opened.subscribe((old, now) -> showCrumbs()),
                tree.breadcrumbs.subscribe((old, now) -> showCrumbs()),
                tree.draft.subscribe((old, now) -> showCrumbs()));
    }

    /** Called on each frame while the tab is in front. */
    public void pulse() {
        canvas.pulse();
        calls.pulse();
        PreviewModel preview = tree.model().preview;
        DebugFrame debugFrame = preview.debugFrame.get();
        boolean edited = checked != tree.model().project.get();
        if (edited) {
            Controls.show(tryOut, !tree.model().debug.isPlaced(tree.name()));
        }
        if (edited || checkedBodies != debugFrame.bodies().size()) {
            checked = tree.model().project.get();
            checkedBodies = debugFrame.bodies().size();
            tree.model().debug.watchOneRunning(tree.name());
        }
    }

    /** Called when the tab comes to the front. */
    public void shown() {
        checked = null;
        canvas.repaint();
    }

    private void showCrumbs() {
        crumbs.getChildren().clear();
        tree.breadcrumbs
                .get()
                .forEach(caller -> crumb(FileFormat.TREE.nameOf(caller.path()), () -> tree.returnTo(caller)));
        crumb(tree.name(), () -> tree.opened.set(Optional.empty()));
        List<OutlineEntry> trail = new ArrayList<>(tree.openedEntry().stream()
                .flatMap(OutlineEntry::selfAndAncestors)
                .filter(Canvases::opens)
                .toList());
        Collections.reverse(trail);
        trail.forEach(entry -> crumb(
                entry.isMachine() && entry.node().label().isBlank() ? tr("State machine") : entry.name(),
                () -> tree.open(entry)));
        crumbs.getChildren()
                .get(crumbs.getChildren().size() - 1)
                .getStyleClass()
                .add("here");
    }

    private void crumb(String text, Runnable go) {
        if (!crumbs.getChildren().isEmpty()) {
            crumbs.getChildren().add(new FontIcon(MaterialDesignC.CHEVRON_RIGHT));
        }
        Button button = Controls.styled(Controls.button(text, go), Styles.FLAT, "crumb");
        button.setFocusTraversable(false);
        crumbs.getChildren().add(button);
    }
}
