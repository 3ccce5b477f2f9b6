package dev.deadwood.tools.run.sound;

import dev.deadwood.tools.model.asset.Sound;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.FloatControl;
import javax.sound.sampled.LineEvent;
import org.jspecify.annotations.Nullable;

/** Plays sounds on the system's sound device, a few at a time. With no device it stays silent. No call waits for the device. */
public final class SoundPlayer {
    static final int MOST_PLAYING = 8;

    /** So that a crowd's footsteps leave room for other sounds. */
    static final int MOST_OF_ONE = 3;

    private final Callable<Clip> clips;
    private final Executor thread;
    private final List<Voice> voices = new CopyOnWriteArrayList<>();

    /** A sound that is playing, or about to. Its clip belongs to the player's thread. */
    private static final class Voice {
        final Sound sound;

        @Nullable
        Clip clip;

        Voice(Sound sound) {
            this.sound = sound;
        }
    }

    public SoundPlayer() {
        this(
                AudioSystem::getClip,
                new ThreadPoolExecutor(0, 1, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(), work -> {
                    Thread daemon = new Thread(work, "sound");
                    daemon.setDaemon(true);
                    return daemon;
                }));
    }

    /** Plays on the clips that {@code clips} gives, and handles them only on {@code thread}. */
    public SoundPlayer(Callable<Clip> clips, Executor thread) {
        this.clips = clips;
        this.thread = thread;
    }

    /** Starts a sound, unless too many are playing. */
    public void play(SoundCues.Cue cue) {
        long copies =
                voices.stream().filter(voice -> voice.sound.equals(cue.sound())).count();
        if (voices.size() < MOST_PLAYING && copies < MOST_OF_ONE && cue.sound().samples().length > 0) {
            Voice voice = new Voice(cue.sound());
            voices.add(voice);
            thread.execute(() -> start(voice, cue.volume()));
        }
    }

    public void stopAll() {
        voices.forEach(voice -> thread.execute(() -> end(voice)));
    }

    private void start(Voice voice, double volume) {
        try {
            Clip clip = clips.call();
            voice.clip = clip;
            clip.open(voice.sound.format(), voice.sound.samples(), 0, voice.sound.samples().length);
            if (clip.isControlSupported(FloatControl.Type.MASTER_GAIN)) {
                FloatControl gain = (FloatControl) clip.getControl(FloatControl.Type.MASTER_GAIN);
                gain.setValue((float) Math.max(gain.getMinimum(), 20 * Math.log10(Math.min(1, volume))));
            }
            clip.addLineListener(event -> {
                if (event.getType().equals(LineEvent.Type.STOP)) {
                    thread.execute(() -> end(voice));
                }
            });
            clip.start();
        } catch (Exception noDevice) {
            // The preview still shows the sound as a caption.
            end(voice);
        }
    }

    private void end(Voice voice) {
        if (voices.remove(voice) && voice.clip != null) {
            voice.clip.close();
        }
    }
}
