package dev.deadwood.game;

import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.files.FileHandle;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.run.link.LinkedVillage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game in a process of its own, on libGDX's headless backend, debugged over loopback. */
class LinkTest {
    @TempDir
    Path folder;

    @Test
    void theEditorDebugsAndTunesTheRunningGame() throws IOException {
        exportVillageTo(folder);

        LinkedVillage.debug(
                LinkedVillage.java(Headless.class, folder.resolve("bundle.json").toString()));
    }

    static SourceProject exportVillageTo(Path folder) throws IOException {
        SourceProject village = SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples", "village"));
        for (Map.Entry<String, String> file : Bundle.export(village, List.of()).entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return village;
    }

    public static final class Headless {
        private Headless() {}

        public static void main(String[] arguments) {
            new HeadlessApplication(new NightGame(new FileHandle(arguments[0]), () -> night -> {}));
        }
    }
}
