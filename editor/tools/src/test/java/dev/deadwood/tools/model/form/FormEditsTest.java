package dev.deadwood.tools.model.form;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NodePlacement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class FormEditsTest {
    private static final String GAME = "g.nodes.json";

    @Test
    void aConditionTakesThePlaceOfWhatANewArrowStartedWith() {
        SourceProject project = Samples.inline(
                "t.tree.json", "{`root`: {`transitions`: [{`to`: `a`, `after`: 2}, {`to`: `a`, `after`: 3}]}}");
        for (int i = 0; i < 2; i++) {
            project = FormEdits.set(
                    project,
                    "t.tree.json",
                    new FormRow.Value(
                            Pointer.of("root", "transitions").at(i).at("when"),
                            say("When"),
                            TreeSchema.TRANSITION_WHEN,
                            Map.of(),
                            false,
                            Optional.empty(),
                            0),
                    Json.of("x"));
        }
        assertThat(project.file("t.tree.json")
                        .orElseThrow()
                        .json()
                        .object("root")
                        .list("transitions"))
                .hasToString("[{\"to\":\"a\",\"when\":\"x\"}, {\"after\":3,\"to\":\"a\",\"when\":\"x\"}]");
    }

    @Test
    void aNewEventIsDeclaredAndMustBeSentWithItsValue() {
        SourceProject project =
                Samples.inline("t.tree.json", "{`root`: {`id`: `r`, `type`: `sendEvent`, `args`: {`event`: `noise`}}}");
        assertThat(ProjectCheck.problems(NewTargets.event(project, "noise", "")))
                .isEmpty();
        assertThat(ProjectCheck.problems(NewTargets.event(project, "noise", "point")))
                .singleElement()
                .asString()
                .contains("carries a value");
    }

    @Test
    void aNewNodeWritesAKeyOfItsOwnAndTheNextReadsIt() {
        SourceProject project = Samples.inline(
                "t.tree.json",
                "{`blackboard`: {`heard`: {`type`: `point`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `a`, `type`: `set`, `args`: {`key`: `heard`}}]}}");
        Draft draft = new Draft(project, "t.tree.json");
        for (String type : List.of("pickPoint", "moveTo")) {
            draft = draft.with(NodePlacement.add(
                            draft, InsertionPoint.under(draft.outline().get("r")), type)
                    .json());
        }
        assertThat(draft.json().toString()).contains("{\"into\":\"spot\"}", "{\"to\":\"=spot\"}");
    }

    @Test
    void renamingDeclarationsInTheirFormUpdatesEveryReference() {
        SourceProject project = Samples.inline(GAME, """
                {`enums`: [{`name`: `Mood`, `values`: [`calm`]}], `events`: [{`name`: `noise`}], `types`: [{`name`: `path`}],
                 `nodes`: [{`name`: `howl`, `kind`: `action`, `title`: `Howl {pitch}`, `args`: [{`name`: `pitch`, `type`: `number`}]}]}""", "t.tree.json", """
                {`blackboard`: {`moods`: {`type`: `list<Mood>`}, `way`: {`type`: `path`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [
                  {`id`: `a`, `type`: `howl`, `when`: `received('noise')`, `args`: {`pitch`: 2}},
                  {`id`: `b`, `type`: `sendEvent`, `args`: {`event`: `noise`}}]}}""");

        for (String name :
                List.of("enums/0/name", "types/0/name", "events/0/name", "nodes/0/args/0/name", "nodes/0/name")) {
            FormRow.Value row = Forms.ofFile(project, GAME).stream()
                    .filter(FormRow.Value.class::isInstance)
                    .map(FormRow.Value.class::cast)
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
                .contains("list<新Mood>", "新path", "received('新noise')", "\"新pitch\":2", "新howl");
        assertThat(project.library().vocabulary().nodes().get("新howl").title()).isEqualTo("Howl {新pitch}");
    }
}
