package dev.deadwood.core.internal.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    private static final String CLEAN = """
            {
              "format": 1,
              "root": {
                "id": "等",
                "type": "wait",
                "args": {
                  "seconds": 3
                },
                "position": [1.5, -2]
              }
            }
            """;

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        String messy =
                "\uFEFF{\r\n\t// rest\r\n\t\"root\": {\"position\": [15e-1, -2.0], \"args\": {\"seconds\": 3.0,}, \"type\": \"wait\", \"id\": \"\\u7b49\"}, }";

        assertThat(saved(messy)).isEqualTo(CLEAN);
        assertThat(read(messy).source().hasComments()).isTrue();
        assertThat(read("{\"note\": \"http://x /* y */\",}").source().hasComments())
                .isFalse();
    }

    @Test
    void anUnknownKeyIsReportedAndKeptWithEveryDigit() {
        SourceFile file = read(CLEAN.replace("\"format\": 1,", "\"studio\": 12345678901234567890.25,"));

        assertThat(SourceProject.of(List.of(file)).problems())
                .singleElement()
                .matches(problem -> !problem.isError())
                .asString()
                .contains("`studio`");
        assertThat(new String(file.canonicalBytes(), StandardCharsets.UTF_8))
                .contains("\"studio\": 12345678901234567890.25\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '~', textBlock = """
            {"format": 2}            → has format 2
            {"a": 1, "a": 2}         → `a` is written twice
            {"a": [1                 → ends too early
            {"a": 1 "b": 2}          → missing comma
            {<<<<<<< HEAD            → git conflict marker
            {} {}                    → more text after
            []                       → does not hold a JSON object
            ~~                       → is empty
            """)
    void aFileThatCannotBeUsedSaysWhy(String text, String expected) {
        assertThat(read(text).source()).isNull();
        assertThat(read(text).problems())
                .singleElement()
                .asString()
                .contains(expected)
                .doesNotContain("Source", "Feature");
    }

    @Test
    void anyTextSurvivesASave() {
        assertThat(saved("{\"note\": \"\\ud83d 😀 \\u0000\"}")).contains("\"\\ud83d 😀 \\u0000\"");
    }

    @Test
    void aFolderIsSearchedBySuffixButNotItsHiddenFiles(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("my trees"));
        Files.writeString(folder.resolve("deadwood.json"), "{}");
        Files.writeString(folder.resolve("my trees/rest.tree.json"), CLEAN);
        Files.writeString(folder.resolve("my trees/._rest.tree.json"), "junk");

        SourceProject project = SourceProject.load(folder);

        assertThat(project.problems()).isEmpty();
        assertThat(project.library().trees()).containsOnlyKeys("rest");
    }

    private static SourceFile read(String text) {
        return SourceFile.read("t.tree.json", FileFormat.TREE, text.getBytes(StandardCharsets.UTF_8));
    }

    private static String saved(String text) {
        return new String(read(text).canonicalBytes(), StandardCharsets.UTF_8);
    }
}
