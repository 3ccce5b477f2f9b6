package dev.deadwood.app.shell;

import static dev.deadwood.app.shell.Panel.BROWSER;
import static dev.deadwood.app.shell.Panel.FILES;
import static dev.deadwood.app.shell.Panel.PALETTE;
import static dev.deadwood.app.shell.Panel.REPORTS;
import static dev.deadwood.app.shell.Panel.SIDE;
import static dev.deadwood.app.shell.Panel.VALUES;
import static dev.deadwood.app.shell.Panel.WORLD;
import static dev.deadwood.core.problem.Message.say;
import static javafx.geometry.Side.BOTTOM;
import static javafx.geometry.Side.LEFT;
import static javafx.geometry.Side.RIGHT;

import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Set;

/**
 * The window's panels as they are laid out for one job. To add a workspace, add one to {@link #OFFERED}: its button, menu item, key
 * and remembered sizes follow from that.
 *
 * @param id what the settings call it
 * @param hiddenAtFirst the panels that it shows only when asked
 * @param showsLiveValues whether the Live tab is in front of the Blackboard
 */
record Workspace(String id, Message title, Arrangement arrangement, Set<Panel> hiddenAtFirst, boolean showsLiveValues) {
    /** Trees grow to the right, so the canvas gets the whole width, and the world a corner below it. */
    static final Workspace DESIGN = new Workspace(
            "design",
            say("Design"),
            FILES.with(BOTTOM, REPORTS.with(RIGHT, WORLD, 375, 560), 250, 400)
                    .with(RIGHT, SIDE.with(BOTTOM, VALUES, 170, 280), 330, 400)
                    .with(LEFT, BROWSER.with(BOTTOM, PALETTE, 280, 440), 210, 270),
            Set.of(),
            false);

    static final Workspace PLAY = new Workspace(
            "play",
            say("Play"),
            WORLD.with(BOTTOM, REPORTS, 150, 190).with(RIGHT, VALUES, 250, 320).with(LEFT, BROWSER, 210, 270),
            Set.of(BROWSER),
            true);

    static final Workspace DEBUG = new Workspace(
            "debug",
            say("Debug"),
            FILES.with(RIGHT, WORLD, 390, 640)
                    .with(BOTTOM, REPORTS, 210, 300)
                    .with(RIGHT, SIDE.with(BOTTOM, VALUES, 260, 400), 330, 400)
                    .with(LEFT, BROWSER, 210, 270),
            Set.of(BROWSER),
            true);

    static final Workspace BALANCE = new Workspace(
            "balance",
            say("Balance"),
            Panel.BALANCE
                    .with(RIGHT, WORLD.with(BOTTOM, REPORTS, 230, 330), 450, 620)
                    .with(LEFT, BROWSER, 210, 270),
            Set.of(BROWSER),
            true);

    /** Those that can be chosen, in the order of their buttons and keys. */
    static final List<Workspace> OFFERED = List.of(DESIGN, PLAY, DEBUG, BALANCE);

    /** Takes the place of the chosen one while the world is edited. */
    static final Workspace WORLD_EDITING = new Workspace(
            "worldEditing",
            say("Edit the world"),
            WORLD.with(BOTTOM, REPORTS, 130, 170).with(RIGHT, SIDE, 330, 400).with(LEFT, BROWSER, 210, 270),
            Set.of(),
            false);

    /** The keys that choose it, in JavaFX's notation. */
    String keys() {
        return "Shortcut+Shift+" + (OFFERED.indexOf(this) + 1);
    }
}
