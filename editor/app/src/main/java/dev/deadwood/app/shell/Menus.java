package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.action.DebugCommands;
import dev.deadwood.app.action.FileActions;
import dev.deadwood.app.action.GameMenu;
import dev.deadwood.app.action.TreeActions;
import dev.deadwood.app.action.TreeCommands;
import dev.deadwood.app.canvas.TreeCanvas;
import dev.deadwood.app.dialog.WindowDialogs;
import dev.deadwood.app.help.About;
import dev.deadwood.app.help.KeyList;
import dev.deadwood.app.help.Manual;
import dev.deadwood.app.model.Choice;
import dev.deadwood.app.model.OpenProject;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.app.preview.PreviewPanel;
import dev.deadwood.core.internal.compile.node.Subtree;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.reference.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** Every command of the window, arranged as its menus. The command palette and the canvas's keys use the same ones. */
final class Menus {
    static final KeyCombination PALETTE_KEYS = KeyCombination.valueOf("Shortcut+K");

    private final EditorWindow window;
    private final OpenProject openProject;
    private final Settings settings;
    private final WindowDialogs dialogs;
    private final List<CommandMenu> all;
    private final CommandMenu onCanvas;

    Menus(EditorWindow window) {
        this.window = window;
        openProject = window.openProject;
        settings = window.settings;
        dialogs = window.dialogs;
        TreeCommands tree = new TreeCommands(() -> openProject
                .model
                .get()
                .flatMap(ProjectModel::activeTree)
                .map(front -> new TreeActions(front, dialogs)));
        List<Command> selecting = List.of(
                onCanvas(tr("Select all"), "Shortcut+A", TreeCanvas::selectAll),
                onBench(tr("Edit in the inspector"), "Tab", Workbench::editSelection)
                        .forCanvas());
        List<Command> zooming = List.of(
                onCanvas(tr("Fit everything in view"), "F", TreeCanvas::fit),
                onCanvas(tr("Zoom in"), "Equals", canvas -> canvas.zoom(1.25)),
                onCanvas(tr("Zoom out"), "Minus", canvas -> canvas.zoom(0.8)));
        CommandMenu node = tree.nodeMenu();
        CommandMenu state = tree.stateMenu();
        DebugCommands debug = new DebugCommands(openProject.model::get, window::afterTyping, dialogs);
        ViewCommands view = new ViewCommands(window);
        all = List.of(
                file(),
                edit(tree.clipboard(), selecting, view.focusing()),
                node,
                state,
                view.menu(zooming),
                world(debug),
                debug.menu(),
                new GameMenu(openProject, dialogs).menu(),
                help());
        onCanvas = new CommandMenu(
                "",
                Stream.of(state.groups(), node.groups(), List.of(tree.clipboard(), selecting, zooming))
                        .flatMap(List::stream)
                        .toList());
    }

    CommandMenu onCanvas() {
        return onCanvas;
    }

    MenuBar bar() {
        MenuBar bar = new MenuBar();
        for (CommandMenu commands : all) {
            Menu menu = new Menu(commands.title(), null, commands.items().toArray(MenuItem[]::new));
            menu.showingProperty().subscribe((old, showing) -> CommandMenu.refresh(menu.getItems(), showing));
            bar.getMenus().add(menu);
        }
        return bar;
    }

    /** The keys that the menus show, but that only the canvas may answer to. */
    List<KeyCombination> canvasKeys() {
        return onCanvas.commands().map(Command::keys).filter(Objects::nonNull).toList();
    }

    /** What the keys do that work everywhere, for a window that has no menus. */
    Map<KeyCombination, Runnable> shortcuts() {
        Map<KeyCombination, Runnable> shortcuts = new HashMap<>();
        all.stream()
                .flatMap(CommandMenu::commands)
                .filter(command -> command.keys() != null && !command.onCanvas())
                .forEach(command -> shortcuts.put(command.keys(), command::run));
        shortcuts.put(
                KeyCombination.valueOf("Shortcut+Shift+Z"), onBench(tr("Redo"), "", open -> open.model.redo())::run);
        return shortcuts;
    }

