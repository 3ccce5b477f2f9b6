package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.HistoryTopic;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.controlsfx.control.CheckComboBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The watched creature's history: a row for each change in what it does, and for each event. A click goes to that tick. */
public final class HistoryList extends HBox {
    private final PreviewModel preview;
    private final ListView<CreatureHistory.Line> list = Controls.identified("history", Controls.list(this::view));
    private final CheckComboBox<HistoryTopic> topics = Controls.identified(
            "history-topics", new CheckComboBox<>(FXCollections.observableArrayList(HistoryTopic.values())));
    private final TextField search = Controls.identified("history-search", new TextField());
    private final Label placeholder = Controls.paragraph("", "help");
    private @Nullable CreatureHistory story;
    private int tick = -1;

    public HistoryList(PreviewModel preview) {
        this.preview = preview;
        topics.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable HistoryTopic topic) {
                return topic == null ? "" : tr(topic.title());
            }

            @Override
            public HistoryTopic fromString(String title) {
                throw new UnsupportedOperationException("Topics are not typed");
            }
        });
        topics.setTitle(tr("Show"));
        topics.setShowCheckedCount(true);
        Stream.of(HistoryTopic.values()).filter(HistoryTopic::isShownAtFirst).forEach(topics.getCheckModel()::check);
        topics.getCheckModel().getCheckedItems().subscribe(() -> story = null);
        search.setPromptText(tr("Filter"));
        search.textProperty().subscribe((old, text) -> story = null);
        topics.setMaxWidth(Double.MAX_VALUE);
        // Beside the list and not above it, since the panel is wide and low.
        getChildren().addAll(list, Controls.styled(new VBox(search, topics), "history-filters"));
        list.setPlaceholder(placeholder);
        Controls.onOpen(list, 1, line -> preview.seek(line.tick()));
    }

    /** Called on each frame while it is shown. */
    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    public void pulse() {
        DebugFrame debugFrame = preview.debugFrame.get();
        if (debugFrame.timeline().story() != story) {
            story = debugFrame.timeline().story();
            String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
            list.getItems()
                    .setAll(
                            story
                                    .lines(
                                            debugFrame.watched(),
                                            Set.copyOf(topics.getCheckModel().getCheckedItems()))
                                    .stream()
                                    .filter(line -> wanted.isEmpty()
                                            || DebugTexts.of(line.text(), debugFrame)
                                                    .toLowerCase(Locale.ROOT)
                                                    .contains(wanted))
                                    .toList());
            placeholder.setText(
                    debugFrame.watched() < 0
                            ? tr("Click a creature to see here what it has been doing.")
                            : tr("Nothing that it has done fits the filters."));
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

    private Node view(CreatureHistory.Line line) {
        DebugFrame frame = preview.debugFrame.get();
        return Controls.line(
                Controls.firm(TransportBar.time(frame.time().secondsAt(line.tick())), "help"),
                new Label(DebugTexts.of(line.text(), frame), new FontIcon(iconOf(line.topic()))));
    }

    private static Ikon iconOf(HistoryTopic topic) {
        return switch (topic) {
            case BEHAVIOUR -> MaterialDesignP.PLAY_OUTLINE;
            case SENSES -> MaterialDesignE.EYE_OUTLINE;
            case STATUS -> MaterialDesignF.FLASK_OUTLINE;
            case COMBAT -> MaterialDesignS.SWORD;
            case LIFE -> MaterialDesignC.CREATION;
            case EVENTS -> MaterialDesignF.FLASH_OUTLINE;
            case DROPS -> MaterialDesignP.PACKAGE_VARIANT;
            case SOUNDS -> MaterialDesignM.MUSIC_NOTE;
            case FOOTSTEPS -> MaterialDesignS.SHOE_PRINT;
            case LOG -> MaterialDesignT.TEXT;
        };
    }
}
