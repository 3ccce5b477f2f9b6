package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.SoundModel;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Turns the world's sounds off and on. */
public final class MuteButton extends ToggleButton {
    public MuteButton(SoundModel sounds) {
        setId("mute");
        Controls.flat(this, MaterialDesignV.VOLUME_HIGH, tr("Mute the sounds"));
        selectedProperty().bindBidirectional(sounds.muted);
        selectedProperty()
                .subscribe(muted ->
                        setGraphic(new FontIcon(muted ? MaterialDesignV.VOLUME_OFF : MaterialDesignV.VOLUME_HIGH)));
    }
}
