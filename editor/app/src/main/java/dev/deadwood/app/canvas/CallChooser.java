package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.tools.run.debug.SubtreeCall;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Says which call of a subtree the canvas shows, where the watched creature has several, and switches to another. */
final class CallChooser extends MenuButton {
    private final TreeModel tree;
    private List<Object> shownFor = List.of();

    CallChooser(TreeModel tree) {
        this.tree = tree;
        setId("call");
        getStyleClass().add(Styles.SMALL);
        setFocusTraversable(false);
        setMnemonicParsing(false);
        Controls.explain(
                this, tr("The watched creature runs this tree from several places. Choose which one to show."));
        Controls.show(this, false);
        setOnShowing(
                event -> getItems().setAll(tree.calls().stream().map(this::item).toList()));
    }

    /** Called on each frame. */
    void pulse() {
        List<Object> now = DebugOverlay.inputs(tree);
        if (!now.equals(shownFor)) {
            shownFor = now;
            List<SubtreeCall> calls = tree.calls();
            Controls.show(this, calls.size() > 1);
            tree.shownCall().ifPresent(call -> {
                List<String> names = call.names();
                setText(tr(
                        "Call {0} of {1}: {2}",
                        calls.indexOf(call) + 1,
                        calls.size(),
                        names.isEmpty() ? tr("Brain") : names.get(names.size() - 1)));
                if (getItems().isEmpty()) {
                    /* A menu with no items does not open. */
                    getItems().add(item(call));
                }
            });
        }
    }

    private MenuItem item(SubtreeCall call) {
        String name = call.names().isEmpty() ? tr("Brain") : String.join(" › ", call.names());
        boolean running = tree.model().preview.debugFrame.get().whyReport().isRunning(call);
        CheckMenuItem item = new CheckMenuItem(running ? tr("{0} (running)", name) : name);
        item.setMnemonicParsing(false);
        item.setSelected(tree.shownCall().equals(Optional.of(call)));
        item.setOnAction(event -> tree.show(call));
        return item;
    }
}
