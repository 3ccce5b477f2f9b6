package dev.deadwood.app.game;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.GameText;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.GameStatus;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Stands in the world's place while a linked game or a recording is shown: its agents, as a list and on a map. */
public final class GamePanel extends VBox {
    private final ProjectModel model;
    private final Label summary = Controls.identified("game-summary", Controls.styled(new Label(), "help"));
    private final CheckBox liveEdits = Controls.identified("live-edits", new CheckBox(tr("Live edits")));
    private final Label warning = Controls.identified("game-warning", Controls.paragraph(""));
    private final Hyperlink otherFiles = Controls.identified("game-files", new Hyperlink());
    private final VBox banner = Controls.styled(new VBox(warning, otherFiles), "game-banner");
    private final AgentList list;
    private final AgentMap map;

    public GamePanel(ProjectModel model, ObservableValue<CanvasColors> colors) {
        this.model = model;
        list = new AgentList(model);
        map = new AgentMap(model, colors);
        boolean showsGamesFiles = model.workingCopy().isReadOnly();
        liveEdits.setFocusTraversable(false);
        liveEdits.setMinWidth(USE_PREF_SIZE);
        liveEdits.setOnAction(event -> model.games.setSendsEdits(liveEdits.isSelected()));
        Controls.explain(liveEdits, tr("Have the game run each edit at once"));
        otherFiles.setText(showsGamesFiles ? tr("Back to my files") : tr("Show the game's files"));
        otherFiles.setFocusTraversable(false);
        otherFiles.setOnAction(event -> model.games.showGamesFiles(!showsGamesFiles));
        Button fit =
                Controls.iconButton(MaterialDesignF.FIT_TO_PAGE_OUTLINE, tr("Show all agents on the map"), map::fit);
        fit.disableProperty().bind(map.visibleProperty().not());
        HBox agents = Controls.growing(new HBox(list, Controls.growing(map)));
        agents.setMinSize(0, 0);
        setMinSize(0, 0);
        getChildren()
                .addAll(
                        Controls.styled(new HBox(summary, Controls.spacer(), liveEdits, fit), "panel-header"),
                        banner,
                        agents);
    }

    /** Called on each frame while it is shown. */
    public void pulse() {
        GameStatus status = model.preview.game.get().map(GameDebugger::status).orElse(null);
        if (status == null) {
            return;
        }
        DebugFrame frame = model.preview.debugFrame.get();
        boolean showsGamesFiles = model.workingCopy().isReadOnly();
        summary.setText(GameText.summary(status));
        liveEdits.setSelected(model.games.sendsEdits());
        Controls.show(liveEdits, status.isLinked() && model.games.hasProject());
        warning.setText(GameText.warning(status, frame.errors(), showsGamesFiles));
        Controls.show(banner, !warning.getText().isEmpty());
        Controls.show(
                otherFiles,
                model.games.hasProject()
                        && (showsGamesFiles || !status.differing().isEmpty()));
        list.show(frame);
        map.show(frame);
        HBox.setHgrow(list, map.isVisible() ? Priority.NEVER : Priority.ALWAYS);
    }
}
