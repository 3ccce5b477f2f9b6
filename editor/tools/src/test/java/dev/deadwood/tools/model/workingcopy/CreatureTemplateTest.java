package dev.deadwood.tools.model.workingcopy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.run.scenario.ScenarioRun;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CreatureTemplateTest {
    private static SourceProject empty(String... more) throws IOException {
        SourceProject project = SourceProject.of(Template.EMPTY.files());
        for (SourceFile file : Samples.inline(more).files()) {
            project = project.with(file);
        }
        return project;
    }

    /** Stands the creature a few metres from the player, and requires that it hurts them. */
    private static void assertAttacks(SourceProject project, String creature) {
        SourceFile scenario = Samples.inline("s.scenario.json", """
                {`seconds`: 8, `setup`: {`creatures`: [{`creature`: `%s`, `at`: [16, 8]}, {`creature`: `player`, `label`: `p`, `at`: [16, 11]}]},
                 `expect`: [{`must`: `eventually`, `that`: `p.health < 40`}]}""".formatted(creature))
                .files()
                .get(0);

        assertThat(ProjectCheck.problems(project)).isEmpty();
        assertThat(ScenarioRun.of(scenario, project, done -> true).orElseThrow().failures())
                .map(failure -> failure.describe())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BLANK")
    void eachAttacksThePlayerOfTheEmptyTemplateAndNamesItsFilesAfterItself(CreatureTemplate template)
            throws IOException {
        SourceProject before = empty();
        SourceProject project = template.addTo(before, "Ogre's 影");

        assertAttacks(project, "Ogre's 影");
        assertThat(project.files())
                .filteredOn(file -> !before.files().contains(file))
                .allMatch(file -> file.name().startsWith("Ogre's 影"))
                .map(SourceFile::kind)
                .contains(FileFormat.CREATURE, FileFormat.TREE, FileFormat.DEATH, FileFormat.LOOT, FileFormat.ITEM);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BLANK")
    void namesThatTheProjectUsesAreLeftToIt(CreatureTemplate template) throws IOException {
        SourceProject before = empty(
                "deadwood.json",
                        "{`constants`: {`spot`: 1, `patient`: 2, `range`: 3, `target`: 4}, `formulas`: {`route`: `5`, `watch`: `6`, `from`: `7`}}",
                "cart.creature.json", "{`variables`: {`speed`: {`type`: `text`}, `alertUntil`: {`type`: `bool`}}}",
                "Ogre.tree.json", "{`root`: {`id`: `r`, `type`: `idle`}}",
                "ogre_coin.item.json", "{}",
                "ogre_arrow.projectile.json", "{`damage`: 0}");
        SourceProject project = template.addTo(before, "ogre");

        assertThat(project.files()).containsAll(before.files());
        assertThat(project.creature("ogre").orElseThrow().brain()).isEqualTo("ogre2");
        assertAttacks(project, "ogre");
    }

    @Test
    void allFitTogetherIntoTheSampleThatTheyComeFrom() {
        SourceProject project = Samples.load("keep");
        for (CreatureTemplate template : CreatureTemplate.values()) {
            project = template.addTo(project, "my" + template);
        }

        assertThat(ProjectCheck.problems(project)).isEmpty();
    }

    @Test
    void aBossMayHaveTheNameOfWhatItSummons() throws IOException {
        SourceProject project = CreatureTemplate.BOSS.addTo(empty(), "skeleton");

        assertThat(project.find(FileFormat.SPAWN, "skeleton_skeleton")
                        .orElseThrow()
                        .json()
                        .text("creature"))
                .isEqualTo("skeleton_skeleton");
        assertAttacks(project, "skeleton");
    }

    @Test
    void whatCouldNotWorkIsRefused() throws IOException {
        SourceProject hiding = empty("cart.creature.json", "{`variables`: {`enemy`: {`type`: `entity`}}}");
        SourceProject replacing = empty("game.nodes.json", "{`nodes`: [{`name`: `shoot`, `kind`: `action`}]}");

        assertThatThrownBy(() -> CreatureTemplate.GUARD.addTo(hiding, "ogre"))
                .hasMessageContaining("has its own `enemy`");
        assertThatThrownBy(() -> CreatureTemplate.ARCHER.addTo(replacing, "ogre"))
                .hasMessageContaining("would not work in this project");
        assertThatThrownBy(() -> CreatureTemplate.BOSS.addTo(empty(), "player")).hasMessageContaining("is taken");
    }
}
