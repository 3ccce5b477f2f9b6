package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.app.model.Settings;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The top of the main window: the menus, the workspaces and the buttons. */
final class TopBar extends HBox {
    /** In a narrower window, the buttons that hide panels would crowd out the menus. */
    private static final double WIDTH_FOR_ALL = 1220;

    /** {@code open} is null while no project is open. */
    TopBar(EditorWindow window, MenuBar menus, @Nullable Workbench open) {
        getStyleClass().add("top-bar");
        menus.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(menus, Controls.spacer());
        if (open != null) {
            HBox panels = panelButtons(open);
            widthProperty().subscribe(width -> Controls.show(panels, width.doubleValue() >= WIDTH_FOR_ALL));
            getChildren()
                    .addAll(
                            workspaces(window, open),
                            Controls.spacer(),
                            editButtons(window, open.model),
                            panels,
                            fillButton(open.dock));
        }
        Settings settings = window.settings;
        getChildren()
                .add(Controls.identified(
                        "theme",
                        Controls.iconButton(
                                MaterialDesignT.THEME_LIGHT_DARK,
                                tr("Switch between light and dark"),
                                () -> settings.dark.set(!settings.dark.get()))));
    }

    private static SegmentedButton workspaces(EditorWindow window, Workbench open) {
        SegmentedButton segments = Controls.identified("workspaces", new SegmentedButton());
        segments.setFocusTraversable(false);
        segments.setMinWidth(USE_PREF_SIZE);
        for (Workspace workspace : Workspace.OFFERED) {
            ToggleButton button =
                    Controls.identified("workspace-" + workspace.id(), new ToggleButton(tr(workspace.title())));
            button.setFocusTraversable(false);
            Controls.explain(
                    button,
                    ViewCommands.title(workspace) + " ("
                            + KeyCombination.valueOf(workspace.keys()).getDisplayText() + ")");
            button.setOnAction(event -> {
                window.afterTyping(() -> open.choose(workspace));
                button.setSelected(true);
            });
            segments.getButtons().add(button);
            open.dock.workspace.subscribe(now -> button.setSelected(now.equals(workspace)));
        }
        return segments;
    }

    private static HBox editButtons(EditorWindow window, ProjectModel model) {
        Button undo = Controls.iconButton(MaterialDesignU.UNDO, tr("Undo"), () -> window.afterTyping(model::undo));
        Button redo = Controls.iconButton(MaterialDesignR.REDO, tr("Redo"), () -> window.afterTyping(model::redo));
        model.revision.subscribe(any -> {
            undo.setDisable(model.workingCopy().nextUndo().isEmpty());
            redo.setDisable(model.workingCopy().nextRedo().isEmpty());
        });
        Button save = Controls.iconButton(
                MaterialDesignC.CONTENT_SAVE_OUTLINE, tr("Save"), () -> window.afterTyping(window.openProject::save));
        return Controls.line(undo, redo, save, new Separator(Orientation.VERTICAL));
    }

    private static HBox panelButtons(Workbench open) {
        HBox buttons = Controls.line();
        for (ViewCommands.PanelGroup group : ViewCommands.panelGroups()) {
            buttons.getChildren().add(Controls.iconButton(group.icon(), group.title(), () -> group.toggle(open)));
        }
        return buttons;
    }

    private static ToggleButton fillButton(Dock dock) {
        ToggleButton fill = Controls.flat(
                new ToggleButton(),
                MaterialDesignA.ARROW_EXPAND,
                tr("Fill the window with this panel") + " (" + ViewCommands.FILL_KEY + ")");
        fill.setOnAction(event -> {
            dock.toggleFilling();
            fill.setSelected(dock.filling.get().isPresent());
        });
        dock.filling.subscribe(now -> fill.setSelected(now.isPresent()));
        return Controls.identified("fill", fill);
    }
}
