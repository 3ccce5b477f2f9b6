package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.run.debug.SubtreeCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import org.controlsfx.control.SearchableComboBox;

/** Says which call of a subtree the canvas shows, where the watched creature has several, and switches to another. */
final class CallChooser extends SearchableComboBox<CallChooser.Item> {
    private final TreeModel tree;
    private List<Object> shownFor = List.of();

    /** Whether the box is being made to match the model, and so must not change it. */
    private boolean following;

    /** A call, by its path. The box searches in its text. */
    record Item(String path, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    CallChooser(TreeModel tree) {
        this.tree = tree;
        setId("call");
        getStyleClass().add("call-chooser");
        Controls.explain(
                this, tr("The watched creature runs this tree from several places. Choose which one to show."));
        Controls.show(this, false);
        valueProperty().subscribe((old, now) -> choose());
        showingProperty().subscribe((old, now) -> choose());
    }

    /** While the list is open, typing and the arrow keys only browse it. */
    private void choose() {
        Item item = getValue();
        if (item != null && !following && !isShowing()) {
            tree.calls().stream()
                    .filter(call -> call.path().equals(item.path()))
                    .findFirst()
                    .ifPresent(tree::show);
        }
    }

    /** Called on each frame. The list stays as it is while it is open. */
    void pulse() {
        List<Object> now = DebugOverlay.inputs(tree);
        if (now.equals(shownFor) || isShowing()) {
            return;
        }
        shownFor = now;
        List<SubtreeCall> calls = tree.calls();
        Controls.show(this, calls.size() > 1);
        if (calls.size() > 1) {
            List<Item> items = IntStream.range(0, calls.size())
                    .mapToObj(i -> item(calls.get(i), i + 1, calls.size()))
                    .toList();
            following = true;
            if (!items.equals(getItems())) {
                // A searchable box fails if its list changes in place.
                setItems(FXCollections.observableArrayList(items));
            }
            tree.shownCall().ifPresent(call -> setValue(items.get(calls.indexOf(call))));
            following = false;
        }
    }

    private Item item(SubtreeCall call, int number, int count) {
        // Innermost first, since that is what tells the calls apart, and the box cuts off the end.
        List<String> names = new ArrayList<>(call.names(Texts::template));
        Collections.reverse(names);
        String text =
                tr("Call {0} of {1}: {2}", number, count, names.isEmpty() ? tr("Brain") : String.join(" ‹ ", names));
        boolean running = tree.model().preview.debugFrame.get().whyReport().isRunning(call);
        return new Item(call.path(), running ? tr("{0} (running)", text) : text);
    }
}
