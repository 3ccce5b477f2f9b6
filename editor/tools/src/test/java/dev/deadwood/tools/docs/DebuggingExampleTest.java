package dev.deadwood.tools.docs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.life.Life;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.debug.DebugSession;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The line that docs/programmers/debugging.md shows. */
class DebuggingExampleTest {
    @Test
    void itNamesTheSourcesIfTheyAreMissing() {
        Life life = new Life(new OpenField(0.05), 0, 1);

        assertThatThrownBy(() -> {
                    DebugSession.of(life, Path.of("export/sources.json")).link(System.getenv("DEADWOOD_EDITOR"));
                })
                .hasMessageContaining("sources.json cannot be read");
    }
}
