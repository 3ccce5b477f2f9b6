package dev.deadwood.debug.internal;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.save.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes records to a file, compressed. What has been written can be read even if the game never closes it. */
public final class RecordingFile implements RecordSink {
    private static final int FLUSH_MILLIS = 100;

    private final Path path;
    private final OutputStream out;
    private final Outbox outbox = new Outbox();
    private final @Nullable ScheduledExecutorService background;
    private volatile @Nullable IOException failure;

    private RecordingFile(Path path, @Nullable ScheduledExecutorService background) {
        this.path = path;
        this.background = background;
        try {
            Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
            out = compressing(Files.newOutputStream(path));
        } catch (IOException unwritable) {
            throw new UncheckedIOException(path + " cannot be written: " + AtomicFile.reason(unwritable), unwritable);
        }
    }

    /** One that never holds up the game. If the disk cannot keep up, ticks are left out. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static RecordingFile inBackground(Path path) {
        ScheduledExecutorService thread = Session.backgroundThread("deadwood-recording");
        RecordingFile file = new RecordingFile(path, thread);
        thread.scheduleWithFixedDelay(file::flush, FLUSH_MILLIS, FLUSH_MILLIS, TimeUnit.MILLISECONDS);
        return file;
    }

    /** One that has every tick, for a run that can wait for the disk. */
    public static RecordingFile complete(Path path) {
        return new RecordingFile(path, null);
    }

    static OutputStream compressing(OutputStream out) throws IOException {
        return new GZIPOutputStream(out, 1 << 16, true) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
    }

    /** Why the file is not whole, if it is not. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void accept(EncodedRecord record) {
        if (failure == null) {
            outbox.add(record);
        }
        if (background == null && outbox.size() > Outbox.MOST_BYTES / 8) {
            flush();
        }
    }

    @Override
    public synchronized void close() {
        if (background != null) {
            background.shutdown();
        }
        flush();
        try {
            out.close();
        } catch (IOException unwritable) {
            fail(unwritable);
        }
    }

    private synchronized void flush() {
        byte[] records = outbox.take();
        try {
            if (records.length > 0 && failure == null) {
                out.write(records);
                out.flush();
            }
        } catch (IOException unwritable) {
            fail(unwritable);
        }
    }

    private void fail(IOException cause) {
        if (failure == null && background != null) {
            Logger.getLogger("deadwood").warning("The recording " + path + " ends here: " + AtomicFile.reason(cause));
        }
        failure = cause;
    }
}
