package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.cell.CheckBoxListCell;
import org.controlsfx.control.CheckComboBox;
import org.junit.jupiter.api.Test;

class OwnLevelsTest extends EditorRobot {
    private static final Path MAP =
            Path.of(System.getProperty("deadwood.root"), "editor/tools/src/test/resources/tiled/keep.tmx");

    @Test
    void aLayerIsChosenInTheDialogAndTheImportIsOneStep() {
        Path folder = open(Template.PATROL);
        startImport();
        assertThat(lookup("#map-summary").queryLabeled().getText())
                .isEqualTo("24 × 16 tiles · Creatures: 3 · Places: 1 · Routes: 2");
        assertThat(checked("wall")).containsExactly("Walls");

        check("wall", "Secret");
        check("fence", "Water");
        assertThat(checked("water")).isEmpty();
        clickOn("#import-map");

        TileMap map = debugFrame().scene().map();
        assertThat(model().preview.world.get()).isEqualTo("keep.world.json");
        assertThat(map.at(0, 3).kind()).isEqualTo(Tile.Kind.WALL);
        assertThat(map.at(16, 2).low()).isTrue();
        assertThat(model().assets.current.get().sceneries().get("keep").complete())
                .isTrue();
        assertThat(folder.resolve("art/keep/dungeon.png")).exists();

        startImport();
        assertThat(checked("wall")).containsExactlyInAnyOrder("Walls", "Secret");
        clickOn("Cancel");
        interact(model()::undo);
        assertThat(model().workingCopy().unsaved()).isEmpty();
    }

    @Test
    void anImportedRouteIsPickedAndDragged() {
        open(Template.PATROL);
        startImport();
        clickOn("#import-map");
        interact(() -> model().preview.editingWorld.set(true));
        settle();

        clickOn(inWorld(8, 11.25));
        dragTo(inWorld(12.5, 11.25), inWorld(13.5, 10.25));

        WorldEntry loop = new WorldEntry(
                Pointer.parse("/routes/0"),
                model().project
                        .get()
                        .file("keep.world.json")
                        .orElseThrow()
                        .json()
                        .objects("routes")
                        .get(0));
        assertThat(model().preview.picked.get()).contains(loop.at());
        assertThat(loop.points().get(2).x()).isCloseTo(13.5, within(0.2));
    }

    private void startImport() {
        Platform.runLater(() -> model().transfers.importFiles(List.of(MAP), window.dialogs));
        settle();
    }

    private void check(String terrain, String layer) {
        clickOn("#layers-" + terrain);
        clickOn(lookup((Node node) -> node instanceof CheckBoxListCell<?> cell
                        && layer.equals(cell.getItem())
                        && cell.getScene().getWindow().isShowing())
                .<Node>query());
        interact(() ->
                lookup("#layers-" + terrain + " .combo-box").queryComboBox().hide());
        settle();
    }

    private List<Object> checked(String terrain) {
        CheckComboBox<?> picker = lookup("#layers-" + terrain).query();
        return List.copyOf(picker.getCheckModel().getCheckedItems());
    }
}
