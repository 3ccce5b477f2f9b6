package dev.deadwood.tools.ports;

import dev.deadwood.tools.Programs;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The C# engine gives Java's traces, to the last bit of every number. */
class CSharpParityCheck {
    @TempDir
    static Path folder;

    @BeforeAll
    static void runEveryCaseInEveryWay() throws IOException {
        Cases.writeTo(folder);
        RecordedCases.writeTo(folder);
        Engines.compileInsideCSharp(folder, "Deadwood.Tests.Parity");
        List<Path> sources =
                Cases.writeSources(each -> folder.resolve(each.name() + ".cs"), CSharpParityCheck::sourceOf);
        // An assembly of its own, as in a game, so that it has only the engine's public members.
        Engines.mcs(folder, List.of("-target:library", "-r:main.exe", "-out:Trees.dll"), sources)
                .succeeded();
        Cases.runInShares(
                Stream.concat(Cases.all().stream(), RecordedCases.all().stream())
                        .toList(),
                names -> Programs.run(folder, "mono", "main.exe", names).succeeded());
    }

    @Test
    void theInterpreterAgrees() {
        Cases.compare(Cases.all(), folder, ".interpreter");
    }

    @Test
    void generatedSourceAgrees() {
        Cases.compare(Cases.unwatched(), folder, ".generated");
    }

    @Test
    void itsSavesAreJavas() throws IOException {
        Cases.compareSaves(folder, ".interpreter-save");
        Cases.compareSaves(folder, ".generated-save");
    }

    @Test
    void itsRecordsAreJavas() {
        RecordedCases.compare(folder);
    }

    @Test
    void agentsThatSwitchBetweenTheTwoAgree() {
        Cases.compare(Cases.unwatched(), folder, ".switching");
    }

    private static String sourceOf(Case each) {
        String namespace = "namespace Deadwood.Generated.Case_" + each.name().replace('-', '_');
        return each.treesIn(TargetLanguage.CSHARP).replace("namespace Deadwood.Generated", namespace);
    }
}
