package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.balance.BalancePanel;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.death.CloseUpPanel;
import dev.deadwood.app.debug.LivePanel;
import dev.deadwood.app.debug.NodeDebugger;
import dev.deadwood.app.debug.TransportBar;
import dev.deadwood.app.game.GamePanel;
import dev.deadwood.app.game.TargetBar;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.CreatureModel;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.OddsModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.panel.BlackboardPanel;
import dev.deadwood.app.panel.CreaturePanel;
import dev.deadwood.app.panel.FilesPanel;
import dev.deadwood.app.panel.Inspector;
import dev.deadwood.app.panel.ItemPanel;
import dev.deadwood.app.panel.OddsPanel;
import dev.deadwood.app.panel.PalettePanel;
import dev.deadwood.app.panel.ReportsPanel;
import dev.deadwood.app.preview.PreviewPanel;
import dev.deadwood.app.preview.WorldPalette;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panels of one open project. */
final class Workbench {
    final ProjectModel model;
    final FileActions files;
    final Dock dock;
    final FileTabs tabs;
    final FilesPanel browser;
    final Inspector inspector;
    final ReportsPanel reports;

    private final EditorWindow main;
    private final BlackboardPanel blackboard;
    private final PreviewPanel preview;
    private final TargetBar targets;
    private final GamePanel game;
    private final BalancePanel balance;
    private final CloseUpPanel closeUp;
    private final OddsPanel odds;
    private final CreaturePanel creature;
    private final ItemPanel item;
    private final NodeDebugger nodeDebugger;
    private final LivePanel live;
    private final TabPane values;
    private final VBox inspectorWithWhy;
    private final VBox world;
    private @Nullable PanelWindow worldWindow;

