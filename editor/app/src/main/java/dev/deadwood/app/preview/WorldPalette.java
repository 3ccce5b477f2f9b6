package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Icons;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.WorldTool;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.TileBrush;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.tools.run.picture.OverlayArt;
import dev.deadwood.tools.run.picture.TerrainArt;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** What can be painted and placed while the world is edited. */
public final class WorldPalette extends VBox {
    private final ProjectModel model;
    private final ListView<Line> list = Controls.identified("world-tools", Controls.list(WorldPalette::view));
    private final TextField filter = Controls.identified("world-filter", new TextField());

    /** A tool or, with none, a heading. */
    private record Line(String text, Optional<WorldTool> tool) {}

    public WorldPalette(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        PreviewModel preview = model.preview;
        filter.setPromptText(tr("Search"));
        getChildren()
                .addAll(
                        Controls.header(
                                tr("World"),
                                Controls.identified(
                                        "resize",
                                        Controls.iconButton(
                                                MaterialDesignR.RESIZE, tr("Resize the map…"), () -> resize(dialogs)))),
                        Controls.styled(new HBox(Controls.growing(filter)), "filter"),
                        list);
        setMinSize(0, 0);
        Controls.onOpen(list, 1, line -> line.tool().ifPresent(preview.tool::set));
        preview.tool.subscribe((old, now) -> showTool());
        filter.textProperty().subscribe((old, now) -> refresh());
        model.project.subscribe((old, now) -> refresh());
        preview.world.subscribe((old, now) -> refresh());
        preview.editingWorld.subscribe(on -> refresh());
    }

    private void resize(Dialogs dialogs) {
        String world = model.preview.world.get();
        TileMap map = PlacementEdits.plan(model.project.get(), world).map();
        dialogs.askName(
                        tr("The map's size in metres"),
                        map.width() + " x " + map.height(),
                        List.of(),
                        size -> TileEdits.resize(model.project.get(), world, size))
                .ifPresent(size ->
                        model.edit(say("Resize the map"), project -> TileEdits.resize(project, world, size.name())));
    }

    private void refresh() {
        if (!model.preview.editingWorld.get()) {
            return;
        }
        SourceProject project = model.project.get();
        Function<FileFormat, Stream<String>> names =
                kind -> project.files(kind).stream().map(SourceFile::name).sorted();
        List<Line> lines = new ArrayList<>(List.of(new Line(tr("Pick and move"), Optional.of(WorldTool.PICK))));
        group(
                lines,
                tr("Tiles"),
                TileBrush.offeredIn(project.file(model.preview.world.get())
                                .map(SourceFile::json)
                                .orElse(Json.Obj.EMPTY))
                        .stream()
                        .map(brush -> new Line(
                                tr(brush.title()), Optional.of(new WorldTool(WorldTool.Kind.TILE, brush.id())))));
        group(lines, tr("Creatures"), tools(WorldTool.Kind.CREATURE, names.apply(FileFormat.CREATURE)));
        group(lines, tr("Spawn areas"), tools(WorldTool.Kind.SPAWNER, names.apply(FileFormat.SPAWN)));
        group(
                lines,
                tr("Points of interest"),
                tools(
                        WorldTool.Kind.PLACE,
                        Stream.concat(
                                        Stream.of("home"),
                                        project.files(WorldSchema.KIND).stream()
                                                .flatMap(world -> world.json().objects("places").stream())
                                                .map(place -> place.text("tag")))
                                .distinct()));
        group(lines, tr("Items"), tools(WorldTool.Kind.ITEM, names.apply(FileFormat.ITEM)));
        if (!lines.equals(list.getItems())) {
            list.getItems().setAll(lines);
        }
        showTool();
    }

    private static Stream<Line> tools(WorldTool.Kind kind, Stream<String> names) {
        return names.map(name -> new Line(name, Optional.of(new WorldTool(kind, name))));
    }

    private void group(List<Line> lines, String title, Stream<Line> tools) {
        List<Line> matching = tools.filter(line -> line.text()
                        .toLowerCase(Locale.ROOT)
                        .contains(filter.getText().strip().toLowerCase(Locale.ROOT)))
                .toList();
        if (!matching.isEmpty()) {
            lines.add(new Line(title, Optional.empty()));
            lines.addAll(matching);
        }
    }

    private void showTool() {
        list.getItems().stream()
                .filter(line -> line.tool().equals(Optional.of(model.preview.tool.get())))
                .findFirst()
                .ifPresentOrElse(list.getSelectionModel()::select, list.getSelectionModel()::clearSelection);
    }

    private static Node view(Line line) {
        return line.tool()
                .map(tool -> Controls.identified("tool-" + tool.name(), new Label(line.text(), icon(tool))))
                .orElse(Controls.styled(new Label(line.text()), "category"));
    }

    private static Node icon(WorldTool tool) {
        return switch (tool.kind()) {
            case TILE -> swatch(TileBrush.named(tool.name()).sample());
            case CREATURE -> new FontIcon(Icons.of(FileFormat.CREATURE));
            case ITEM -> new FontIcon(Icons.of(FileFormat.ITEM));
            case SPAWNER -> new FontIcon(Icons.of(FileFormat.SPAWN));
            case PLACE, ROUTE -> new FontIcon(MaterialDesignM.MAP_MARKER_OUTLINE);
            case PICK -> new FontIcon(MaterialDesignC.CURSOR_DEFAULT_OUTLINE);
        };
    }

    private static Node swatch(Tile tile) {
        if (tile.look().equals(ScenerySchema.LOOK)) {
            Rectangle tint = Controls.styled(new Rectangle(15, 15), "terrain-swatch");
            tint.setFill(CanvasBrush.of(OverlayArt.tint(tile)));
            return tint;
        }
        if (tile.look().equals("grass") && !tile.equals(Tile.GRASS)) {
            return new FontIcon(iconOf(tile));
        }
        Canvas canvas = new Canvas(16, 16);
        canvas.getGraphicsContext2D().scale(16, 16);
        new TerrainArt(
                        new CanvasBrush(canvas.getGraphicsContext2D()),
                        new TileMap(1, 1, List.of(tile)),
                        16,
                        Optional.empty())
                .draw(0, 0, 1, 1);
        return canvas;
    }

    private static Ikon iconOf(Tile tile) {
        if (tile.roof()) {
            return MaterialDesignH.HOME_ROOF;
        }
        return tile.height() > 0 ? MaterialDesignA.ARROW_UP : MaterialDesignA.ARROW_DOWN;
    }
}
