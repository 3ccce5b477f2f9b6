package dev.deadwood.tools.run.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sound;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.Debugger;
import dev.deadwood.world.plan.TickRate;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineEvent;
import javax.sound.sampled.LineListener;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundTest {
    private static final SourceProject CROWD = Samples.inline(
            "deadwood.json", "{}",
            "bat.creature.json", "{`brain`: `cry`, `sounds`: {`cry`: `cry.wav`}}",
            "cry.tree.json", """
            {`root`: {`id`: `a`, `type`: `sequence`, `children`: [{`id`: `b`, `type`: `wait`, `args`: {`seconds`: 0.5}},
              {`id`: `c`, `type`: `playSound`, `args`: {`sound`: `cry`, `volume`: 0.5}}, {`id`: `d`, `type`: `idle`}]}}""",
            "cave.world.json", "{`crowds`: [{`creature`: `bat`, `count`: 300}]}");

    @TempDir
    Path folder;

    private final Debugger debugger = new Debugger(Debugger.BUDGET);
    private final List<String> calls = new ArrayList<>();
    private final List<Runnable> endings = new ArrayList<>();
    private Map<String, Sound> sounds;
    private SoundCues.Cue cry;

    @BeforeEach
    void recordACry() throws IOException {
        Pictures.wav(folder.resolve("cry.wav"));
        sounds = ProjectAssets.load(CROWD, folder).sounds();
        cry = new SoundCues.Cue(sounds.get("cry.wav"), 0.5);
    }

    @Test
    void aCrowdIsHeardOnceAndNotAgainAfterARewind() {
        debugger.show(CROWD, "cave.world.json", 0);
        assertThat(playASecond()).containsExactly(cry);

        DebugFrame head = debugger.debugFrame();
        debugger.seek(0);
        assertThat(SoundCues.between(debugger.debugFrame(), head, sounds)).isEmpty();
        assertThat(playASecond()).isEmpty();

        debugger.restart();
        assertThat(playASecond()).containsExactly(cry);
    }

    @Test
    void onlyAFewClipsAreOpenAtOnce() throws IOException, AssetException {
        SoundPlayer player = new SoundPlayer(this::clip, Runnable::run);
        IntStream.range(0, 1000).forEach(i -> player.play(cry));
        assertThat(Collections.frequency(calls, "start")).isEqualTo(SoundPlayer.MOST_OF_ONE);

        endings.get(0).run();
        assertThat(calls).containsOnlyOnce("close");
        for (int i = 0; i < 20; i++) {
            player.play(new SoundCues.Cue(Sound.decode(Files.readAllBytes(folder.resolve("cry.wav")), "other"), 1));
        }
        assertThat(Collections.frequency(calls, "start")).isEqualTo(SoundPlayer.MOST_PLAYING + 1);

        player.stopAll();
        assertThat(Collections.frequency(calls, "close")).isEqualTo(SoundPlayer.MOST_PLAYING + 1);
    }

    @Test
    void withNoDeviceNothingIsThrownAndALaterOneIsUsed() {
        AtomicBoolean pluggedIn = new AtomicBoolean();
        SoundPlayer player = new SoundPlayer(
                () -> {
                    if (!pluggedIn.get()) {
                        throw new IllegalArgumentException("No line matching interface Clip is supported.");
                    }
                    return clip();
                },
                Runnable::run);
        IntStream.range(0, 20).forEach(i -> player.play(cry));

        pluggedIn.set(true);
        player.play(cry);

        assertThat(calls).containsOnlyOnce("start");
    }

    private List<SoundCues.Cue> playASecond() {
        List<SoundCues.Cue> cues = new ArrayList<>();
        for (int tick = 0; tick < TickRate.DEFAULT.perSecond(); tick++) {
            DebugFrame before = debugger.debugFrame();
            debugger.play(1, () -> true);
            cues.addAll(SoundCues.between(before, debugger.debugFrame(), sounds));
        }
        return cues;
    }

    /** A clip that notes what is called, and ends when the test says. */
    private Clip clip() {
        return (Clip) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Clip.class}, (clip, method, arguments) -> {
                    calls.add(method.getName());
                    if (method.getName().equals("addLineListener")) {
                        endings.add(() -> ((LineListener) arguments[0])
                                .update(new LineEvent((Clip) clip, LineEvent.Type.STOP, 0)));
                    }
                    return method.getReturnType() == boolean.class ? false : null;
                });
    }
}
