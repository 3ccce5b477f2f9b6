package dev.deadwood.app.dialog;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.art.MapPreview;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.LevelChoices;
import dev.deadwood.app.preview.CanvasBrush;
import dev.deadwood.tools.exchange.tiled.Terrain;
import dev.deadwood.tools.run.picture.OverlayArt;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.IndexedCheckModel;

/** Shows a Tiled map before it is imported, and lets any of its layers be chosen for each terrain. */
final class LevelImportDialog {
    /** Ground has no tint, and an empty square would look like a check box. */
    private static final Color OPEN_GROUND = Color.web("#8b949e");

    private LevelImportDialog() {}

    /** Returns whether to import it. {@code dialogs} makes a dialog of a title and its content. */
    static boolean ask(LevelChoices choices, BiFunction<String, Node, Dialog<ButtonType>> dialogs) {
        Label summary = Controls.identified("map-summary", Controls.paragraph("", "help"));
        choices.preview.subscribe(preview -> summary.setText(tr(
                "{0} × {1} tiles · Creatures: {2} · Places: {3} · Routes: {4}",
                preview.terrain().width(),
                preview.terrain().height(),
                preview.entries().list("creatures").size(),
                preview.entries().list("places").size(),
                preview.entries().list("routes").size())));
        GridPane rows = new GridPane(12, 4);
        for (Terrain terrain : List.of(Terrain.WALL, Terrain.FENCE, Terrain.WATER, Terrain.DOOR, Terrain.GROUND)) {
            Label label = Controls.firm(title(terrain));
            label.setGraphic(swatch(terrain));
            rows.addRow(rows.getRowCount(), label, layerPicker(choices, terrain));
        }
        String help = choices.level.isUpdate()
                ? tr("This updates the world. What you added or changed here is kept.")
                : tr("Choose the layers of each terrain. A tile's own properties come first.");
        Dialog<ButtonType> dialog = dialogs.apply(
                tr("Import the map {0}", choices.level.worldName()),
                new VBox(8, new MapPreview(choices), summary, rows, Controls.paragraph(help, "help")));
        ButtonType confirm = new ButtonType(tr("Import"), ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(confirm, new ButtonType(tr("Cancel"), ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane().lookupButton(confirm).setId("import-map");
        return dialog.showAndWait().equals(Optional.of(confirm));
    }

    /** It lists the layers as Tiled does, with the top one first. */
    private static Node layerPicker(LevelChoices choices, Terrain terrain) {
        CheckComboBox<String> picker = new CheckComboBox<>();
        choices.chosen.get().keySet().forEach(layer -> picker.getItems().add(0, layer));
        picker.setId("layers-" + terrain);
        picker.getStyleClass().add("layer-picker");
        picker.setMinWidth(0);
        picker.setPrefWidth(0);
        picker.setMaxWidth(Double.MAX_VALUE);
        GridPane.setHgrow(picker, Priority.ALWAYS);
        IndexedCheckModel<String> checks = picker.getCheckModel();
        choices.chosen.subscribe(chosen -> chosen.forEach((layer, itsTerrain) -> {
            if (checks.isChecked(layer) != (itsTerrain == terrain)) {
                checks.toggleCheckState(layer);
            }
        }));
        checks.getCheckedItems().addListener((ListChangeListener<String>)
                change -> choices.choose(terrain, List.copyOf(checks.getCheckedItems())));
        return picker;
    }

    private static Node swatch(Terrain terrain) {
        Rectangle swatch = Controls.styled(new Rectangle(12, 12), "terrain-swatch");
        Color tint = CanvasBrush.of(OverlayArt.tint(terrain.sample()));
        swatch.setFill(terrain == Terrain.GROUND ? OPEN_GROUND : tint.deriveColor(0, 1, 1, 2));
        return swatch;
    }

    private static String title(Terrain terrain) {
        return switch (terrain) {
            case WALL -> tr("Walls");
            case FENCE -> tr("Low walls");
            case WATER -> tr("Water");
            case DOOR -> tr("Doors");
            case GROUND, NONE -> tr("Bridges and gaps");
        };
    }
}
