package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.death.CloseUpPanel;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Ink;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.OddsModel;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.panel.BlackboardPanel;
import dev.deadwood.app.panel.FilesPanel;
import dev.deadwood.app.panel.Inspector;
import dev.deadwood.app.panel.OddsPanel;
import dev.deadwood.app.panel.PalettePanel;
import dev.deadwood.app.panel.ReportsPanel;
import dev.deadwood.app.preview.PreviewPanel;
import dev.deadwood.core.project.ProjectFile;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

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

    private final PreviewPanel preview;
    private final CloseUpPanel closeUp;

    Workbench(
            ProjectModel model,
            Dialogs dialogs,
            Settings settings,
            ObservableValue<Ink> ink,
            Supplier<CommandMenu> canvasCommands) {
        this.model = model;
        files = new FileActions(model, dialogs);
        inspector = new Inspector(model, dialogs);
        blackboard = new BlackboardPanel(model, dialogs);
        FilesPanel fileList = new FilesPanel(model, files);
        reports = new ReportsPanel(model);
        preview = new PreviewPanel(model);
        closeUp = new CloseUpPanel(model);
        tabs = new FileTabs(
                model, dialogs, files, new TreeCanvas.Surroundings(ink, canvasCommands, this::editSelection));
        PalettePanel palette =
                new PalettePanel(model, dialogs, () -> tabs.front().map(view -> view.canvas));
        Stream.of(inspector, blackboard, fileList, reports, preview, palette).forEach(panel -> panel.setMinSize(0, 0));
        world = new Split(settings, "world", Side.RIGHT, preview, tabs, 0.37, 0);
        bottom = new Split(settings, "reports", Side.BOTTOM, reports, world, 0.15, 120);
        right = new Split(
                settings,
                "inspector",
                Side.RIGHT,
                side(
                        new Split(settings, "blackboard", Side.BOTTOM, blackboard, inspector, 0.26, 0),
                        new OddsPanel(model, dialogs)),
                bottom,
                0.18,
                280);
        Split lists = new Split(settings, "palette", Side.BOTTOM, palette, fileList, 0.58, 0);
        model.active.subscribe(
                path -> lists.shown.set(path.isEmpty() || model.activeTree().isPresent()));
        left = new Split(settings, "project", Side.LEFT, lists, right, 0.11, 190);
        setCenter(left);
        setBottom(statusBar());
        model.usagesOf.subscribe((old, now) -> bottom.shown.set(bottom.shown.get() || now.isPresent()));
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
        if (world.shown.get()) {
            preview.pulse();
        }
    }

    void editSelection() {
        right.shown.set(true);
        right.applyCss();
        inspector.focusFirst();
    }

    /** Where a tree has the inspector, a spawn rule or a loot table has its odds, and a death config its close-up. */
    private Node side(Node usual, OddsPanel odds) {
        StackPane side = new StackPane(usual, odds, closeUp);
        side.setMinSize(0, 0);
        Runnable choose = () -> {
            Optional<ProjectFile> file = model.activeFile().filter(any -> model.preview.placement.get() < 0);
            Node shown = file.filter(OddsModel::hasOdds).isPresent()
                    ? odds
                    : file.filter(DeathModel::isDeath).isPresent() ? closeUp : usual;
            side.getChildren().forEach(panel -> Controls.show(panel, panel == shown));
        };
        model.active.subscribe(path -> choose.run());
        model.preview.placement.subscribe((old, now) -> choose.run());
        return side;
    }

    private HBox statusBar() {
        Label notice = Controls.identified("notice", new Label());
        Label saved = Controls.firm("", "help");
        model.notice.subscribe(now -> {
            notice.setText(now.map(each -> tr(each.text()))
                    .orElse(tr(
                            "Space adds a node · Tab edits it · right-drag pans · the wheel zooms · {0} lists every command",
                            Menus.PALETTE_KEYS.getDisplayText())));
            notice.getStyleClass()
                    .setAll("label", now.isEmpty() ? "help" : now.get().isRefusal() ? "mistake" : "told");
        });
        model.revision.subscribe(any -> {
            int unsaved = model.workspace().unsaved().size();
            saved.setText(unsaved == 0 ? tr("All saved") : tr("Unsaved files: {0}", unsaved));
        });
        return Controls.styled(new HBox(notice, Controls.spacer(), saved), "status-bar");
    }
}
