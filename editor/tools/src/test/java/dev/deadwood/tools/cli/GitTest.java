package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real git, set up by {@code deadwood git-setup}. */
class GitTest {
    @TempDir
    Path folder;

    @BeforeEach
    void startARepository() throws IOException {
        git("init", "-qb", "main");
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(
                folder.resolve(".gitattributes"), "*.png binary\n*.*.json      merge=deadwood diff=deadwood\n");
        assertThat(Terminal.run("git-setup", folder).status()).isZero();
        Files.writeString(folder.resolve("guard.tree.json"), """
            {"root": {"id": "top", "type": "sequence", "children": [{"id": "a", "type": "wait", "args": {"seconds": 1}}, {"id": "b", "type": "wait", "args": {"seconds": 2}}]}}""");
        git("add", ".");
        git("commit", "-qm", "Start");
        git("branch", "other");
    }

    @Test
    void editsToDifferentNodesMergeThoughTheyShareALine() throws IOException {
        commit("other", "\"seconds\": 2", "\"seconds\": 20");
        commit("main", "\"seconds\": 1", "\"seconds\": 10");
        git("merge", "other", "-m", "Merge").succeeded();
        assertThat(git("diff", "main~2", "main").succeeded()).isEqualToNormalizingNewlines("""
            guard.tree.json: changed seconds of wait `a` from 1 to 10
            guard.tree.json: changed seconds of wait `b` from 2 to 20
            """);
    }

    @Test
    void aConflictStopsTheMergeAndCheckNamesItsLine() throws IOException {
        commit("other", "\"seconds\": 1", "\"seconds\": 7");
        commit("main", "\"seconds\": 1", "\"seconds\": 8");
        Programs.Result merge = git("merge", "other");
        assertThat(merge.status()).isOne();
        assertThat(merge.output())
                .contains("guard.tree.json: conflict: seconds of wait `a` is 8 in ours and 7 in theirs");
        git("diff", "--cached").succeeded();
        List<String> lines = Files.readAllLines(folder.resolve("guard.tree.json"));
        assertThat(lines)
                .map(String::strip)
                .containsSequence("<<<<<<< ours", "\"seconds\": 8", "=======", "\"seconds\": 7", ">>>>>>> theirs");
        assertThat(Terminal.run("check", folder.resolve("guard.tree.json")).out())
                .contains(":" + (lines.indexOf("<<<<<<< ours") + 1) + ":", "git conflict marker");
    }

    @Test
    void theSetupCoversOnlyOurEndingsAndCanBeRunAgain() throws IOException {
        String attributes = Files.readString(folder.resolve(".gitattributes"));
        Terminal.run("git-setup", folder);
        assertThat(folder.resolve(".gitattributes"))
                .hasContent(attributes)
                .content()
                .startsWith("*.png binary\n");
        assertThat(git("check-attr", "merge", "eol", "--", "a/b.loot.json", "tsconfig.app.json")
                        .succeeded()
                        .lines())
                .containsExactly(
                        "a/b.loot.json: merge: deadwood",
                        "a/b.loot.json: eol: lf",
                        "tsconfig.app.json: merge: unspecified",
                        "tsconfig.app.json: eol: unspecified");
    }

    @Test
    void aWiderPatternDoesNoHarmToOtherFiles() throws IOException {
        Files.writeString(folder.resolve(".git/info/attributes"), "*.*.json merge=deadwood diff=deadwood\n");
        String text = "{\n  \"extends\": \"%s\",\n  \"id\": null,\n  \"brain\": \"%s\"\n}\n";
        Files.writeString(folder.resolve("tsconfig.app.json"), text.formatted("one", "two"));
        git("add", ".");
        git("commit", "-qm", "Add");
        git("branch", "-f", "other");
        commit("other", "tsconfig.app.json", "one", "first");
        commit("main", "tsconfig.app.json", "two", "second");
        git("merge", "other", "-m", "Merge").succeeded();
        assertThat(folder.resolve("tsconfig.app.json")).content().isEqualTo(text.formatted("first", "second"));
        assertThat(git("diff", "main~1", "main").succeeded())
                .contains("-  \"extends\": \"one\",", "+  \"extends\": \"first\",");
    }

    @Test
    void aCheckoutWithWindowsLineEndingsIsCanonical() throws IOException {
        Path file = folder.resolve("guard.tree.json");
        assertThat(Terminal.run("format", "--check", file).status()).isOne();
        Terminal.run("format", file);
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
        assertThat(Terminal.run("format", "--check", file).status()).isZero();
    }

    private void commit(String branch, String old, String now) throws IOException {
        commit(branch, "guard.tree.json", old, now);
    }

    private void commit(String branch, String name, String old, String now) throws IOException {
        git("checkout", "-q", branch);
        Path file = folder.resolve(name);
        Files.writeString(file, Files.readString(file).replace(old, now));
        git("commit", "-qam", "Edit").succeeded();
    }

    private Programs.Result git(String... arguments) {
        return Programs.run(
                folder,
                Map.of("GIT_CONFIG_GLOBAL", folder.resolve("none").toString(), "GIT_CONFIG_NOSYSTEM", "1"),
                "git",
                "-c",
                "user.name=test",
                "-c",
                "user.email=test@example.invalid",
                List.of(arguments));
    }
}
