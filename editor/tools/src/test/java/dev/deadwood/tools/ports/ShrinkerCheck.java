package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.life.Life;
import dev.deadwood.janino.SourceCompiler;
import dev.deadwood.tools.Programs;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that has been through R8, with no rule but the one that keeps its main method. It needs the packaged jars. */
class ShrinkerCheck {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final Path VILLAGE = Engines.ROOT.resolve("samples/village");

    @TempDir
    Path folder;

    @Test
    void itRunsAsBefore() throws Exception {
        Path bundle = Files.writeString(
                folder.resolve(Bundle.FILE),
                Bundle.export(SourceProject.load(VILLAGE)).get(Bundle.FILE));
        Path rules = Files.writeString(
                folder.resolve("rules.pro"),
                "-keep class " + ShrunkGame.class.getName() + " { public static void main(...); }");
        Path game = Path.of(ShrunkGame.class.getResource("ShrunkGame.class").toURI());
        // Only the Maven profile has R8, so it is not named in code.
        Programs.run(
                        folder,
                        Programs.java(Class.forName("com.android.tools.r8.R8"), "-XX:TieredStopAtLevel=1"),
                        List.of("--release", "--classfile", "--lib", System.getProperty("java.home")),
                        List.of("--pg-conf", rules, "--output", "shrunk.jar", game),
                        List.of(
                                jarOf(JsonFactory.class),
                                jarOf(Life.class),
                                jarOf(SourceCompiler.class),
                                jarOf(Nullable.class)))
                .succeeded();

        String whole = Programs.run(folder, Programs.java(ShrunkGame.class), VILLAGE, bundle)
                .succeeded();
        String shrunk = Programs.run(folder, JAVA, "-cp", "shrunk.jar", ShrunkGame.class.getName(), VILLAGE, bundle)
                .succeeded();

        assertThat(whole).contains(" hit ", " death ");
        assertThat(shrunk).isEqualTo(whole);
    }

    @Test
    void itRunsAsBeforeWithoutJanino() throws Exception {
        Path bundle = Files.writeString(
                folder.resolve(Bundle.FILE),
                Bundle.export(SourceProject.load(VILLAGE)).get(Bundle.FILE));
        String classPath =
                String.join(File.pathSeparator, jarOf(ShrunkGame.class), jarOf(Life.class), jarOf(JsonFactory.class));

        String without = Programs.run(folder, JAVA, "-cp", classPath, ShrunkGame.class.getName(), VILLAGE, bundle)
                .succeeded();

        assertThat(without)
                .isEqualTo(Programs.run(folder, Programs.java(ShrunkGame.class), VILLAGE, bundle)
                        .succeeded());
    }

    @Test
    void d8TurnsCoreIntoCodeForAndroid8() throws Exception {
        String warnings = Programs.run(
                        folder,
                        Programs.java(Class.forName("com.android.tools.r8.D8"), "-XX:TieredStopAtLevel=1"),
                        List.of(
                                "--release",
                                "--min-api",
                                26,
                                "--lib",
                                System.getProperty("java.home"),
                                "--output",
                                "."),
                        List.of(
                                jarOf(Life.class),
                                jarOf(SourceCompiler.class),
                                "--classpath",
                                jarOf(JsonFactory.class)))
                .succeeded();

        assertThat(warnings).isEmpty();
        assertThat(folder.resolve("classes.dex"))
                .content(StandardCharsets.ISO_8859_1)
                .contains("Ldev/deadwood/core/life/Life;")
                .doesNotContain("Ljava/lang/Record;");
    }

    private static String jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
