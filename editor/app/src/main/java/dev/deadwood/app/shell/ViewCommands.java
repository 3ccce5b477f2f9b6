package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.dialog.WindowFrame;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** The View menu: workspaces, panels, windows, the theme and the language. */
final class ViewCommands {
    static final String FILL_KEY = "F4";

    private final EditorWindow window;

    /** Panels that are shown and hidden together. */
    record PanelGroup(String title, String keys, Ikon icon, List<Panel> panels) {
        boolean isShown(Workbench open) {
            return panels.stream().anyMatch(open.dock::isWanted);
        }

        /** A world in a window of its own cannot be hidden, so it comes back instead. */
        void toggle(Workbench open) {
            if (panels.contains(Panel.WORLD) && open.dock.worldAway.get()) {
                open.toggleWorldWindow();
            } else {
                open.dock.toggle(panels);
            }
        }
    }

    ViewCommands(EditorWindow window) {
        this.window = window;
    }

    static List<PanelGroup> panelGroups() {
        return List.of(
                new PanelGroup(
                        tr("Show the project and palette"),
                        "Alt+1",
                        MaterialDesignD.DOCK_LEFT,
                        List.of(Panel.BROWSER, Panel.PALETTE)),
                new PanelGroup(tr("Show the world"), "Alt+2", MaterialDesignE.EARTH, List.of(Panel.WORLD)),
                new PanelGroup(
                        tr("Show the inspector"),
                        "Alt+3",
                        MaterialDesignD.DOCK_RIGHT,
                        List.of(Panel.SIDE, Panel.VALUES)),
                new PanelGroup(
                        tr("Show the timeline and problems"),
                        "Alt+4",
                        MaterialDesignD.DOCK_BOTTOM,
                        List.of(Panel.REPORTS)));
    }

    static String title(Workspace workspace) {
        return tr("{0} workspace", workspace.title());
    }

    /** {@code zooming} are the canvas's own commands. */
    CommandMenu menu(List<Command> zooming) {
        return new CommandMenu(tr("View"), List.of(workspaces(), room(), panels(), zooming, look()));
    }

    /** The commands that move the keyboard from panel to panel. */
    List<Command> focusing() {
        return List.of(
                window.onBench(tr("Go to the canvas"), "Shortcut+1", open -> {
                    open.model.preview.editingWorld.set(false);
                    open.focusCanvas();
                }),
                window.onBench(tr("Go to the blackboard"), "Shortcut+2", Workbench::focusBlackboard),
                window.onBench(tr("Go to the problems"), "Shortcut+3", open -> {
                    open.goTo(Panel.REPORTS);
                    open.reports.showProblems();
                }),
                window.onBench(tr("Go to the project browser"), "Shortcut+4", Workbench::focusBrowser));
    }

    private List<Command> workspaces() {
        Stream<Command> choices = Workspace.OFFERED.stream()
                .map(workspace -> window.onBench(title(workspace), workspace.keys(), open -> open.choose(workspace))
                        .chosen(window.holds(open -> open.dock.workspace.get().equals(workspace))));
        return Stream.concat(
                        choices, Stream.of(window.onBench(tr("Reset this workspace"), "", open -> open.dock.reset())))
                .toList();
    }

    private List<Command> room() {
        return List.of(
                window.onBench(tr("Fill the window with this panel"), FILL_KEY, this::fill)
                        .ticked(window.holds(open -> open.dock.filling.get().isPresent())),
                window.onBench(
                                tr("Show the world in a window of its own"),
                                "Shortcut+Shift+W",
                                Workbench::toggleWorldWindow)
                        .ticked(window.holds(open -> open.dock.worldAway.get())),
                window.onBench(
                                tr("Show this canvas in a window of its own"),
                                "Shortcut+Shift+T",
                                open -> open.tabs.toggleWindow(open.model.active.get()))
                        .when(window.holds(open -> open.tabs.front().isPresent()))
                        .ticked(window.holds(open -> open.tabs.detached().contains(open.model.active.get()))));
    }

    /** A panel that has a window of its own fills that already, so there the window fills the screen. */
    private void fill(Workbench open) {
        WindowFrame used = window.dialogs.frames().get(0);
        if (used.scene == open.dock.getScene()) {
            open.dock.toggleFilling();
        } else {
            used.stage.setMaximized(!used.stage.isMaximized());
        }
    }

    private List<Command> panels() {
        return panelGroups().stream()
                .map(group -> window.onBench(group.title(), group.keys(), group::toggle)
                        .ticked(window.holds(group::isShown)))
                .toList();
    }

    private List<Command> look() {
        Settings settings = window.settings;
        Command dark = Command.of(tr("Dark theme"), "", () -> settings.dark.set(!settings.dark.get()))
                .ticked(settings.dark::get);
        Stream<Command> languages = Texts.LANGUAGES.stream()
                .map(language -> Command.of(
                                nameOf(language), "", () -> window.afterTyping(() -> settings.language.set(language)))
                        .chosen(() -> settings.language.get().equals(language)));
        return Stream.concat(Stream.of(dark), languages).toList();
    }

    /** In its own words and in English, so that it can be searched for from any keyboard. */
    private static String nameOf(Locale language) {
        String own = language.getDisplayLanguage(language);
        String english = language.getDisplayLanguage(Locale.ENGLISH);
        return own.equals(english) ? own : own + " (" + english + ")";
    }
}
