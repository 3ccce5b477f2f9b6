package dev.deadwood.app.game;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.GamesModel;
import dev.deadwood.tools.run.debug.GameDebugger;
import dev.deadwood.tools.run.debug.GameStatus;
import java.util.List;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A tab for the preview, and one for each linked game and recording. It shows only while there are any of those. */
public final class TargetBar extends HBox {
    private final GamesModel games;
    private List<Object> shows = List.of();

    public TargetBar(GamesModel games) {
        this.games = games;
        getStyleClass().addAll("panel-header", "targets");
        setMinWidth(0);
        pulse();
    }

    /** Called on each frame. */
    public void pulse() {
        List<Object> now = List.of(
                games.all(),
                games.shown(),
                games.all().stream().map(game -> game.status().isLinked()).toList());
        if (now.equals(shows)) {
            return;
        }
        shows = now;
        Controls.show(this, !games.all().isEmpty());
        getChildren().clear();
        if (games.hasProject()) {
            getChildren().add(Controls.identified("target-preview", tab(tr("Preview"), MaterialDesignE.EARTH, null)));
        }
        for (GameDebugger game : games.all()) {
            GameStatus status = game.status();
            getChildren().add(Controls.styled(tab(status.name(), iconOf(status), game), "target-game"));
            if (!status.isLinked()) {
                getChildren()
                        .add(Controls.styled(
                                Controls.iconButton(
                                        MaterialDesignC.CLOSE, tr("Close {0}", status.name()), () -> games.close(game)),
                                "target-close"));
            }
        }
    }

    private ToggleButton tab(String name, Ikon icon, @Nullable GameDebugger game) {
        ToggleButton tab = Controls.flat(new ToggleButton(name), icon, name);
        tab.setMnemonicParsing(false);
        tab.setMinWidth(0);
        tab.setSelected(games.shown().orElse(null) == game);
        tab.setOnAction(event -> {
            games.show(game);
            tab.setSelected(true);
        });
        return tab;
    }

    private static Ikon iconOf(GameStatus status) {
        if (status.isRecording()) {
            return MaterialDesignF.FILMSTRIP;
        }
        return status.isLinked() ? MaterialDesignL.LINK_VARIANT : MaterialDesignL.LINK_VARIANT_OFF;
    }
}
