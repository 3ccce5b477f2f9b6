package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The program as a process of its own, with no display and under the C locale. */
@EnabledOnOs(OS.LINUX)
class LaunchTest {
    @TempDir
    Path folder;

    @Test
    void namesBeyondAsciiWorkAsArgumentsAndAsTheCurrentFolder() throws Exception {
        assertThat(
                        shell(
                                "mkdir '项 目' && cd '项 目' && echo '{}' | tee deadwood.json > 守卫.tree.json && deadwood check 守卫.tree.json"))
                .startsWith("守卫.tree.json:1:1: error: This tree has no root.")
                .endsWith("status 1\n");
    }

    @Test
    void theEditorSaysInOneLineThatItNeedsADisplay() throws Exception {
        assertThat(shell("deadwood"))
                .startsWith("The editor needs a display")
                .endsWith("status 1\n")
                .hasLineCount(2);
    }

    @Test
    void theEditorSaysInOneLineThatJavaFxCannotRunHere() throws Exception {
        assertThat(
                        shell(
                                "export JDK_JAVA_OPTIONS=-Dprism.order=none LC_ALL=C.UTF-8; deadwood 2>&1 | grep -v JDK_JAVA_OPTIONS"))
                .startsWith("This Deadwood has no JavaFX that runs on Linux")
                .hasLineCount(2);
    }

    @Test
    void aShortCommandKeepsItsArgumentsItsOptionsAndItsStatusInTheJvmThatRunsIt() throws Exception {
        String said = shell("mkdir '50% + a b' && echo '{}' | tee '50% + a b/deadwood.json' > '50% + a b/a.tree.json'\n"
                + "export JAVA_TOOL_OPTIONS='-Xmx40m -Xlog:gc:file=%p.log'; deadwood check '50% + a b'");

        assertThat(said.lines().limit(2))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Picked up JAVA_TOOL_OPTIONS"),
                        line -> assertThat(line).startsWith("50% + a b/a.tree.json:1:1: error"));
        assertThat(said).endsWith("status 1\n");
        assertThat(shell("cat *.log")).contains("Using Serial");
        assertThat(shell("ls *.log | wc -l")).startsWith("2\n");
    }

    @Test
    void aJvmThatItsUserHasTunedRunsTheCommandItself() throws Exception {
        shell("export JAVA_TOOL_OPTIONS='-XX:+UseParallelGC -Xlog:gc:file=%p.log'; deadwood check --help");

        assertThat(shell("cat *.log")).containsOnlyOnce("Using ").contains("Using Parallel");
    }

    @Test
    void aFileThatTheShellHasOpenedIsRead() throws Exception {
        assertThat(shell("echo '{}' > a; echo '{\"note\": \"new\"}' > b; cp a ours\n"
                        + "deadwood merge a ours /dev/fd/7 a.tree.json 7< b; cat ours"))
                .contains("\"note\": \"new\"");
    }

    private String shell(String script) throws Exception {
        Path file = Files.writeString(
                folder.resolve("script"),
                "deadwood() { \"$JAVA\" -Duser.home=\"$HOME\" " + Main.class.getName() + " \"$@\"; }\n" + script
                        + "\necho status $?");
        ProcessBuilder builder = new ProcessBuilder("sh", file.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA",
                        System.getProperty("java.home") + "/bin/java",
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "HOME",
                        folder.toString()));
        return new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
