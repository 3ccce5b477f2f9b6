package dev.deadwood.app.model;

import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.run.sound.SoundCues;
import dev.deadwood.tools.run.sound.SoundPlayer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Plays the running world's sounds, unless they are muted. */
public final class SoundModel {
    private static final String SETTING = "muted";

    public final BooleanProperty muted = new SimpleBooleanProperty();

    private final SoundPlayer player;

    SoundModel(PreviewModel preview, ObservableValue<ProjectAssets> assets, SoundPlayer player) {
        this.player = player;
        preview.debugFrame.subscribe((before, now) -> {
            if (preview.isRunning() && !muted.get()) {
                SoundCues.between(before, now, assets.getValue().sounds()).forEach(player::play);
            }
        });
        Stream.<ObservableValue<?>>of(muted, preview.playing, preview.editingWorld, preview.world)
                .forEach(input -> input.subscribe((old, now) -> stop()));
    }

    /** Starts as the settings say, and saves each change there. */
    void rememberIn(Settings settings) {
        muted.set(settings.isOn(SETTING, false));
        muted.subscribe((old, now) -> {
            settings.put(SETTING, Json.of(now));
            settings.save();
        });
    }

    void stop() {
        player.stopAll();
    }
}
