package dev.deadwood.tools.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.check.ProjectCheck;
import java.util.List;
import org.junit.jupiter.api.Test;

class FormEditsTest {
    private static final String GAME = "g.nodes.json";

    @Test
    void renamingDeclarationsInTheirFormUpdatesEveryReference() {
        Project project = Samples.inline(GAME, """
                {`enums`: [{`name`: `Mood`, `values`: [`calm`]}], `events`: [{`name`: `noise`}],
                 `nodes`: [{`name`: `howl`, `kind`: `action`, `title`: `Howl {pitch}`, `args`: [{`name`: `pitch`, `type`: `number`}]}]}""", "t.tree.json", """
                {`blackboard`: {`moods`: {`type`: `list<Mood>`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [
                  {`id`: `a`, `type`: `howl`, `when`: `received('noise')`, `args`: {`pitch`: 2}},
                  {`id`: `b`, `type`: `sendEvent`, `args`: {`event`: `noise`}}]}}""");

        for (String name : List.of("enums/0/name", "events/0/name", "nodes/0/args/0/name", "nodes/0/name")) {
            Row.Value row = Forms.ofFile(project, GAME).stream()
                    .filter(Row.Value.class::isInstance)
                    .map(Row.Value.class::cast)
                    .filter(each -> each.at().toString().equals(name))
                    .findFirst()
                    .orElseThrow();
            project = FormEdits.set(
                    project,
                    GAME,
                    row,
                    Json.of("新"
                            + FormValues.show(
                                    row.at()
                                            .get(project.file(GAME)
                                                    .orElseThrow()
                                                    .json()),
                                    Shape.TEXT)));
        }

        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(project.file("t.tree.json").orElseThrow().json().toString())
                .contains("list<新Mood>", "received('新noise')", "\"新pitch\":2", "新howl");
        assertThat(project.library().vocabulary().nodes().get("新howl").title()).isEqualTo("Howl {新pitch}");
    }
}
