package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The watched creature's history: a row for each change in what it does, and for each event. A click goes to that tick. */
public final class HistoryList extends StackPane {
    private final PreviewModel preview;
    private final ListView<CreatureHistory.Line> list =
            Controls.identified("history", Controls.list(HistoryList::view));
    private CreatureHistory story = Timeline.NONE.story();
    private int tick = -1;

    public HistoryList(PreviewModel preview) {
        this.preview = preview;
        getChildren().add(list);
        list.setPlaceholder(Controls.paragraph(tr("Click a creature to see here what it has been doing."), "help"));
        Controls.onOpen(list, 1, line -> preview.seek(line.tick()));
    }

    /** Called on each frame while it is shown. */
    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    public void pulse() {
        DebugFrame debugFrame = preview.debugFrame.get();
        if (debugFrame.timeline().story() != story) {
            story = debugFrame.timeline().story();
            list.getItems().setAll(story.lines(debugFrame.watched()));
            tick = -1;
        }
        if (debugFrame.ticks() != tick) {
            tick = debugFrame.ticks();
            int latest = (int) list.getItems().stream()
                            .filter(line -> line.tick() <= tick)
                            .count()
                    - 1;
            /* A row that was clicked stays under the pointer. */
            if (!list.isHover() || preview.isRunning()) {
                list.getSelectionModel().select(latest);
                list.scrollTo(Math.max(0, latest - 2));
            }
        }
    }

    private static Node view(CreatureHistory.Line line) {
        return Controls.line(
                Controls.firm(TransportBar.time(line.tick()), "help"),
                new Label(
                        tr(line.text()),
                        new FontIcon(line.isEvent() ? MaterialDesignF.FLASH_OUTLINE : MaterialDesignP.PLAY_OUTLINE)));
    }
}
