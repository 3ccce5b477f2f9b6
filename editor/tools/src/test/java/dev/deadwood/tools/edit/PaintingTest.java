package dev.deadwood.tools.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.project.Project;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.check.ProjectCheck;
import dev.deadwood.tools.document.Refusal;
import dev.deadwood.world.terrain.Tile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaintingTest {
    private static final String WORLD = "w.world.json";
    private static final Project FIELD = Samples.inline(
            "a.creature.json",
            "{}",
            WORLD,
            "{`tiles`: [`....`, `....`], `creatures`: [{`creature`: `a`, `at`: [2.5, 0.5]}]}");

    private static Project paint(Project project, String brush, Stream<Painting.Cell> cells) {
        return Painting.paint(
                project,
                WORLD,
                TileBrush.ALL.stream()
                        .filter(each -> each.id().equals(brush))
                        .findFirst()
                        .orElseThrow(),
                cells.collect(Collectors.toSet()));
    }

    private static Stream<Painting.Cell> topRow() {
        return new Painting.Cell(-2, 0).lineTo(new Painting.Cell(9, 0));
    }

    @Test
    void aWallSparesWhoeverStandsThereAndPaintingItOverLeavesNoTrace() {
        Project walled = paint(FIELD, "wood", topRow());
        assertThat(walled.file(WORLD).orElseThrow().json().texts("tiles")).containsExactly("ww.w", "....");
        assertThat(ProjectCheck.problems(walled)).isEmpty();
        assertThat(paint(walled, "grass", topRow())
                        .file(WORLD)
                        .orElseThrow()
                        .json()
                        .without("format"))
                .isEqualTo(FIELD.file(WORLD).orElseThrow().json());
    }

    @Test
    void heightAndRoofAreKeptApartFromTheKindOfGround() {
        Project painted = paint(
                paint(paint(paint(FIELD, "raise", topRow()), "raise", topRow()), "deeps", topRow()), "roof", topRow());
        assertThat(Arranging.plan(painted, WORLD).map().at(0, 0))
                .isEqualTo(new Tile(Tile.Kind.WATER, false, "pond", 1, 3, true, 0));
    }

    @Test
    void aStrokeHasNoDiagonalGaps() {
        List<Painting.Cell> line =
                new Painting.Cell(0, 0).lineTo(new Painting.Cell(5, -3)).toList();
        assertThat(line).hasSize(9).endsWith(new Painting.Cell(5, -3));
    }

    @Test
    void aMapGrowsWithGrassButIsNotCutFromUnderACreature() {
        assertThat(Painting.resize(FIELD, WORLD, "5 × 1")
                        .file(WORLD)
                        .orElseThrow()
                        .json()
                        .texts("tiles"))
                .containsExactly(".....");
        assertThatThrownBy(() -> Painting.resize(FIELD, WORLD, "2x2")).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> Painting.resize(FIELD, WORLD, "9999x2")).isInstanceOf(Refusal.class);
    }
}
