package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the generated source that the TypeScript examples import. */
class TypeScriptExamplesTest {
    @ParameterizedTest
    @ValueSource(strings = {"game-nodes.ts", "game-trees.ts"})
    void itIsWhatAnExportOfTheWolfWrites(String name) throws IOException {
        String source = Bundle.export(Samples.load("wolf"), List.of(TargetLanguage.TYPESCRIPT))
                .get("typescript/" + name);
        Path file = Engines.TYPESCRIPT.resolve("examples/generated").resolve(name);
        if (System.getProperty("docs.update") != null) {
            Files.writeString(file, source);
        }
        assertThat(file).as("run mvn verify -Ddocs.update").content().isEqualToNormalizingNewlines(source);
    }
}
