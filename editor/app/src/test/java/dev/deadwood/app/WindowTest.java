package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.app.model.Settings;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.regex.Pattern;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

/** Workspaces, a panel that fills the window, and windows of their own. */
class WindowTest extends EditorRobot {
    @Test
    void eachWorkspaceRemembersItsOwnSizesAndPanels() {
        openHamlet();
        double usual = width("#files");
        Bounds files =
                lookup("#files").query().localToScreen(lookup("#files").query().getLayoutBounds());
        Point2D divider = new Point2D(files.getMaxX() + 2, files.getCenterY());
        dragTo(divider, divider.add(80, 0));
        assertThat(width("#files")).isCloseTo(usual + 80, within(3.0));
        clickOn("#workspace-debug");
        assertThat(isShown("#files")).isFalse();
        push(KeyCode.ALT, KeyCode.DIGIT1);
        assertThat(width("#files")).isCloseTo(usual, within(3.0));
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT2);
        assertThat(isShown(".tree-canvas")).isFalse();
        assertThat(width("#world")).isGreaterThan(stage.getWidth() * 0.7);
        Body villager = debugFrame().bodies().get(7);
        clickOn(inWorld(villager.x(), villager.y() - 0.5));
        assertThat(tree().name()).isEqualTo("villager");
        assertThat(isShown(".tree-canvas")).isFalse();
        shortcut(KeyCode.P);
        enter("wander");
        assertThat(lookup("#workspace-debug").queryAs(ToggleButton.class).isSelected())
                .isTrue();
        assertThat(isShown("#files")).isTrue();
        clickOn("#workspace-design");
        assertThat(width("#files")).isCloseTo(usual + 80, within(3.0));
        interact(settings::save);
        assertThat(new Settings(home.resolve("settings")).number("design.browser.size", 0)
                        * stage.getScene().getWidth())
                .isCloseTo(usual + 80, within(5.0));
        shortcut(KeyCode.K);
        enter("reset this");
        assertThat(width("#files")).isCloseTo(usual, within(3.0));
    }

    @Test
    void oneKeyFillsTheWindowWithThePanelInUseAndGoesBack() {
        openHamlet();
        for (String panel : List.of(".tree-canvas", "#files-filter", "#palette-filter", "#world")) {
            double usual = width(panel);
            clickOn(panel);
            keys(KeyCode.F4);
            assertThat(width(panel)).as(panel).isGreaterThan(stage.getScene().getWidth() - 30);
            keys(KeyCode.F4);
            assertThat(width(panel)).as(panel).isCloseTo(usual, within(3.0));
        }
    }

    @Test
    void aCanvasInItsOwnWindowHasKeysPickersAndDialogsAndComesBack() {
        openHamlet();
        show("trees/wander.tree.json");
        show("trees/zombie.tree.json");
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.T);
        Stage own = otherWindow("zombie (tree)");
        assertThat(own.getScene().getStylesheets()).isEqualTo(stage.getScene().getStylesheets());
        interact(() -> model().active.set("trees/wander.tree.json"));
        Node canvas = own.getScene().lookup(".tree-canvas");
        clickOn(canvas.localToScreen(5, 5));
        assertThat(tree().name()).isEqualTo("zombie");
        clickOn(on("bite"));
        keys(KeyCode.A);
        assertThat(own.getScene().getFocusOwner().getId()).isEqualTo("picker-query");
        keys(KeyCode.ESCAPE, KeyCode.DELETE);
        assertThat(tree().outline().find("bite")).isEmpty();
        shortcut(KeyCode.Z);
        assertThat(tree().outline().find("bite")).isPresent();
        keys(KeyCode.K);
        assertThat(((Stage) lookup("#name").query().getScene().getWindow()).getOwner())
                .isSameAs(own);
        clickOn("Cancel");
        close(own);
        assertThat(canvas.getScene()).isSameAs(stage.getScene());
        assertThat(own.isShowing()).isFalse();
    }

    @Test
    void theWorldInItsOwnWindowAnswersToTheMenusKeysAndClosesWithTheProject() {
        openHamlet();
        clickOn("#world-window");
        Stage own = otherWindow("World");
        assertThat(isShown("#world")).isFalse();
        clickOn(own.getScene().lookup("#world").localToScreen(5, 5));
        keys(KeyCode.F12);
        assertThat(debugFrame().ticks()).isEqualTo(1);
        clickOn(own.getScene().lookup("#step-on"));
        assertThat(debugFrame().ticks()).isEqualTo(2);
        close(own);
        assertThat(isShown("#world")).isTrue();
        clickOn("#world-window");
        Stage again = otherWindow("World");
        interact(window.openProject::close);
        assertThat(again.isShowing()).isFalse();
    }

    private Stage otherWindow(String title) {
        settle();
        return (Stage) window(Pattern.quote(title + " – Deadwood"));
    }

    private void close(Stage own) {
        interact(() -> own.fireEvent(new WindowEvent(own, WindowEvent.WINDOW_CLOSE_REQUEST)));
        settle();
    }

    private boolean isShown(String query) {
        settle();
        return stage.getScene().lookup(query) != null;
    }

    private double width(String query) {
        settle();
        return stage.getScene().lookup(query).getLayoutBounds().getWidth();
    }
}
