package dev.deadwood.tools.model.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.NodeTitle;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeTitleTest {
    @ParameterizedTest
    @CsvSource({"0, 'Service, every tick'", "2, 'Service, every 2\u00a0s'"})
    void aServiceSaysHowOftenItRuns(double seconds, String title) {
        NodeType every = Vocabularies.BUILT_IN.nodes().get("every");
        assertThat(NodeTitle.of(every.title(), every.arguments(), Json.Obj.EMPTY.with("seconds", seconds)))
                .hasToString(title);
    }
}
