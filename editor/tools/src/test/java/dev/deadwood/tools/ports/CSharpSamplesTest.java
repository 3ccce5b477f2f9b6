package dev.deadwood.tools.ports;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.Samples;
import dev.deadwood.tools.exchange.bundle.Bundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The C# samples keep the source that an export of samples/wolf writes, so that the linter compiles it too. */
class CSharpSamplesTest {
    @ParameterizedTest
    @ValueSource(strings = {"GameNodes.cs", "GameTrees.cs"})
    void theExportedSourceIsUpToDate(String name) throws IOException {
        String exported = requireNonNull(Bundle.export(Samples.load("wolf")).get("csharp/" + name));
        Path file = Engines.CSHARP.resolve("Samples~/Generated").resolve(name);
        if (System.getProperty("docs.update") != null) {
            Files.writeString(file, exported);
        }

        assertThat(file).as("run mvn verify -Ddocs.update").hasContent(exported);
    }
}
