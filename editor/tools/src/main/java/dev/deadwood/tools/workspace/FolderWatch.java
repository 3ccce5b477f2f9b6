package dev.deadwood.tools.workspace;

import io.methvin.watcher.DirectoryWatcher;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Tells, on a thread of its own, when something in a project's folder may have changed. */
public final class FolderWatch implements Closeable {
    private final DirectoryWatcher watcher;

    public FolderWatch(Path folder, Runnable onChange) throws IOException {
        watcher = DirectoryWatcher.builder()
                .path(folder)
                .fileHashing(false)
                .listener(event -> onChange.run())
                .build();
        Thread thread = new Thread(watcher::watch, "folder watch");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        watcher.close();
    }
}
