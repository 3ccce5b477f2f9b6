package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.death.CloseUpPanel;
import dev.deadwood.app.debug.LivePanel;
import dev.deadwood.app.debug.NodeDebugger;
import dev.deadwood.app.debug.TransportBar;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.CreatureModel;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.OddsModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.panel.BlackboardPanel;
import dev.deadwood.app.panel.CreaturePanel;
import dev.deadwood.app.panel.FilesPanel;
import dev.deadwood.app.panel.Inspector;
import dev.deadwood.app.panel.OddsPanel;
import dev.deadwood.app.panel.PalettePanel;
import dev.deadwood.app.panel.ReportsPanel;
import dev.deadwood.app.preview.PreviewPanel;
import dev.deadwood.app.preview.WorldPalette;
import dev.deadwood.core.internal.project.SourceFile;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The panels of one open project. */
final class Workbench extends BorderPane {
    final ProjectModel model;
    final FileActions files;
    final FileTabs tabs;
    final Inspector inspector;
    final BlackboardPanel blackboard;
    final ReportsPanel reports;
    final Split left;
    final Split right;
    final Split bottom;
    final Split world;
    private final BooleanProperty enlarged = new SimpleBooleanProperty();
    private final PreviewPanel preview;
    private final CloseUpPanel closeUp;
    private final NodeDebugger nodeDebugger;
    private final LivePanel live;
    private final TabPane values;

    Workbench(
            ProjectModel model,
            Dialogs dialogs,
            Settings settings,
            ObservableValue<CanvasColors> colors,
            Supplier<CommandMenu> canvasCommands) {
        this.model = model;
        files = new FileActions(model, dialogs);
        inspector = new Inspector(model, dialogs);
        blackboard = new BlackboardPanel(model, dialogs);
        reports = new ReportsPanel(model, colors);
        preview = new PreviewPanel(model, dialogs, enlarged);
        closeUp = new CloseUpPanel(model);
        nodeDebugger = new NodeDebugger(model);
        live = new LivePanel(model, dialogs);
        tabs = new FileTabs(
                model, dialogs, files, new TreeCanvas.Surroundings(colors, canvasCommands, this::editSelection));
        values = Controls.tabs(new Tab(tr("Blackboard"), blackboard), new Tab(tr("Live"), live));
        VBox below = new VBox(new TransportBar(model, files::saveRun), Controls.growing(reports));
        VBox subject = new VBox(Controls.growing(inspector), nodeDebugger);
        Stream.of(inspector, blackboard, reports, preview, below, subject, values)
                .forEach(panel -> panel.setMinSize(0, 0));
        world = new Split(settings, "world", Side.RIGHT, preview, tabs, 0.42, 0);
        bottom = new Split(settings, "timeline", Side.BOTTOM, below, world, 0.19, 172);
        Split details = new Split(settings, "values", Side.BOTTOM, values, subject, 0.3, 0);
        right = new Split(
                settings,
                "inspector",
                Side.RIGHT,
                side(details, new OddsPanel(model, dialogs), new CreaturePanel(model, dialogs)),
                bottom,
                0.18,
                280);
        left = new Split(settings, "project", Side.LEFT, lists(settings, dialogs), right, 0.11, 190);
        setCenter(left);
        setBottom(statusBar());
        enlarged.subscribe((old, on) -> world.fill(on));
        model.preview.editingWorld.subscribe((old, on) -> {
            enlarged.set(on);
            details.shown.set(!on);
        });
        details.shown.set(true);
        model.active.subscribe((old, now) -> enlarged.set(model.preview.editingWorld.get()));
        model.usagesOf.subscribe((old, now) -> bottom.shown.set(bottom.shown.get() || now.isPresent()));
        model.scenarios.progress.subscribe((old, now) -> {
            if (old.doubleValue() < 0) {
                bottom.shown.set(true);
                reports.showScenarios();
            }
        });
        inspector.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                tabs.focusFront();
            }
        });
    }

    /** Called on each frame. */
    void pulse(double seconds) {
        model.preview.advance(seconds);
        tabs.pulse();
        closeUp.pulse(seconds);
        nodeDebugger.pulse();
        if (world.shown.get()) {
            preview.pulse();
        }
        if (bottom.shown.get()) {
            reports.pulse();
        }
        if (values.getSelectionModel().getSelectedItem().getContent() == live) {
            live.pulse();
        }
    }

    void editSelection() {
        right.shown.set(true);
        right.applyCss();
        inspector.focusFirst();
    }

    void focusBlackboard() {
        right.shown.set(true);
        values.getSelectionModel().selectFirst();
        blackboard.focus();
    }

    /** The files, above the palette while a tree is in front; or, while the world is edited, its tools. */
    private Node lists(Settings settings, Dialogs dialogs) {
        FilesPanel fileList = new FilesPanel(model, files);
        PalettePanel palette =
                new PalettePanel(model, dialogs, () -> tabs.front().map(view -> view.canvas));
        WorldPalette tools = new WorldPalette(model, dialogs);
        Split usual = new Split(settings, "palette", Side.BOTTOM, palette, fileList, 0.55, 0);
        StackPane lists = new StackPane(usual, tools);
        Stream.of(fileList, palette, lists).forEach(panel -> panel.setMinSize(0, 0));
        model.active.subscribe(
                path -> usual.shown.set(path.isEmpty() || model.activeTree().isPresent()));
        model.preview.editingWorld.subscribe(on -> showOnly(lists, on ? tools : usual));
        return lists;
    }

    /** Where a tree has the inspector, a spawn rule or a loot table has its odds, and a death config its close-up. */
    private Node side(Node usual, OddsPanel odds, CreaturePanel creature) {
        StackPane side = new StackPane(usual, odds, closeUp, creature);
        side.setMinSize(0, 0);
        Runnable choose = () -> {
            Optional<SourceFile> file = model.preview.editingWorld.get() ? Optional.empty() : model.activeFile();
            if (file.filter(OddsModel::hasOdds).isPresent()) {
                showOnly(side, odds);
            } else if (file.filter(CreatureModel::isCreature).isPresent()) {
                showOnly(side, creature);
            } else {
                showOnly(side, file.filter(DeathModel::isDeath).isPresent() ? closeUp : usual);
            }
        };
        model.active.subscribe(path -> choose.run());
        model.preview.editingWorld.subscribe((old, now) -> choose.run());
        return side;
    }

    private static void showOnly(StackPane stack, Node shown) {
        stack.getChildren().forEach(panel -> Controls.show(panel, panel == shown));
    }

    private HBox statusBar() {
        Label notice = Controls.identified("notice", new Label());
        Label saved = Controls.firm("", "help");
        model.notice.subscribe(now -> {
            notice.setText(now.map(each -> tr(each.text()))
                    .orElse(tr(
                            "Space adds a node · Tab edits it · right-drag pans · the wheel zooms · {0} lists every command",
                            Menus.PALETTE_KEYS.getDisplayText())));
            notice.getStyleClass().setAll("label", styleOf(now));
        });
        model.revision.subscribe(any -> {
            int unsaved = model.workspace().unsaved().size();
            saved.setText(unsaved == 0 ? tr("All saved") : tr("Unsaved files: {0}", unsaved));
        });
        return Controls.styled(new HBox(notice, Controls.spacer(), saved), "status-bar");
    }

    private static String styleOf(Optional<ProjectModel.Notice> now) {
        if (now.isEmpty()) {
            return "help";
        }
        return now.get().isRefusal() ? "mistake" : "told";
    }
}
