package dev.deadwood.app.shell;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.help.Tour;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.controlsfx.control.PopOver.ArrowLocation;

/** What the tour shows and says. */
final class TourStops {
    private TourStops() {}

    static List<Tour.Stop> of(Workbench open, Node topBar) {
        String paletteKeys = Menus.PALETTE_KEYS.getDisplayText();
        return List.of(
                new Tour.Stop(
                        tr("Your project"),
                        tr(
                                "Creatures, their brains and the worlds are files. Click one to open it, and press + to make one. A creature unfolds to the files that it uses."),
                        panel(open, Panel.BROWSER),
                        ArrowLocation.LEFT_CENTER),
                new Tour.Stop(
                        tr("The canvas"),
                        tr(
                                "A brain is a tree of cards. Press Space to add one, or drag one in from the palette. The cards that are running light up."),
                        panel(open, Panel.FILES),
                        ArrowLocation.TOP_CENTER),
                new Tour.Stop(
                        tr("The inspector"),
                        tr("The selected card's settings are here. Below them, Why? says what it is doing, and why."),
                        panel(open, Panel.SIDE),
                        ArrowLocation.RIGHT_CENTER),
                new Tour.Stop(
                        tr("The world"),
                        tr(
                                "Every edit takes effect here at once. Click a creature to watch its brain. To fight it, click the ground, then walk with WASD and attack with Space."),
                        panel(open, Panel.WORLD),
                        ArrowLocation.BOTTOM_CENTER),
                new Tour.Stop(
                        tr("The timeline"),
                        tr(
                                "F5 plays and pauses. Click the timeline to go back, change something, and play the same moment again."),
                        panel(open, Panel.REPORTS),
                        ArrowLocation.BOTTOM_CENTER),
                new Tour.Stop(
                        tr("Room to work"),
                        tr(
                                "Each workspace arranges the panels for one job, and {0} fills the window with the panel that you are in. {1} finds any command or file. The Help menu has the manual and this tour.",
                                ViewCommands.FILL_KEY, paletteKeys),
                        () -> topBar.lookup("#workspaces"),
                        ArrowLocation.TOP_CENTER));
    }

    private static Supplier<Node> panel(Workbench open, Panel panel) {
        return () -> {
            open.choose(Workspace.DESIGN);
            open.goTo(panel);
            return open.dock.node(panel);
        };
    }
}
