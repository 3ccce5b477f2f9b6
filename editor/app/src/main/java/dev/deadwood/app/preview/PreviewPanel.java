package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.project.ProjectFile;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.preview.Moment;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The world, with its controls. */
public final class PreviewPanel extends VBox {
    private final ProjectModel model;
    private final PreviewModel preview;
    private final WorldView view;
    private final ComboBox<String> worlds = Controls.styled(new ComboBox<>(), Styles.SMALL);
    private final FlowPane tools = Controls.styled(new FlowPane(4, 4), "arrange-tools");
    private final Label banner = Controls.identified("preview-banner", Controls.paragraph("", "banner"));
    private final Label clock = Controls.styled(new Label(), "help");

    public PreviewPanel(ProjectModel model) {
        this.model = model;
        this.preview = model.preview;
        view = new WorldView(model);
        Button play = Controls.identified(
                "play", Controls.iconButton(MaterialDesignP.PAUSE, tr("Play or pause (F5)"), preview::togglePlaying));
        Runnable showPlay = () -> play.setGraphic(new FontIcon(
                preview.playing.get() && !preview.arranging.get() ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
        ToggleButton arrange = Controls.identified(
                "arrange",
                Controls.flat(
                        new ToggleButton(tr("Arrange")),
                        MaterialDesignM.MAP_MARKER_PLUS_OUTLINE,
                        tr("Place creatures and patrol points (F7)")));
        arrange.selectedProperty().bindBidirectional(preview.arranging);
        arrange.disableProperty().bind(preview.world.isEmpty());
        worlds.setMinWidth(60);
        worlds.setFocusTraversable(false);
        worlds.setOnAction(event -> model.project
                .get()
                .find(WorldSchema.KIND, String.valueOf(worlds.getValue()))
                .ifPresent(file -> preview.world.set(file.path())));
        banner.setMaxWidth(Double.MAX_VALUE);
        banner.setOnMouseClicked(event -> preview.moment.get().errors().stream()
                .findFirst()
                .ifPresent(error -> model.reveal(
                        error.place().file(), Pointer.parse(error.place().pointer()))));
        // These lie over the picture, so that it does not jump as they come and go.
        VBox over = new VBox(tools, banner);
        over.setMaxHeight(Region.USE_PREF_SIZE);
        over.setMinWidth(0);
        StackPane.setAlignment(over, Pos.TOP_CENTER);
        getChildren()
                .addAll(
                        Controls.styled(
                                new HBox(
                                        play,
                                        Controls.iconButton(
                                                MaterialDesignR.RESTART, tr("Restart (F6)"), preview::restart),
                                        worlds,
                                        clock,
                                        Controls.spacer(),
                                        arrange,
                                        Controls.iconButton(
                                                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                                                tr("Show the whole world"),
                                                view::fit)),
                                "panel-header"),
                        Controls.growing(Controls.styled(new StackPane(view, over), "world-frame")));
        preview.playing.subscribe(on -> showPlay.run());
        preview.arranging.subscribe((old, on) -> {
            showPlay.run();
            view.arranger.tool.set(Arranger.Tool.NONE);
            refresh();
        });
        model.project.subscribe(now -> refresh());
        preview.world.subscribe((old, now) -> refresh());
        preview.placement.subscribe((old, now) -> refresh());
        view.arranger.tool.subscribe((old, now) -> refresh());
    }

    /** Called on each frame while the panel is shown. */
    public void pulse() {
        view.pulse();
        Moment moment = preview.moment.get();
        int seconds = moment.ticks() / World.TICKS_PER_SECOND;
        clock.setText(String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60));
        banner.setText(
                preview.areaTaker.get().isPresent()
                        ? tr("Drag out a rectangle on the world. Esc cancels.")
                        : preview.arranging.get() ? "" : notice(moment));
        Controls.show(banner, !banner.getText().isEmpty());
    }

    private String notice(Moment moment) {
        if (preview.world.get().isEmpty()) {
            return tr("This project has no world yet. A new creature brings one.");
        }
        return moment.errors().stream()
                .findFirst()
                .map(error -> moment.scene() == null
                        ? tr("The world cannot start: {0}", error.message())
                        : tr("Running the last good version: {0}", error.message()))
                .orElse("");
    }

    private void refresh() {
        Project project = model.project.get();
        List<String> names =
                project.files(WorldSchema.KIND).stream().map(ProjectFile::name).toList();
        if (!names.equals(worlds.getItems())) {
            worlds.getItems().setAll(names);
        }
        worlds.setValue(project.file(preview.world.get()).map(ProjectFile::name).orElse(null));
        Controls.show(worlds, names.size() > 1);
        Controls.show(
                tools,
                preview.arranging.get() && project.file(preview.world.get()).isPresent());
        tools.getChildren().clear();
        if (tools.isVisible()) {
            project.files(FileKind.CREATURE)
                    .forEach(file -> tool(
                            "place-" + file.name(),
                            file.name(),
                            MaterialDesignP.PAW,
                            new Arranger.Tool(file.name(), "")));
            view.arranger
                    .routes()
                    .forEach(route -> tool(
                            "route-" + route.name(),
                            route.name(),
                            MaterialDesignM.MAP_MARKER_PATH,
                            new Arranger.Tool("", route.name())));
            Label hint = Controls.paragraph(
                    view.arranger.tool.get().equals(Arranger.Tool.NONE)
                            ? tr("Pick what to place, or drag what is there. Delete removes it.")
                            : tr("Click the ground to place. Esc stops."),
                    "help");
            hint.prefWidthProperty().bind(view.widthProperty().subtract(24));
            tools.getChildren().add(hint);
        }
    }

    private void tool(String id, String name, Ikon icon, Arranger.Tool tool) {
        ToggleButton button =
                Controls.identified(id, Controls.styled(new ToggleButton(name, new FontIcon(icon)), Styles.SMALL));
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setSelected(tool.equals(view.arranger.tool.get()));
        button.setOnAction(event -> {
            view.arranger.tool.set(button.isSelected() ? tool : Arranger.Tool.NONE);
            view.requestFocus();
        });
        tools.getChildren().add(button);
    }
}
