package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.deadwood.app.dialog.WindowDialogs;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Theme;
import dev.deadwood.app.model.OpenProject;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.model.Threads;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.json.Json;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Separator;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The editor's one window. */
public final class EditorWindow {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 560;

    public final OpenProject openProject;

    private final Stage stage;
    private final Settings settings;
    private final WindowDialogs dialogs;
    private final BorderPane content = new BorderPane();
    private final Scene scene;
    private final ObjectProperty<CanvasColors> colors = new SimpleObjectProperty<>(CanvasColors.DARK);
    private final AnimationTimer frames = new Frames();
    private @Nullable Workbench bench;

    /** {@code opener} hands a file to the system's own program for it. */
    public EditorWindow(Stage stage, Settings settings, Threads threads, Consumer<Path> opener) {
        this.stage = stage;
        this.settings = settings;
        Texts.use(settings.language.get());
        dialogs = new WindowDialogs(stage, opener);
        openProject = new OpenProject(settings, dialogs, threads);
        scene = new Scene(new StackPane(content, dialogs.picker), MIN_WIDTH, MIN_HEIGHT);
        content.setMinSize(0, 0);
        PendingText.commitOnClicks(scene);

        Theme.apply(scene);
        stage.setScene(scene);
        stage.getIcons().add(icon());
        stage.setOnShown(event -> restoreSize());
        settings.dark.subscribe(dark -> {
            Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            colors.set(dark ? CanvasColors.DARK : CanvasColors.LIGHT);
        });
        settings.language.subscribe((old, language) -> {
            Texts.use(language);
            if (openProject.model.get().isPresent()) {
                openProject.reopenViews();
            } else {
                build();
            }
        });
        openProject.model.subscribe(model -> build());
        stage.focusedProperty().subscribe((old, focused) -> {
            if (focused) {
                Platform.runLater(openProject::reloadFromDisk);
            }
        });
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        stage.showingProperty().subscribe(showing -> {
            if (showing) {
                frames.start();
            } else {
                frames.stop();
            }
        });
    }

    static Image icon() {
        return new Image(
                requireNonNull(EditorWindow.class.getResource("icon.png")).toExternalForm());
    }

    /** Closes the window, unless the designer keeps it open for unsaved work. */
    void quit() {
        PendingText.commit(scene);
        if (openProject.close()) {
            settings.put("maximized", Json.of(stage.isMaximized()));
            if (!stage.isMaximized()) {
                settings.put("width", Json.of(stage.getWidth()));
                settings.put("height", Json.of(stage.getHeight()));
            }
            settings.save();
            stage.close();
        }
    }

    /** Enters what is being typed, then does something that must not miss it. */
    void afterTyping(Runnable action) {
        PendingText.commit(scene);
        action.run();
    }

    private void restoreSize() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.setMinWidth(Math.min(screen.getWidth(), MIN_WIDTH));
        stage.setMinHeight(Math.min(screen.getHeight(), MIN_HEIGHT));
        Runnable resize = () -> {
            stage.setWidth(Math.min(screen.getWidth(), settings.number("width", 1600)));
            stage.setHeight(Math.min(screen.getHeight(), settings.number("height", 900)));
        };
        resize.run();
        stage.centerOnScreen();
        stage.setMaximized(settings.isOn("maximized", true));

        // Some Linux window managers shrink a new window to its minimum just after it shows.
        PauseTransition settling = new PauseTransition(Duration.millis(300));
        settling.setOnFinished(event -> {
            if (!stage.isMaximized() && stage.getWidth() <= MIN_WIDTH) {
                resize.run();
            }
        });
        settling.play();
    }

    private void build() {
        Menus menus = new Menus(this, openProject, settings, dialogs, () -> Optional.ofNullable(bench));
        // The views of an old model must not stay alive by listening to the theme.
        ObjectProperty<CanvasColors> themed = new SimpleObjectProperty<>();
        themed.bind(colors);
        Optional<ProjectModel> model = openProject.model.get();
        bench = model.map(open -> new Workbench(open, dialogs, settings, themed, menus::onCanvas))
                .orElse(null);
        content.setTop(null);
        scene.getAccelerators().clear();
        content.setTop(Controls.styled(new HBox(Controls.growing(menus.bar()), toolbar()), "top-bar"));
        content.setCenter(bench == null ? new Welcome(openProject, settings) : bench);
        content.applyCss();
        menus.canvasKeys().forEach(scene.getAccelerators()::remove);
        stage.setTitle("Deadwood");
        model.ifPresent(open -> {
            scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Shift+Z"), open::redo);
            open.project.subscribe((old, now) -> dialogs.picker.close());
            open.revision.subscribe(
                    any -> stage.setTitle((open.workspace().unsaved().isEmpty() ? "" : "• ")
                            + open.workspace().folder().getFileName() + " – Deadwood"));
            requireNonNull(bench).tabs.focusFront();
        });
    }

    private Node toolbar() {
        HBox tools = Controls.line();
        Workbench open = bench;
        if (open != null) {
            Button undo = Controls.iconButton(MaterialDesignU.UNDO, tr("Undo"), () -> afterTyping(open.model::undo));
            Button redo = Controls.iconButton(MaterialDesignR.REDO, tr("Redo"), () -> afterTyping(open.model::redo));
            open.model.revision.subscribe(any -> {
                undo.setDisable(open.model.workspace().nextUndo().isEmpty());
                redo.setDisable(open.model.workspace().nextRedo().isEmpty());
            });
            tools.getChildren()
                    .addAll(
                            undo,
                            redo,
                            Controls.iconButton(
                                    MaterialDesignC.CONTENT_SAVE_OUTLINE,
                                    tr("Save"),
                                    () -> afterTyping(openProject::save)),
                            new Separator(Orientation.VERTICAL),
                            Controls.iconButton(
                                    MaterialDesignD.DOCK_LEFT,
                                    tr("Show or hide the project and palette"),
                                    open.left::toggle),
                            Controls.iconButton(
                                    MaterialDesignE.EARTH, tr("Show or hide the world"), open.world::toggle),
                            Controls.iconButton(
                                    MaterialDesignD.DOCK_BOTTOM,
                                    tr("Show or hide the timeline and problems"),
                                    open.bottom::toggle),
                            Controls.iconButton(
                                    MaterialDesignD.DOCK_RIGHT, tr("Show or hide the inspector"), open.right::toggle));
        }
        tools.getChildren()
                .add(Controls.identified(
                        "theme",
                        Controls.iconButton(
                                MaterialDesignT.THEME_LIGHT_DARK,
                                tr("Switch between light and dark"),
                                () -> settings.dark.set(!settings.dark.get()))));
        return tools;
    }

    private final class Frames extends AnimationTimer {
        private long last;

        @Override
        public void handle(long now) {
            if (bench != null) {
                bench.pulse(last == 0 ? 0 : (now - last) / 1e9);
            }
            last = now;
        }
    }
}
