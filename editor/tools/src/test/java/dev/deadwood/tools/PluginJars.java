package dev.deadwood.tools;

import dev.deadwood.world.plugin.PreviewPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Packs classes of these tests as a plugin's jar. */
public final class PluginJars {
    private PluginJars() {}

    /** The first class is the plugin. */
    public static void write(Path jar, Class<?>... classes) throws IOException {
        Files.deleteIfExists(jar);
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Path services = Files.createDirectories(zip.getPath("META-INF/services"));
            Files.writeString(services.resolve(PreviewPlugin.class.getName()), classes[0].getName());
            for (Class<?> type : classes) {
                Path entry = zip.getPath("/" + type.getName().replace('.', '/') + ".class");
                Files.createDirectories(entry.getParent());
                try (InputStream bytes = type.getResourceAsStream(entry.toString())) {
                    Files.copy(bytes, entry);
                }
            }
        }
    }
}