    private CommandMenu file() {
        List<Command> recent = settings.recent().stream()
                .filter(folder -> openProject
                        .model
                        .get()
                        .filter(open -> open.workingCopy().folder().equals(folder))
                        .isEmpty())
                .limit(5)
                .map(folder -> Command.of(
                        tr("Recent: {0}", folder), "", () -> window.afterTyping(() -> openProject.open(folder))))
                .toList();
        return new CommandMenu(
                tr("File"),
                List.of(
                        List.of(
                                Command.of(
                                        tr("New project…"),
                                        "Shortcut+Shift+N",
                                        () -> window.afterTyping(openProject::create)),
                                Command.of(
                                        tr("Open project…"),
                                        "Shortcut+O",
                                        () -> window.afterTyping(openProject::choose))),
                        recent,
                        openProject
                                .model
                                .get()
                                .map(open -> new FileActions(open, dialogs).creators())
                                .orElse(List.of()),
                        List.of(
                                onBench(tr("Save"), "Shortcut+S", open -> openProject.save()),
                                onFile(tr("Rename this file…"), FileActions::rename),
                                onFile(tr("Delete this file"), (files, file) -> files.delete(List.of(file.path()))),
                                onBench(
                                                tr("Close this tab"),
                                                "Shortcut+W",
                                                open -> open.model.closeTab(open.model.active.get()))
                                        .when(() -> activeFile().isPresent())),
                        transfers(),
                        List.of(
                                onBench(tr("Close project"), "", open -> openProject.close()),
                                Command.of(tr("Quit"), "Shortcut+Q", window::quit))));
    }

    private List<Command> transfers() {
        List<Command> commands = new ArrayList<>();
        commands.add(onBench(
                tr("Import a Tiled map, or BehaviorTree.CPP, gdx-ai or behavior3 trees…"),
                "",
                open -> open.model.transfers.importFiles(dialogs)));
        for (Export.Format format : Export.Format.values()) {
            commands.add(onBench(tr(format.title()), "", open -> open.model.transfers.export(format, dialogs)));
        }
        commands.add(onBench(tr("Export again"), "Shortcut+Shift+E", open -> open.model.transfers.exportAgain(dialogs))
                .when(() -> openProject
                        .model
                        .get()
                        .filter(open -> open.transfers.hasExported())
                        .isPresent()));
        return commands;
    }

    private CommandMenu edit(List<Command> clipboard, List<Command> selecting, List<Command> focusing) {
        return new CommandMenu(
                tr("Edit"),
                List.of(
                        List.of(
                                onBench(tr("Undo"), "Shortcut+Z", open -> open.model.undo())
                                        .when(() -> openProject
                                                .model
                                                .get()
                                                .flatMap(open ->
                                                        open.workingCopy().nextUndo())
                                                .isPresent()),
                                onBench(tr("Redo"), "Shortcut+Y", open -> open.model.redo())
                                        .when(() -> openProject
                                                .model
                                                .get()
                                                .flatMap(open ->
                                                        open.workingCopy().nextRedo())
                                                .isPresent())),
                        clipboard,
                        selecting,
                        List.of(
                                onBench(tr("Rename…"), "F2", this::rename),
                                onBench(
                                                tr("Find usages"),
                                                "Shortcut+U",
                                                open -> symbol().ifPresent(open.model::findUsages))
                                        .when(() -> symbol().isPresent()),
                                onBench(tr("Search the project…"), "Shortcut+F", open -> {
                                    open.goTo(Panel.REPORTS);
                                    open.reports.showSearch();
                                }),
                                onBench(
                                        tr("Go to a file…"),
                                        "Shortcut+P",
                                        open -> dialogs.pick(tr("Go to a file"), fileChoices())),
                                Command.of(tr("Command palette…"), PALETTE_KEYS.getName(), this::palette)),
                        focusing));
    }

    private CommandMenu world(DebugCommands debug) {
        Command edit = onBench(tr("Edit the world"), "F7", open -> {
                    open.model.preview.editingWorld.set(!open.model.preview.editingWorld.get());
                    open.dock.reveal(Panel.WORLD);
                })
                .when(window.holds(open -> !open.model.preview.world.get().isEmpty()))
                .ticked(window.holds(open -> open.model.preview.editingWorld.get()));
        Command trust = onBench(tr("Trust the plugin"), "", open -> openProject.pluginTrust.toggle(open.model))
                .when(window.holds(open -> open.model.plugin.isBuilt()))
                .ticked(window.holds(open -> open.model.plugin.isTrusted()));
        return new CommandMenu(
                tr("World"), List.of(debug.transport(), List.of(edit, trust), debug.overlays(PreviewPanel::title)));
    }

