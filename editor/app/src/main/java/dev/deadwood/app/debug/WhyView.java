package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.WhyReport;
import javafx.application.Platform;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Shows why a node does what it does now, and how its last real attempt went, with a link to that tick. */
final class WhyView extends ScrollPane {
    /** Room for three lines, so that the buttons above do not jump as a short answer changes. */
    private static final double LEAST_HEIGHT = 52;

    private static final double MOST_HEIGHT = 170;

    private final Label now = Controls.identified("why", Controls.paragraph("", "why"));
    private final Hyperlink link = Controls.identified("why-link", new Hyperlink());
    private final Label last = Controls.identified("why-last", Controls.paragraph("", "why"));
    private final VBox attempt = new VBox(link, last);
    private int attemptTick;

    WhyView(PreviewModel preview) {
        VBox content = new VBox(4, now, attempt);
        setContent(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("why-view");
        setMinHeight(USE_PREF_SIZE);
        setPrefHeight(LEAST_HEIGHT);
        // It grows at once but shrinks only while the world is paused, since answers change in every tick.
        Runnable resize = () -> {
            double needed = Math.max(LEAST_HEIGHT, Math.min(MOST_HEIGHT, content.getHeight() + 2));
            setPrefHeight(preview.isRunning() ? Math.max(getPrefHeight(), needed) : needed);
        };
        content.heightProperty().subscribe((old, height) -> Platform.runLater(resize));
        preview.playing.subscribe((old, playing) -> resize.run());
        link.setFocusTraversable(false);
        link.setGraphic(new FontIcon(MaterialDesignH.HISTORY));
        Controls.explain(link, tr("Go to that tick"));
        link.setOnAction(event -> {
            link.setVisited(false);
            preview.seek(attemptTick);
        });
    }

    void show(String text) {
        now.setText(text);
        Controls.show(attempt, false);
    }

    void show(WhyReport.Answer answer, DebugFrame frame) {
        now.setText(DebugTexts.of(answer.now(), frame));
        Controls.show(attempt, answer.last().isPresent());
        answer.last().ifPresent(account -> {
            attemptTick = account.tick();
            link.setText(tr("Last ran {0} s ago", Values.text(frame.tickRate().seconds(frame.ticks() - attemptTick))));
            link.setDisable(attemptTick < frame.timeline().first());
            last.setText(DebugTexts.of(account.why(), frame));
        });
    }
}
