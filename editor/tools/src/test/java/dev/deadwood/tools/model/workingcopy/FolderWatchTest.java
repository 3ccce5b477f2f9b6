package dev.deadwood.tools.model.workingcopy;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderWatchTest {
    @Test
    void closingItWhileItStartsIsNoFailure(@TempDir Path folder) throws Exception {
        List<Object> failures = new CopyOnWriteArrayList<>();
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> failures.add(thrown));
        try {
            Files.createDirectories(folder.resolve("a/".repeat(50)));
            for (int i = 0; i < 20; i++) {
                new FolderWatch(folder, () -> {}, () -> failures.add("reported")).close();
            }
            for (Thread thread : Thread.getAllStackTraces().keySet()) {
                if (thread.getName().equals("folder watch")) {
                    thread.join();
                }
            }
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
        assertThat(failures).isEmpty();
    }
}
