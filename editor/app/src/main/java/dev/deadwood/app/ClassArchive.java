package dev.deadwood.app;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The classes that commands use, as the JVM holds them in memory, in a file beside the jar. It saves a command a fifth of its time. A JVM that is
 * given an archive which does not fit it starts more slowly than with none, so the file's name says which jar and which JVM it is for.
 */
public final class ClassArchive {
    private ClassArchive() {}

    /** Makes the archive from a test of one scenario, which checks its project too. The build runs this, with only the jar on the class path. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        File jar = jar();
        try (DirectoryStream<Path> stale =
                Files.newDirectoryStream(jar.toPath().resolveSibling("."), "deadwood-*.jsa")) {
            for (Path file : stale) {
                Files.delete(file);
            }
        }
        Path classes = Files.createTempFile("deadwood", ".classes");
        try {
            runJava("-XX:DumpLoadedClassList=" + classes, "-jar", jar.getPath(), "test", arguments[0]);
            runJava(
                    "-Xshare:dump",
                    "-XX:SharedClassListFile=" + classes,
                    "-XX:SharedArchiveFile=" + file(),
                    "-cp",
                    jar.getPath());
        } finally {
            Files.delete(classes);
        }
    }

    /** The file, which need not exist. */
    static File file() {
        File jar = jar();
        int key = Objects.hash(
                jar.getPath(),
                jar.lastModified(),
                jar.length(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
        return new File(jar.getParentFile(), "deadwood-" + Integer.toHexString(key) + ".jsa");
    }

    /** The class path as the archive names it. */
    static File jar() {
        return Path.of(System.getProperty("java.class.path"))
                .toAbsolutePath()
                .normalize()
                .toFile();
    }

    /** A JVM that cannot make an archive says so, and commands run without one. */
    private static void runJava(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Relaunch.java().toString()));
        command.addAll(List.of(arguments));
        new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
    }
}
