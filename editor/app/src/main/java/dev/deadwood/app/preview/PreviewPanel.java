package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.WorkaroundText;
import dev.deadwood.app.model.WorldTool;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.EventText;
import dev.deadwood.tools.run.sweep.Setting;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SearchableComboBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The world, with the controls of its picture. */
public final class PreviewPanel extends VBox {
    /** Room for two lines. A click shows the rest. */
    private static final double BANNER_HEIGHT = 46;

    /** A searchable box asks for more height than the bar has. */
    private static final double WORLDS_HEIGHT = 24;

    private final ProjectModel model;
    private final PreviewModel preview;
    private final WorldView view;
    private final ComboBox<String> worlds =
            Controls.identified("worlds", Controls.styled(new SearchableComboBox<>(), Styles.SMALL));
    private final Button scenario;
    private final FlowPane tools = Controls.styled(new FlowPane(4, 4), "arrange-tools");
    private final Label banner = Controls.identified("preview-banner", Controls.paragraph("", "banner"));
    private final Label hour = Controls.firm("", "help");

    /** {@code fill} has the world fill its window, and {@code detach} moves it to a window of its own. Run again, each takes that back. */
    public PreviewPanel(ProjectModel model, Dialogs dialogs, Runnable fill, Runnable detach) {
        this.model = model;
        this.preview = model.preview;
        view = new WorldView(model, dialogs);
        ToggleButton arrange = Controls.identified(
                "arrange",
                Controls.flat(
                        new ToggleButton(tr("Edit")),
                        MaterialDesignP.PENCIL_OUTLINE,
                        tr("Edit the world: paint tiles and place things (F7)")));
        Button enlarge = Controls.identified(
                "enlarge",
                Controls.iconButton(
                        MaterialDesignA.ARROW_EXPAND, tr("Have the world fill the window, or go back"), fill));
        Button window = Controls.identified(
                "world-window",
                Controls.iconButton(
                        MaterialDesignO.OPEN_IN_NEW, tr("Move the world to a window of its own, or back"), detach));
        arrange.selectedProperty().bindBidirectional(preview.editingWorld);
        arrange.disableProperty().bind(preview.world.isEmpty());

        scenario = Controls.identified(
                "leave-scenario",
                Controls.iconButton(
                        MaterialDesignC.CLOSE,
                        tr("Leave the scenario, and go back to the world"),
                        () -> preview.scenario.set("")));
        scenario.setMinWidth(0);
        scenario.setMnemonicParsing(false);
        worlds.setMinWidth(60);
        worlds.setFocusTraversable(false);
        worlds.setPrefSize(150, WORLDS_HEIGHT);
        worlds.setMinHeight(WORLDS_HEIGHT);
        worlds.setMaxHeight(WORLDS_HEIGHT);
        worlds.valueProperty().subscribe((old, now) -> chooseWorld());
        worlds.showingProperty().subscribe((old, now) -> chooseWorld());
        banner.setMaxWidth(Double.MAX_VALUE);
        banner.setMaxHeight(BANNER_HEIGHT);
        banner.setMinHeight(0);
        banner.setOnMouseClicked(event -> explainErrors());
        /* These lie over the picture, so that it does not jump as they come and go. */
        VBox over = new VBox(tools, banner);
        over.setMaxHeight(Region.USE_PREF_SIZE);
        over.setMinWidth(0);
        StackPane.setAlignment(over, Pos.TOP_CENTER);
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        worlds,
                                        scenario,
                                        hour,
                                        Controls.spacer(),
                                        arrange,
                                        new MuteButton(model.assets.sounds),
                                        overlays(dialogs),
                                        Controls.iconButton(
                                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                                tr("Show the whole world, or fill the pane with it"),
                                                view::fit),
                                        enlarge,
                                        window),
                                "panel-header"),
                        Controls.growing(Controls.styled(new StackPane(view, over), "world-frame")));
        model.project.subscribe(now -> refresh());
        Stream.<ObservableValue<?>>of(
                        preview.editingWorld, preview.world, preview.scenario, preview.picked, preview.tool)
                .forEach(input -> input.subscribe((old, now) -> refresh()));
    }

    /** What a menu calls an overlay. */
    public static String title(PreviewModel.Overlay overlay) {
        return switch (overlay) {
            case SENSES -> tr("Show sight cones, noises and last known places");
            case SQUADS -> tr("Show its squad, and claimed places");
            case QUERY -> tr("Show its position query");
            case SIGHT -> tr("Show what it can see");
            case RANGES -> tr("Show how far it searches");
            case PATH -> tr("Show its path");
            case TARGETS -> tr("Show its targets");
            case LIGHT -> tr("Show light levels");
            case GHOSTS -> tr("Show ghosts of the old run");
            case FOLLOW -> tr("Follow it with the camera");
        };
    }

    /** Called on each frame while the panel is shown. */
    public void pulse() {
        view.pulse();
        DebugFrame debugFrame = preview.debugFrame.get();
        hour.setText(Optional.ofNullable(debugFrame.scene())
                .map(scene -> String.format(
                        Locale.ROOT, "%s %02d:%d0", scene.daylight() > 0.5 ? "☀" : "☾", (int) scene.hour(), (int)
                                (scene.hour() % 1 * 6)))
                .orElse(""));
        banner.setText(bannerText(debugFrame));
        Controls.show(banner, !banner.getText().isEmpty());
    }

    public void focusWorld() {
        view.requestFocus();
    }

    /** The list's value changes while it is searched, so the choice counts only once the list has closed. */
    private void chooseWorld() {
        if (!worlds.isShowing() && worlds.getValue() != null) {
            model.project
                    .get()
                    .find(WorldSchema.KIND, worlds.getValue())
                    .ifPresent(file -> preview.world.set(file.path()));
        } else if (!worlds.isShowing()) {
            Platform.runLater(this::refresh);
        }
    }

    private void explainErrors() {
        if (!preview.workarounds.get().isEmpty()) {
            WorkaroundList.show(model, banner);
        } else {
            preview.debugFrame.get().errors().stream()
                    .findFirst()
                    .ifPresent(error -> model.reveal(
                            error.place().file(), Pointer.parse(error.place().pointer())));
        }
    }

    private MenuButton overlays(Dialogs dialogs) {
        MenuButton menu = Controls.identified(
                "overlays",
                Controls.styled(
                        new MenuButton("", new FontIcon(MaterialDesignL.LAYERS_OUTLINE)),
                        Styles.FLAT,
                        "tool",
                        "no-arrow"));
        menu.setFocusTraversable(false);
        menu.setMinWidth(USE_PREF_SIZE);
        for (PreviewModel.Overlay overlay : PreviewModel.Overlay.values()) {
            CheckMenuItem item = new CheckMenuItem(title(overlay));
            item.setOnAction(event -> preview.toggle(overlay));
            preview.overlays.subscribe(shown -> item.setSelected(shown.contains(overlay)));
            menu.getItems().add(item);
        }
        MenuItem heads = new MenuItem(tr("Show over every head…"));
        heads.setOnAction(event -> model.debug.chooseHeadLabel(dialogs));
        menu.getItems().addAll(new SeparatorMenuItem(), heads);
        return Controls.explain(menu, tr("What is drawn over the world"));
    }

    private String notice(DebugFrame debugFrame) {
        if (!preview.variation.get().isEmpty() && debugFrame.errors().isEmpty()) {
            return tr("A run of the sweep, with {0}", Setting.describe(preview.variation.get()));
        }
        if (preview.world.get().isEmpty() && preview.scenario.get().isEmpty()) {
            return tr("This project has no world yet. Creating a creature adds one.");
        }
        List<Workaround> workarounds = preview.workarounds.get();
        if (!workarounds.isEmpty()
                && debugFrame.errors().contains(workarounds.get(0).cause())) {
            return WorkaroundText.summary(workarounds);
        }
        return debugFrame.errors().stream()
                .findFirst()
                .map(error -> debugFrame.scene() == null
                        ? tr("The world cannot start: {0}", error.message())
                        : tr("Running the last good version: {0}", error.message()))
                .or(() -> debugFrame.log().stream()
                        .filter(event -> event.isTrouble()
                                && debugFrame.ticks() - event.tick()
                                        < debugFrame.tickRate().ticks(5))
                        .findFirst()
                        .map(event -> tr(EventText.of(event))))
                .orElse("");
    }

    private void refresh() {
        SourceProject project = model.project.get();
        List<String> names =
                project.files(WorldSchema.KIND).stream().map(SourceFile::name).toList();
        if (!names.equals(worlds.getItems())) {
            // A searchable box fails if its list changes in place.
            worlds.setItems(FXCollections.observableArrayList(names));
        }
        worlds.setValue(project.file(preview.world.get()).map(SourceFile::name).orElse(null));
        scenario.setText(
                project.file(preview.scenario.get()).map(SourceFile::name).orElse(""));
        Controls.show(scenario, !scenario.getText().isEmpty());
        Controls.show(worlds, names.size() > 1 && !scenario.isVisible());
        Controls.show(
                tools,
                preview.editingWorld.get() && project.file(preview.world.get()).isPresent());
        tools.getChildren().clear();
        if (tools.isVisible()) {
            view.editInteraction.routes().forEach(route -> tools.getChildren().add(routeTool(route.name())));
            tools.getChildren()
                    .add(Controls.styled(
                            new Label(
                                    switch (preview.tool.get().kind()) {
                                        case PICK ->
                                            tr("Pick what to place, or drag what is there. Delete removes it.");
                                        case TILE ->
                                            tr("Drag to paint; with Shift, a rectangle. Right-drag pans. Esc stops.");
                                        case SPAWNER -> tr("Drag out a rectangle on the world. Esc cancels.");
                                        default -> tr("Click the ground to place. Esc stops.");
                                    }),
                            "help"));
        }
    }

    private ToggleButton routeTool(String name) {
        WorldTool tool = new WorldTool(WorldTool.Kind.ROUTE, name);
        ToggleButton button = Controls.identified(
                "route-" + name,
                Controls.styled(new ToggleButton(name, new FontIcon(MaterialDesignM.MAP_MARKER_PATH)), Styles.SMALL));
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setSelected(tool.equals(preview.tool.get()));
        button.setOnAction(event -> {
            preview.tool.set(button.isSelected() ? tool : WorldTool.PICK);
            view.requestFocus();
        });
        return button;
    }

    private String bannerText(DebugFrame debugFrame) {
        if (preview.areaTaker.get().isPresent()) {
            return tr("Drag out a rectangle on the world. Esc cancels.");
        }
        return preview.editingWorld.get() ? "" : notice(debugFrame);
    }
}
