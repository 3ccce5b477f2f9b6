package dev.deadwood.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.tools.run.sound.SoundPlayer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.SimpleObjectProperty;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundModelTest {
    @TempDir
    Path folder;

    @Test
    void soundsStartOnlyWhileTheWorldPlaysUnmuted() throws IOException {
        AudioInputStream silence = new AudioInputStream(
                new ByteArrayInputStream(new byte[80]), new AudioFormat(8000, 8, 1, true, false), 80);
        AudioSystem.write(
                silence, AudioFileFormat.Type.WAVE, folder.resolve("tick.wav").toFile());
        write("deadwood.json", "{}");
        write("clock.creature.json", "{`brain`: `clock`}");
        write("clock.tree.json", "{`root`: {`id`: `a`, `type`: `playSound`, `args`: {`sound`: `tick.wav`}}}");
        write("hall.world.json", "{`creatures`: [{`creature`: `clock`, `at`: [2, 2]}]}");
        ProjectModel model = new ProjectModel(new WorkingCopy(folder), ScriptedDialogs.THREADS);
        AtomicInteger started = new AtomicInteger();
        SoundPlayer player = new SoundPlayer(
                () -> {
                    throw new LineUnavailableException("Asked for clip " + started.incrementAndGet());
                },
                Runnable::run);
        SoundModel sounds = new SoundModel(
                model.preview, new SimpleObjectProperty<>(ProjectAssets.load(model.project.get(), folder)), player);

        model.preview.advance(0.25);
        assertThat(started).hasValue(1);

        sounds.muted.set(true);
        model.preview.advance(0.25);
        sounds.muted.set(false);
        model.preview.seek(100);
        model.preview.advance(0.25);
        assertThat(model.preview.debugFrame.get().ticks()).isEqualTo(100);
        assertThat(started).hasValue(1);

        model.preview.playing.set(true);
        model.preview.advance(0.25);
        assertThat(started).hasValue(2);
    }

    private void write(String name, String json) throws IOException {
        Files.writeString(folder.resolve(name), json.replace('`', '"'));
    }
}
