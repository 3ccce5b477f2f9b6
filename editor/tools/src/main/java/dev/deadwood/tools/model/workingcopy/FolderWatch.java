package dev.deadwood.tools.model.workingcopy;

import io.methvin.watcher.DirectoryWatcher;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** Tells, on a thread of its own, when something in a project's folder may have changed. */
public final class FolderWatch implements Closeable {
    private final DirectoryWatcher watcher;

    private volatile boolean closed;

    /** {@code onFailure} is run if the folder cannot be watched, or no longer can. */
    public FolderWatch(Path folder, Runnable onChange, Runnable onFailure) throws IOException {
        watcher = DirectoryWatcher.builder()
                .path(folder)
                .fileHashing(false)
                .listener(event -> onChange.run())
                .build();
        Thread thread = new Thread(() -> watch(onFailure), "folder watch");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        closed = true;
        watcher.close();
    }

    /** The watcher throws if it is closed while it is still starting. */
    private void watch(Runnable onFailure) {
        try {
            watcher.watch();
        } catch (IllegalStateException | UncheckedIOException failure) {
            if (!closed) {
                onFailure.run();
            }
        }
    }
}
