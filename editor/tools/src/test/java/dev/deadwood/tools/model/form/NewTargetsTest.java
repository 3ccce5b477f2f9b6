package dev.deadwood.tools.model.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.creatures.config.CreatureSchema;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.analysis.odds.CreatureSummary;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.edit.Draft;
import dev.deadwood.tools.model.edit.DropEdits;
import dev.deadwood.tools.model.edit.InsertionPoint;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.tools.model.edit.NodePlacement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewTargetsTest {
    private static final String TREE = "t.tree.json";

    @Test
    void everySortOfNameCanBeMadeFromItsField() {
        assertThat(Shape.Text.values())
                .filteredOn(sort -> sort.name().matches(".*_(NAME|ID)"))
                .allMatch(NewTargets::canMake);
    }

    @Test
    void aVariableOrAttributeGoesToTheCreaturesThatRunTheTree() {
        SourceProject project = Samples.inline(
                TREE,
                "{`root`: {`id`: `r`, `type`: `idle`}}",
                "top.tree.json",
                "{`root`: {`id`: `r`, `type`: `subtree`, `args`: {`tree`: `t`}}}",
                "a.creature.json",
                "{`brain`: `top`}",
                "child.creature.json",
                "{`extends`: `a`}",
                "other.creature.json",
                "{}");

        project = NewTargets.attribute(NewTargets.variable(project, TREE, "angry", "bool"), TREE, "luck");

        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(project.files(FileFormat.CREATURE))
                .filteredOn(file -> file.json().toString().matches(".*luck.*angry.*"))
                .extracting(SourceFile::name)
                .containsExactly("a");
        SourceProject made = project;
        assertThatThrownBy(() -> NewTargets.attribute(made, TREE, "health")).hasMessageContaining("taken");
    }

    @Test
    void aNewEnumCanBeAKeysType() {
        SourceProject project = Samples.inline(
                TREE, "{`blackboard`: {`m`: {`type`: `Mood`, `default`: `sad`}}, `root`: {`id`: `r`, `type`: `idle`}}");

        assertThat(ProjectCheck.problems(NewTargets.enumType(project, "Mood", "calm, sad")))
                .noneMatch(Problem::isError);
    }

    @Test
    void aTransitionLeadsToTheStateThatItMakes() {
        SourceProject project = Samples.inline(TREE, """
                {`root`: {`id`: `m`, `type`: `stateMachine`, `children`: [
                  {`id`: `a`, `type`: `state`, `transitions`: [{`to`: `a`, `after`: 1}], `children`: [{`id`: `i`, `type`: `idle`}]}]}}""");
        FormRow.Value to = (FormRow.Value) Forms.ofItem(new Draft(project, TREE), new Selectable.Transition("a", 0))
                .get(0);

        project = NewTargets.state(project, TREE, to, "Flee");

        Draft after = new Draft(project, TREE);
        assertThat(after.outline()
                        .get(((Json.Str) to.at().get(after.json())).value())
                        .name())
                .isEqualTo("Flee");
        assertThat(ProjectCheck.problems(project)).noneMatch(Problem::isError);
    }

    @Test
    void aDropChangesNoOtherCreaturesLoot() {
        SourceProject project = Samples.inline(
                "a.creature.json", "{`death`: `shared`}",
                "b.creature.json", "{`death`: `shared`}",
                "shared.death.json", "{`despawnDelay`: 7, `spawnLoot`: [{`table`: `a`}]}",
                "a.loot.json", "{`pools`: [{`entries`: [{`item`: `coin`}]}]}",
                "coin.item.json", "{}");

        project = DropEdits.add(DropEdits.add(project, "a", "bone"), "a", "tooth");

        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(summary(project, "a").drops()).containsOnlyKeys("coin", "bone", "tooth");
        assertThat(summary(project, "b").drops()).containsOnlyKeys("coin");
        assertThat(project.files(FileFormat.DEATH))
                .hasSize(2)
                .allMatch(file -> file.json().number("despawnDelay", 0) == 7);
        assertThat(project.files(FileFormat.LOOT)).hasSize(2);
    }

    @Test
    void aSummaryHasInheritedModifiedAndRandomAttributesEvenWithABrokenBrain() {
        SourceProject project = Samples.inline(
                "base.creature.json", "{`attributes`: {`speed`: 2, `luck`: `=randomInt(1, 3)`}}",
                "imp.creature.json",
                        "{`extends`: `base`, `brain`: `missing`, `modifiers`: {`quick`: {`attribute`: `speed`, `operation`: `multiplyBase`, `amount`: 0.5}}}");

        assertThat(summary(project, "imp").attributes())
                .map(each -> each.name() + " " + each.least() + " " + each.most() + " " + each.remarks())
                .containsExactly(
                        "luck 1.0 3.0 [from base]", "maxHealth 20.0 20.0 []", "speed 3.0 3.0 [from base, quick: +50%]");
    }

    @Test
    void aNewMoveToWalksAtTheSpeedOfTheCreaturesThatRunIt() {
        SourceProject project = Samples.inline(
                TREE,
                "{`root`: {`id`: `r`, `type`: `sequence`}}",
                "a.creature.json",
                "{`brain`: `t`, `attributes`: {`speed`: 3}}");
        SourceProject withSlug = project.with(
                SourceFile.of("slug.creature.json", FileFormat.CREATURE, Json.Obj.EMPTY.with("brain", "t")));

        assertThat(Stream.of(project, withSlug).map(each -> {
                    Draft draft = new Draft(each, TREE);
                    return NodePlacement.add(
                                    draft, InsertionPoint.under(draft.outline().get("r")), "moveTo")
                            .json()
                            .toString()
                            .contains("=self.speed");
                }))
                .containsExactly(true, false);
    }

    private static CreatureSummary summary(SourceProject project, String creature) {
        return CreatureSummary.of(
                project, project.find(FileFormat.CREATURE, creature).orElseThrow(), Json.Obj.EMPTY);
    }

    @Test
    void aNewVariableCannotTakeTheNameOfAConstant() {
        SourceProject project = Samples.inline("deadwood.json", "{`constants`: {`pace`: 2}}", "a.creature.json", "{}");

        assertThatThrownBy(() -> NewTargets.variable(project, "a.creature.json", "pace", "number"))
                .hasMessageContaining("taken");
    }

    @Test
    void aDeathWhoseFlowIsOffDropsNothingAndTakesNoDrop() {
        SourceProject project = Samples.inline(
                "a.creature.json", "{`death`: `a`}",
                "a.death.json", "{`enable`: false, `spawnLoot`: [{`table`: `a`}]}",
                "a.loot.json", "{`pools`: [{`entries`: [{`item`: `coin`}]}]}",
                "coin.item.json", "{}");

        assertThat(summary(project, "a").drops()).isEmpty();
        assertThatThrownBy(() -> DropEdits.add(project, "a", "bone")).hasMessageContaining("death flow is off");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"b.creature.json | {`death`: `a`", "b.death.json | {`spawnLoot`: [{`table`: `a`}"})
    void aDropLeavesAloneWhatAFileThatCannotBeReadMayShare(String path, String unreadable) {
        SourceProject project = Samples.inline(
                "a.creature.json",
                "{`death`: `a`}",
                "a.death.json",
                "{`spawnLoot`: [{`table`: `a`}]}",
                "a.loot.json",
                "{}",
                path,
                unreadable);

        assertThat(DropEdits.add(project, "a", "bone").file("a.loot.json")).isEqualTo(project.file("a.loot.json"));
    }

    @Test
    void aNewCreatureKeepsItsSpeedIfItsParentHasNone() {
        SourceProject project = NewFiles.create(
                Samples.inline("slug.creature.json", "{}", "hare.creature.json", "{`attributes`: {`speed`: 9}}"),
                FileFormat.CREATURE,
                "pup");
        FormRow.Value row = new FormRow.Value(
                Pointer.of("extends"), FormBuilder.label("extends"), CreatureSchema.EXTENDS, Map.of(), false, 0);

        assertThat(Stream.of("slug", "hare"))
                .map(parent ->
                        summary(FormEdits.set(project, "pup.creature.json", row, Json.of(parent)), "pup")
                                .attributes()
                                .stream()
                                .map(each -> each.name() + " " + each.most())
                                .toList())
                .containsExactly(List.of("maxHealth 20.0", "speed 2.0"), List.of("maxHealth 20.0", "speed 9.0"));
    }

    @Test
    void aDropDoesNotGoToACreatureWhoseOwnFilesAreMissing() {
        SourceProject project = Samples.inline(
                "a.creature.json", "{}",
                "b.creature.json", "{`death`: `a`}",
                "c.creature.json", "{`death`: `c`}",
                "c.death.json", "{`spawnLoot`: [{`table`: `a`}]}");

        SourceProject changed = DropEdits.add(project, "a", "bone");

        assertThat(Stream.of("a", "b", "c"))
                .map(creature -> DropEdits.tablesOf(changed, creature).size())
                .containsExactly(1, 0, 0);
    }
}
