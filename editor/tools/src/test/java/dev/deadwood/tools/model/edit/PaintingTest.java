package dev.deadwood.tools.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.world.terrain.Tile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaintingTest {
    private static final String WORLD = "w.world.json";
    private static final SourceProject FIELD = Samples.inline(
            "a.creature.json",
            "{}",
            WORLD,
            "{`tiles`: [`....`, `....`], `creatures`: [{`creature`: `a`, `at`: [2.5, 0.5]}]}");

    private static SourceProject paint(SourceProject project, String brush, Stream<TileEdits.Cell> cells) {
        return TileEdits.paint(
                project,
                WORLD,
                TileBrush.ALL.stream()
                        .filter(each -> each.id().equals(brush))
                        .findFirst()
                        .orElseThrow(),
                cells.collect(Collectors.toSet()));
    }

    private static Stream<TileEdits.Cell> topRow() {
        return new TileEdits.Cell(-2, 0).lineTo(new TileEdits.Cell(9, 0));
    }

    @Test
    void aWallSparesWhoeverStandsThereAndPaintingItOverLeavesNoTrace() {
        SourceProject walled = paint(FIELD, "wood", topRow());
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
        SourceProject painted = paint(
                paint(paint(paint(FIELD, "raise", topRow()), "raise", topRow()), "deeps", topRow()), "roof", topRow());
        assertThat(PlacementEdits.plan(painted, WORLD).map().at(0, 0))
                .isEqualTo(new Tile(Tile.Kind.WATER, false, "pond", 1, 3, true, 0));
    }

    @Test
    void aStrokeHasNoDiagonalGaps() {
        List<TileEdits.Cell> line =
                new TileEdits.Cell(0, 0).lineTo(new TileEdits.Cell(5, -3)).toList();
        assertThat(line).hasSize(9).endsWith(new TileEdits.Cell(5, -3));
    }

    @Test
    void aMapGrowsWithGrassButIsNotCutFromUnderACreature() {
        assertThat(TileEdits.resize(FIELD, WORLD, "5 × 1")
                        .file(WORLD)
                        .orElseThrow()
                        .json()
                        .texts("tiles"))
                .containsExactly(".....");
        assertThatThrownBy(() -> TileEdits.resize(FIELD, WORLD, "2x2")).isInstanceOf(EditRefusedException.class);
        assertThatThrownBy(() -> TileEdits.resize(FIELD, WORLD, "9999x2")).isInstanceOf(EditRefusedException.class);
    }
}
