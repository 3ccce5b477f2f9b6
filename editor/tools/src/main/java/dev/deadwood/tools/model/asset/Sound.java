package dev.deadwood.tools.model.asset;

import static dev.deadwood.core.problem.Message.say;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A WAV file's samples, as the 16-bit ones that every sound device takes. */
public final class Sound {
    private final AudioFormat format;
    private final byte[] samples;

    private Sound(AudioFormat format, byte[] samples) {
        this.format = format;
        this.samples = samples;
    }

    /** {@code name} is what a problem calls the file. It needs no sound device. */
    public static Sound decode(byte[] bytes, String name) throws AssetException {
        try (AudioInputStream file = AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes))) {
            AudioFormat given = file.getFormat();
            AudioFormat plain = new AudioFormat(given.getSampleRate(), 16, given.getChannels(), true, false);
            return new Sound(plain, AudioSystem.getAudioInputStream(plain, file).readNBytes(2 * bytes.length));
        } catch (UnsupportedAudioFileException | IOException | RuntimeException unreadable) {
            // The decoders throw unchecked exceptions too, at encodings that they cannot convert.
            throw new AssetException(
                    say("{0} is not a WAV file that can be played.", name),
                    say("Export it as an uncompressed WAV file."));
        }
    }

    public AudioFormat format() {
        return format;
    }

    /** Its own array, to read. */
    public byte[] samples() {
        return samples;
    }
}