    private CommandMenu help() {
        return new CommandMenu(
                tr("Help"),
                List.of(
                        List.of(
                                Command.of(
                                        tr("Manual"),
                                        "F1",
                                        () -> Manual.open(settings.manualFolder(), Manual.INDEX, dialogs)),
                                Command.of(
                                        tr("Cookbook"),
                                        "",
                                        () -> Manual.open(settings.manualFolder(), Manual.COOKBOOK, dialogs)),
                                Command.of(tr("Keyboard shortcuts"), "Shift+F1", this::showKeys),
                                onBench(tr("Take the tour"), "", window::startTour)),
                        List.of(Command.of(
                                tr("About Deadwood"),
                                "",
                                () -> dialogs.show(tr("About Deadwood"), new About(EditorWindow.icon()))))));
    }

    private void showKeys() {
        Stream<CommandMenu> browser = window.bench().map(open -> open.browser.commands()).stream();
        dialogs.show(
                tr("Keyboard shortcuts"),
                new KeyList(Stream.concat(all.stream(), browser).toList()));
    }

    /** Renames the selected key, or labels the selected node, or else renames the file. */
    private void rename(Workbench open) {
        TreeModel tree = open.model.activeTree().orElse(null);
        Selectable item = tree == null ? null : tree.lead().orElse(null);
        if (tree != null && item instanceof Selectable.Key key) {
            new TreeActions(tree, dialogs).renameKey(key.name());
        } else if (item != null) {
            open.editSelection();
            open.inspector.focusLabel(open::focusCanvas);
        } else {
            activeFile().filter(FileActions::isMovable).ifPresent(open.files::rename);
        }
    }

    /** What "find usages" looks for: the selected key or node type, or else the file. */
    private Optional<Symbol> symbol() {
        return openProject
                .model
                .get()
                .flatMap(ProjectModel::activeTree)
                .flatMap(tree -> tree.lead().orElse(null) instanceof Selectable.Key key
                        ? Optional.of(Symbol.key(tree.name(), key.name()))
                        : tree.single()
                                .map(entry -> Subtree.treeOf(entry.node())
                                        .map(name -> Symbol.file(Shape.Text.TREE_NAME, name))
                                        .orElse(Symbol.of(
                                                Symbol.Kind.NODE_TYPE,
                                                entry.node().type()))))
                .or(() -> activeFile().flatMap(Symbol::of));
    }

    private List<Choice> fileChoices() {
        return window.bench().stream()
                .flatMap(open -> open.model.project.get().files().stream()
                        .map(file -> Choice.of(file, () -> open.open(file.path()))))
                .sorted(Comparator.comparing(Choice::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private void palette() {
        Stream<Choice> commands = all.stream()
                .flatMap(menu -> menu.usable().commands())
                .map(command -> Choice.plain(command.title(), command.keysText(), null, command::run));
        dialogs.pick(
                tr("Type a command or a file's name"),
                Stream.concat(commands, fileChoices().stream()).toList());
    }

    private Optional<SourceFile> activeFile() {
        return openProject.model.get().flatMap(ProjectModel::activeFile);
    }

    private Command onBench(String title, String keys, Consumer<Workbench> action) {
        return window.onBench(title, keys, action);
    }

    private Command onFile(String title, BiConsumer<FileActions, SourceFile> action) {
        return onBench(title, "", open -> action.accept(open.files, activeFile().orElseThrow()))
                .when(() -> activeFile().filter(FileActions::isMovable).isPresent());
    }

    private Command onCanvas(String title, String keys, Consumer<TreeCanvas> action) {
        Supplier<Optional<TreeCanvas>> front =
                () -> window.bench().flatMap(open -> open.tabs.front()).map(view -> view.canvas);
        return Command.of(title, keys, () -> front.get().ifPresent(action))
                .when(() -> front.get().isPresent())
                .forCanvas();
    }
}
