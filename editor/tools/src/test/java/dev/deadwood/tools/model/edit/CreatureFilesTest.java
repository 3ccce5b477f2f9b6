package dev.deadwood.tools.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.reference.CreatureParts;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Copies and variants of creatures, and the files that make one up. */
class CreatureFilesTest {
    private static final SourceProject VILLAGE = Samples.load("village");
    private static final SourceFile ZOMBIE =
            VILLAGE.find(FileFormat.CREATURE, "zombie").orElseThrow();

    @Test
    void aCreatureHasItsOwnPartsAndThoseThatItInherits() {
        assertThat(parts(VILLAGE, "zombie"))
                .startsWith("brain zombie")
                .contains("Hurt zombieHurt", "Struck takeBlow")
                .endsWith("spawn zombie", "death zombie", "loot zombie");
        assertThat(parts(VILLAGE, "drowned"))
                .contains("brain drowned", "Hurt zombieHurt", "loot zombie")
                .doesNotContain("spawn zombie");
    }

    @Test
    void aVariantInheritsEverythingAndACopyLacksOnlyTheId() {
        SourceProject project = NewFiles.duplicate(NewFiles.variant(VILLAGE, ZOMBIE, "husk"), ZOMBIE, "twin");
        assertThat(project.creature("husk").orElseThrow().kinds()).startsWith("husk", "zombie");
        assertThat(project.file("creatures/twin.creature.json").orElseThrow().json())
                .isEqualTo(ZOMBIE.json().without("id"));
        assertThat(project.problems()).noneMatch(Problem::isError);
        assertThatThrownBy(() -> NewFiles.duplicate(project, ZOMBIE, "Husk")).hasMessageContaining("is taken");
    }

    private static List<String> parts(SourceProject project, String creature) {
        return CreatureParts.of(project, creature).stream()
                .map(part -> part.role() + " " + part.file().name())
                .toList();
    }
}
