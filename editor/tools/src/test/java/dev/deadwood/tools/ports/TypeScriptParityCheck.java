package dev.deadwood.tools.ports;

import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** TypeScript's interpreter and generated source give Java's traces, saves and records, to the last bit of every number. */
class TypeScriptParityCheck {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheCasesAndCompileTheirSource() throws IOException {
        Cases.writeTo(folder);
        RecordedCases.writeTo(folder);
        List<Path> sources = Cases.writeSources(
                each -> folder.resolve(each.name() + ".ts"), each -> each.treesIn(TargetLanguage.TYPESCRIPT));
        Engines.compileTypeScript(
                        folder,
                        sources.stream()
                                .map(path -> path.getFileName().toString())
                                .toList())
                .succeeded();
    }

    @Test
    void theInterpreterAgreesAndRecordsTheSame() throws IOException {
        compare("interpreter", Cases.all(), RecordedCases.all());
        RecordedCases.compare(folder);
    }

    @Test
    void generatedSourceAgrees() throws IOException {
        compare("generated", Cases.unwatched(), List.of());
    }

    @Test
    void agentsThatSwitchBetweenTheTwoAgree() throws IOException {
        compare("switching", Cases.unwatched(), List.of());
    }

    private static void compare(String engine, List<Case> cases, List<Case> recorded) throws IOException {
        Cases.runInShares(
                Stream.concat(cases.stream(), recorded.stream()).toList(),
                names -> Engines.runTypeScript(
                        folder,
                        "test/parity/main.js",
                        Stream.concat(Stream.of(engine), names.stream()).toArray()));
        Cases.compare(cases, folder, "." + engine);
        Cases.compareSaves(folder, "." + engine + ".save");
    }
}
