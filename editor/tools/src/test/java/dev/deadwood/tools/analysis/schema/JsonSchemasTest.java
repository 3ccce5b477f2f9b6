package dev.deadwood.tools.analysis.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonSchemasTest {
    @ParameterizedTest
    @ValueSource(strings = {"patrol", "horde", "village"})
    void everyFileOfASampleFitsItsSchema(String sample) {
        SourceProject project = Samples.load(sample);
        for (FileFormat kind : ProjectCheck.KINDS) {
            Schema schema = schema(project, kind);
            assertThat(project.files(kind).stream()
                            .flatMap(file -> schema.validate(file.json().toString(), InputFormat.JSON).stream()
                                    .map(error -> file.path() + " " + error)))
                    .isEmpty();
        }
    }

    @Test
    void aNodesArgumentsFollowFromItsTypeEvenIfItIsTheGamesOwn() {
        SourceProject project = Samples.inline(
                "g.nodes.json",
                "{`nodes`: [{`name`: `eat`, `kind`: `task`, `args`: [{`name`: `bite`, `type`: `number`, `min`: 0}]}]}");
        Function<String, List<?>> errors = args -> schema(project, FileFormat.TREE)
                .validate(
                        "{\"$schema\": \"x\", \"root\": {\"id\": \"a\", \"type\": \"eat\", \"args\": " + args + "}}",
                        InputFormat.JSON);
        assertThat(errors.apply("{\"bite\": \"=1 + 1\"}")).isEmpty();
        assertThat(errors.apply("{\"bite\": -1}")).isNotEmpty();
        assertThat(errors.apply("{\"bite\": 1, \"bit\": 1}")).asString().contains("'bit'");
    }

    @Test
    void aFileMayNameItsSchema() {
        assertThat(Samples.inline("deadwood.json", "{`$schema`: `.schemas/settings.schema.json`}")
                        .problems())
                .isEmpty();
    }

    private static Schema schema(SourceProject project, FileFormat kind) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(JsonSchemas.of(project.library().vocabulary()).get(JsonSchemas.fileOf(kind)));
    }
}
