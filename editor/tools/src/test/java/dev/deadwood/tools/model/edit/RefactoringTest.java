package dev.deadwood.tools.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.reference.Renames;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Renaming, extracting and inlining change no behaviour. */
class RefactoringTest {
    private static final String MONSTER = "monster.tree.json";
    private static final SourceProject PATROL = Samples.load("patrol");
    private static final List<List<Double>> OUTCOME = Samples.outcome(PATROL);

    static Stream<String> branches() {
        Draft draft = new Draft(PATROL, MONSTER);
        return draft.outline().entries().stream()
                .filter(entry -> Subtrees.canExtract(draft, entry))
                .map(OutlineEntry::handle);
    }

    @ParameterizedTest
    @MethodSource("branches")
    void anyBranchCanBeExtractedAndInlinedAgain(String id) {
        Draft draft = new Draft(PATROL, MONSTER);

        Draft extracted = new Draft(Subtrees.extract(draft, draft.outline().get(id), "part"), MONSTER);
        SourceProject inlined = Documents.change(
                extracted.project(),
                MONSTER,
                json -> Subtrees.inline(extracted, extracted.outline().get(id)).json());

        assertSameBehaviour(extracted.project());
        assertSameBehaviour(inlined.without("part.tree.json"));
    }

    @Test
    void extractingWorksOutParametersResultsAndOwnKeys() {
        Draft draft = new Draft(PATROL, MONSTER);

        SourceProject project = Subtrees.extract(draft, draft.outline().get("rage"), "rage");

        assertThat(project.library().tree("rage").orElseThrow().keys())
                .extracting(Tree.Key::name, Tree.Key::isParameter, Tree.Key::isResult)
                .containsExactly(
                        tuple("enraged", false, true), tuple("foe", false, false), tuple("moveSpeed", true, false));
    }

    @Test
    void renamingAKeyFollowsItIntoExpressionsOutputsCallersAndWorlds() {
        Draft draft = new Draft(PATROL, MONSTER);
        SourceProject project = Subtrees.extract(draft, draft.outline().get("mood"), "mood");

        for (String path : List.of(MONSTER, "mood.tree.json")) {
            for (Tree.Key key : new Tree(project.file(path).orElseThrow().json()).keys()) {
                project = Renames.key(project, path, key.name(), "新" + path.charAt(2) + key.name());
            }
        }

        assertSameBehaviour(project);
    }

    @Test
    void renamingAKeyLeavesPropertiesFunctionsAndTextOfThatNameAlone() {
        SourceProject project = Samples.inline(
                "t.tree.json",
                "{`blackboard`: {`min`: {`type`: `number`}}, `root`: {`id`: `a`, `type`: `log`, `label`: `min`, `args`: {`message`: `='min' + min(min, self.min) + min`}}}");

        assertThat(Renames.key(project, "t.tree.json", "min", "least")
                        .file("t.tree.json")
                        .orElseThrow()
                        .json()
                        .object("root")
                        .toString())
                .contains("'min' + min(least, self.min) + least", "\"label\":\"min\"");
    }

    @Test
    void renamingFilesUpdatesWhatRefersToThem() {
        SourceProject project = Renames.file(Renames.file(PATROL, MONSTER, "怪物 AI"), "monster.creature.json", "ogre");

        assertSameBehaviour(project);
        assertThatThrownBy(() -> Renames.file(PATROL, MONSTER, "../up")).isInstanceOf(EditRefusedException.class);
        assertThatThrownBy(() -> Renames.file(PATROL, MONSTER, "WASP")).hasMessageContaining("is taken");
    }

    @Test
    void aPastedMachineHasItsOwnStatesAndDeletingOneTakesItsArrows() {
        Draft from = new Draft(PATROL, MONSTER);
        Draft into = new Draft(PATROL, "wasp.tree.json");

        EditResult pasted = Clip.paste(
                into,
                Clip.copy(from, List.of(new Selectable.Node("mood"))),
                InsertionPoint.under(into.outline().get("life")),
                new Point(0, 0));
        Draft after = into.with(pasted.json());
        OutlineEntry eat = after.outline().entries().stream()
                .filter(entry -> entry.name().equals("Eat"))
                .findFirst()
                .orElseThrow();
        SourceProject project = Documents.change(
                PATROL,
                "wasp.tree.json",
                json -> NodePlacement.delete(after, List.of(eat.item())).json());

        assertThat(after.outline().find("eat")).isEmpty();
        assertThat(project.problems()).isEmpty();
    }

    private static void assertSameBehaviour(SourceProject project) {
        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(Samples.outcome(project)).isEqualTo(OUTCOME);
    }
}
