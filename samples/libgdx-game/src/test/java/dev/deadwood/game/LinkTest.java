package dev.deadwood.game;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.nio.file.Files;
import java.io.IOException;
import dev.deadwood.tools.run.link.LinkedVillage;
import java.util.List;
import java.util.Map;
import java.nio.file.Path;
import dev.deadwood.core.internal.project.SourceProject;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;

/** The game in a process of its own, on libGDX's headless backend, debugged over loopback. */
class LinkTest {
    @TempDir
    Path folder;

    @Test
    void theEditorDebugsAndTunesTheRunningGame() throws IOException {
        SourceProject village = SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples", "village"));
        for (Map.Entry<String, String> file : Bundle.export(village, List.of()).entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }

        LinkedVillage.debug(LinkedVillage.java(Headless.class, folder.resolve("bundle.json").toString()));
    }

    public static final class Headless {
        private Headless() {}

        public static void main(String[] arguments) {
            new HeadlessApplication(new NightGame(new FileHandle(arguments[0]), () -> night -> {}));
        }
    }
}