    Workbench(
            EditorWindow main,
            ProjectModel model,
            ObservableValue<CanvasColors> colors,
            Supplier<CommandMenu> canvasCommands) {
        this.main = main;
        this.model = model;
        Dialogs dialogs = main.dialogs;
        files = new FileActions(model, dialogs);
        inspector = new Inspector(model, dialogs);
        blackboard = new BlackboardPanel(model, dialogs);
        reports = new ReportsPanel(model, colors);
        preview = new PreviewPanel(model, dialogs, this::toggleWorldFilling, this::toggleWorldWindow);
        balance = new BalancePanel(model, dialogs, colors);
        closeUp = new CloseUpPanel(model);
        odds = new OddsPanel(model, dialogs);
        creature = new CreaturePanel(model, dialogs);
        item = new ItemPanel(model);
        nodeDebugger = new NodeDebugger(model);
        live = new LivePanel(model, dialogs);
        tabs = new FileTabs(
                main, model, files, new TreeCanvas.Surroundings(colors, canvasCommands, this::editSelection));
        browser = new FilesPanel(model, files, dialogs, tabs::focusFront);
        values = Controls.tabs(new Tab(tr("Blackboard"), blackboard), new Tab(tr("Live"), live));
        inspectorWithWhy = new VBox(Controls.growing(inspector), nodeDebugger);
        targets = new TargetBar(model.games);
        game = new GamePanel(model, colors);
        StackPane pictures = Controls.growing(new StackPane(preview, game));
        pictures.setMinSize(0, 0);
        model.preview.game.subscribe(now -> showOnly(pictures, now.isPresent() ? game : preview));
        world = new VBox(targets, pictures);
        Stream.of(inspector, blackboard, reports, preview, browser, inspectorWithWhy)
                .forEach(panel -> panel.setMinSize(0, 0));
        StackPane side = new StackPane(inspectorWithWhy, odds, closeUp, creature, item);
        WorldPalette worldTools = new WorldPalette(model, dialogs);
        StackPane lists = new StackPane(browser, worldTools);
        dock = new Dock(
                main.settings,
                Map.of(
                        Panel.BROWSER,
                        lists,
                        Panel.PALETTE,
                        new PalettePanel(model, dialogs, () -> tabs.front().map(view -> view.canvas)),
                        Panel.FILES,
                        tabs,
                        Panel.BALANCE,
                        balance,
                        Panel.WORLD,
                        world,
                        Panel.REPORTS,
                        new VBox(new TransportBar(model, files::saveRun), Controls.growing(reports)),
                        Panel.SIDE,
                        side,
                        Panel.VALUES,
                        values));
        dock.showOnlyIf(
                Panel.PALETTE,
                () -> model.active.get().isEmpty() || model.activeTree().isPresent());
        dock.showOnlyIf(Panel.SIDE, this::hasSidePanel);
        dock.showOnlyIf(
                Panel.VALUES, () -> (hasSidePanel() && sidePanel() == inspectorWithWhy) || !dock.isWanted(Panel.SIDE));
        dock.editingWorld.bindBidirectional(model.preview.editingWorld);
        dock.workspace.subscribe(now -> values.getSelectionModel().select(now.showsLiveValues() ? 1 : 0));
        Runnable followModel = () -> {
            showOnly(lists, model.preview.editingWorld.get() ? worldTools : browser);
            showOnly(side, sidePanel());
            dock.refresh();
        };
        model.active.subscribe(path -> followModel.run());
        model.revision.subscribe((old, now) -> followModel.run());
        model.preview.editingWorld.subscribe((old, now) -> followModel.run());
        keepPlayControlsWithWorld();
        revealWhatIsAskedFor();
        inspector.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                focusCanvas();
            }
        });
    }

    /** What stands at the right, beside the file in front. Each panel that it can return is a child of {@code side}, in the constructor. */
    private Node sidePanel() {
        SourceFile file = model.activeFile().orElse(null);
        if (file == null || model.preview.editingWorld.get()) {
            return inspectorWithWhy;
        }
        if (OddsModel.hasOdds(file)) {
            return odds;
        }
        if (DeathModel.isDeath(file)) {
            return closeUp;
        }
        if (CreatureModel.isCreature(file)) {
            return creature;
        }
        return file.kind().equals(FileFormat.ITEM) ? item : inspectorWithWhy;
    }

    /** Beside a form that has no panel of its own, such as a scenario's, the inspector would be empty. */
    private boolean hasSidePanel() {
        return sidePanel() != inspectorWithWhy
                || model.activeFile().isEmpty()
                || model.activeTree().isPresent()
                || model.preview.editingWorld.get();
    }

    /** Called on each frame. */
    void pulse(double seconds) {
        Set<Panel> shown = dock.shown.get();
        model.preview.advance(seconds);
        model.debug.watchAnyInGame();
        tabs.pulse();
        closeUp.pulse(seconds);
        nodeDebugger.pulse();
        if (shown.contains(Panel.WORLD) || worldWindow != null) {
            targets.pulse();
            if (model.preview.game.get().isPresent()) {
                game.pulse();
            } else {
                preview.pulse();
            }
        }
        if (shown.contains(Panel.BALANCE)) {
            balance.pulse();
        }
        if (shown.contains(Panel.REPORTS)) {
            reports.pulse();
        }
        if (values.getSelectionModel().getSelectedItem().getContent() == live) {
            live.pulse();
        }
    }

    void choose(Workspace workspace) {
        model.preview.editingWorld.set(false);
        dock.filling.set(Optional.empty());
        dock.workspace.set(workspace);
    }

    /** Opens a file that has been asked for by name, and shows it whatever the window was showing. */
    void open(String path) {
        model.preview.editingWorld.set(false);
        model.open(path);
        revealActiveFile();
    }

    /** Brings a panel into view, and the keyboard to its window. */
    void goTo(Panel panel) {
        dock.reveal(panel);
        dock.applyCss();
        focusWindowOf(dock);
    }

    void editSelection() {
        goTo(Panel.SIDE);
        inspector.focusFirst();
    }

    void focusCanvas() {
        if (!model.preview.editingWorld.get()) {
            revealActiveFile();
            tabs.focusFront();
            tabs.front().ifPresent(Workbench::focusWindowOf);
        }
    }

    void focusBrowser() {
        model.preview.editingWorld.set(false);
        goTo(Panel.BROWSER);
        browser.focusFilter();
    }

    void focusBlackboard() {
        goTo(Panel.VALUES);
        values.getSelectionModel().selectFirst();
        blackboard.focus();
    }

    /** Moves the world to a window of its own, or back. */
    void toggleWorldWindow() {
        PanelWindow window = worldWindow;
        if (window == null) {
            dock.worldAway.set(true);
            worldWindow = new PanelWindow(main, "world");
            worldWindow.onClose(this::toggleWorldWindow);
            worldWindow.show(tr("World"), world);
        } else {
            worldWindow = null;
            window.close();
            dock.worldAway.set(false);
            dock.reveal(Panel.WORLD);
        }
        preview.focusWorld();
    }

    /** Opens the same windows as another workbench of this project has. */
    void openWindowsLike(Workbench other) {
        boolean worldWasAway = other.worldWindow != null;
        List<String> canvases =
                other.tabs.detached().stream().filter(model.tabs::contains).toList();
        String active = model.active.get();
        other.closeWindows();
        canvases.forEach(tabs::toggleWindow);
        model.active.set(active);
        if (worldWasAway) {
            toggleWorldWindow();
        }
        dock.filling.set(other.dock.filling.get());
    }

    void closeWindows() {
        tabs.closeWindows();
        if (worldWindow != null) {
            worldWindow.close();
            worldWindow = null;
        }
    }

    private void toggleWorldFilling() {
        if (worldWindow != null) {
            worldWindow.frame.stage.setMaximized(!worldWindow.frame.stage.isMaximized());
        } else {
            dock.filling.set(dock.filling.get().isPresent() ? Optional.empty() : Optional.of(Panel.WORLD));
        }
    }

    /** Where the world is seen without the timeline, it gets play controls of its own. */
    private void keepPlayControlsWithWorld() {
        TransportBar controls = new TransportBar(model, files::saveRun);
        Runnable follow = () -> {
            world.getChildren().remove(controls);
            if (dock.worldAway.get() || !dock.shown.get().contains(Panel.REPORTS)) {
                world.getChildren().add(controls);
            }
        };
        dock.shown.subscribe(now -> follow.run());
        dock.worldAway.subscribe((old, now) -> follow.run());
    }

    private void revealWhatIsAskedFor() {
        model.openings.subscribe((old, now) -> {
            // A click on a creature opens its brain, but should not take the world away.
            if (!world.isHover() && !model.preview.editingWorld.get()) {
                revealActiveFile();
            }
        });
        model.preview.areaTaker.subscribe((old, now) -> now.ifPresent(any -> dock.reveal(Panel.WORLD)));
        model.preview.game.subscribe(now -> now.ifPresent(any -> dock.reveal(Panel.WORLD)));
        model.balance.requests.subscribe((old, now) -> choose(Workspace.BALANCE));
        model.usagesOf.subscribe((old, now) -> now.ifPresent(any -> dock.reveal(Panel.REPORTS)));
        model.scenarios.progress.subscribe((old, now) -> {
            if (old.doubleValue() < 0) {
                dock.reveal(Panel.REPORTS);
                reports.showScenarios();
            }
        });
    }

    private void revealActiveFile() {
        String path = model.active.get();
        if (path.equals(model.preview.world.get())) {
            dock.reveal(Panel.WORLD);
        } else if (tabs.detached().contains(path)) {
            tabs.raiseFront();
        } else if (!dock.shown.get().contains(Panel.FILES)) {
            dock.reveal(Panel.FILES);
            dock.applyCss();
            tabs.focusFront();
        }
    }

    private static void focusWindowOf(Node node) {
        if (node.getScene() != null && !node.getScene().getWindow().isFocused()) {
            node.getScene().getWindow().requestFocus();
        }
    }

    private static void showOnly(StackPane stack, Node shown) {
        stack.getChildren().forEach(panel -> Controls.show(panel, panel == shown));
    }
}
