package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.dialog.WindowDialogs;
import dev.deadwood.app.dialog.WindowFrame;
import dev.deadwood.app.form.PendingText;
import dev.deadwood.app.help.Tour;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Theme;
import dev.deadwood.app.model.OpenProject;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.model.Threads;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The editor's main window. */
public final class EditorWindow {
    private static final double MIN_WIDTH = 900;
    private static final double MIN_HEIGHT = 560;

    public final OpenProject openProject;

    public final WindowDialogs dialogs;
    final Settings settings;

    private final Stage stage;
    private final WindowFrame frame;
    private final Tour tour = new Tour();
    private Map<KeyCombination, Runnable> shortcuts = Map.of();
    private boolean offersTour;
    private final ObjectProperty<CanvasColors> colors = new SimpleObjectProperty<>(CanvasColors.DARK);
    private final AnimationTimer frames = new Frames();
    private @Nullable Workbench bench;
    private @Nullable StatusLine status;

    /** {@code opener} hands a file to the system's own program for it. */
    public EditorWindow(Stage stage, Settings settings, Threads threads, Consumer<Path> opener) {
        this.stage = stage;
        this.settings = settings;
        Texts.use(settings.language.get());
        dialogs = new WindowDialogs(opener);
        openProject = new OpenProject(settings, dialogs, threads);
        frame = frame(stage, MIN_WIDTH, MIN_HEIGHT);
        stage.setOnShown(event -> restoreSize());
        settings.dark.subscribe(dark -> {
            Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
            colors.set(dark ? CanvasColors.DARK : CanvasColors.LIGHT);
        });
        settings.language.subscribe((old, language) -> {
            Texts.use(language);
            Theme.apply(frame.scene);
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
                openProject.link.close();
                tour.stop();
                bench().ifPresent(Workbench::closeWindows);
            }
        });
    }

    /** Has the tour start by itself when a project is first open, unless it has been seen before. */
    public void offerTour() {
        offersTour = true;
    }

    /** Makes a stage one of the editor's windows, with its look, its dialogs and its keys. */
    WindowFrame frame(Stage window, double width, double height) {
        WindowFrame made = dialogs.frame(window, width, height);
        PendingText.commitOnClicks(made.scene);
        made.scene.getAccelerators().putAll(shortcuts);
        window.getIcons().add(icon());
        return made;
    }

    Optional<Workbench> bench() {
        return Optional.ofNullable(bench);
    }

    /** A command that needs an open project. */
    Command onBench(String title, String keys, Consumer<Workbench> action) {
        return Command.of(title, keys, () -> afterTyping(() -> bench().ifPresent(action)))
                .when(() -> bench != null);
    }

    /** Whether a project is open, and this is true of it. */
    BooleanSupplier holds(Predicate<Workbench> condition) {
        return () -> bench().filter(condition).isPresent();
    }

    void startTour(Workbench open) {
        settings.put("tourSeen", Json.of(true));
        settings.save();
        tour.start(TourStops.of(open, frame.border.getTop()));
    }

    static Image icon() {
        return new Image(
                requireNonNull(EditorWindow.class.getResource("icon.png")).toExternalForm());
    }

    /** Closes the window, unless the designer keeps it open for unsaved work. */
    void quit() {
        commitTyping();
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
        commitTyping();
        action.run();
    }

    private void commitTyping() {
        dialogs.frames().forEach(each -> PendingText.commit(each.scene));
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
        tour.stop();
        Menus menus = new Menus(this);
        shortcuts = menus.shortcuts();
        // The views of an old model must not stay alive by listening to the theme.
        ObjectProperty<CanvasColors> themed = new SimpleObjectProperty<>();
        themed.bind(colors);
        Workbench old = bench;
        Workbench open = openProject
                .model
                .get()
                .map(model -> new Workbench(this, model, themed, menus::onCanvas))
                .orElse(null);
        bench = open;
        frame.border.setTop(null);
        frame.scene.getAccelerators().clear();
        frame.border.setTop(new TopBar(this, menus.bar(), open));
        status = open == null ? null : new StatusLine(open.model, open.dock, openProject.link, openProject.pluginTrust);
        frame.border.setBottom(status);
        frame.show(open == null ? new Welcome(openProject, settings) : open.dock);
        frame.border.applyCss();
        menus.canvasKeys().forEach(frame.scene.getAccelerators()::remove);
        shortcuts.forEach(frame.scene.getAccelerators()::putIfAbsent);
        stage.setTitle("Deadwood");
        if (old != null
                && open != null
                && (old.model.workingCopy() == open.model.workingCopy()
                        || old.model.workingCopy().isReadOnly()
                        || open.model.workingCopy().isReadOnly())) {
            open.openWindowsLike(old);
        } else if (old != null) {
            old.closeWindows();
        }
        if (open != null) {
            follow(open);
        }
    }

    private void follow(Workbench open) {
        ProjectModel model = open.model;
        model.project.subscribe((old, now) -> dialogs.closePickersAndNotices());
        model.notice.subscribe((old, now) -> now.filter(ProjectModel.Notice::isRefusal)
                .ifPresent(refusal -> dialogs.notify(tr(refusal.text()), true)));
        model.revision.subscribe(any -> stage.setTitle(titleOf(model.workingCopy()) + " – Deadwood"));
        open.tabs.focusFront();
        if (offersTour && !model.workingCopy().isReadOnly() && !settings.isOn("tourSeen", false)) {
            // The pop-overs point at the panels, which must first have found their places.
            PauseTransition settling = new PauseTransition(Duration.millis(600));
            settling.setOnFinished(event -> bench().filter(open::equals).ifPresent(same -> {
                if (openProject.pluginTrust.isPending(model)) {
                    settling.playFromStart();
                } else {
                    startTour(open);
                }
            }));
            settling.play();
        }
    }

    private static String titleOf(WorkingCopy files) {
        if (files.isReadOnly()) {
            return tr("The game's files");
        }
        return (files.unsaved().isEmpty() ? "" : "• ") + files.folder().getFileName();
    }

    private final class Frames extends AnimationTimer {
        private long last;

        @Override
        public void handle(long now) {
            openProject.followGames();
            if (bench != null) {
                requireNonNull(status).pulse();
                double seconds = last == 0 ? 0 : (now - last) / 1e9;
                bench.model.plugin.advance(seconds);
                bench.pulse(seconds);
            }
            last = now;
        }
    }
}
