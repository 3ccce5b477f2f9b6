package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.diagram.Arrow;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The automatic layout of a state machine, and Tidy, in the window. */
class MachineCanvasTest extends EditorRobot {
    private Json.Obj written;

    @BeforeEach
    void openAMachineWithNoPlaces() throws IOException {
        Path folder = openHamlet();
        Files.writeString(folder.resolve("m.tree.json"), """
            {`format`: 1, `root`: {`id`: `m`, `type`: `stateMachine`, `children`: [
              {`id`: `a`, `type`: `state`, `transitions`: [{`to`: `b`, `after`: 1}, {`to`: `c`, `after`: 2}], `children`: [{`id`: `a1`, `type`: `idle`}]},
              {`id`: `b`, `type`: `state`, `transitions`: [{`to`: `c`, `after`: 1}], `children`: [{`id`: `b1`, `type`: `idle`}]},
              {`id`: `c`, `type`: `state`, `transitions`: [{`to`: `a`, `after`: 1}], `children`: [{`id`: `c1`, `type`: `idle`}]}]}}""".replace('`', '"'));
        open(folder);
        show("m.tree.json");
        awaitLayout();
        written = tree().outline().json();
    }

    private void awaitLayout() {
        do {
            settle();
        } while (canvas().isLayingOut());
        settle();
    }

    @Test
    void draggingAStateKeepsTheOthersWhereTheyWereAndTidyIsOneStep() {
        Map<String, Point> automatic = canvas().diagram().places();
        assertThat(canvas().camera().visible().contains(canvas().diagram().bounds))
                .isTrue();
        assertThat(lookup("#tidy").queryButton().isDisabled()).isTrue();
        assertThat(model().workingCopy().unsaved()).isEmpty();

        dragTo(on("b"), onCanvas(card("b").centreX() + 30, card("b").centreY() + 20));
        Map<String, Point> dragged = new HashMap<>(automatic);
        dragged.put(
                "b", new Point(automatic.get("b").x() + 30, automatic.get("b").y() + 20));
        assertThat(canvas().diagram().places()).isEqualTo(dragged);

        clickOn("#tidy");
        awaitLayout();
        assertThat(canvas().diagram().places()).isEqualTo(automatic);
        assertThat(tree().outline().json()).isEqualTo(written);

        shortcut(KeyCode.Z);
        assertThat(canvas().diagram().places()).isEqualTo(dragged);
        keys(KeyCode.L);
        awaitLayout();
        assertThat(canvas().diagram().places()).isEqualTo(automatic);
    }

    @Test
    void statesAddedAndDeletedByKeyboardLeaveItAutomatic() {
        clickOn(on("b"));
        keys(KeyCode.A);
        enter("state");
        awaitLayout();
        assertThat(childrenOf("m")).hasSize(4);
        assertThat(canvas().diagram().isAutomatic()).isTrue();

        clickOn(on("c"));
        keys(KeyCode.DELETE);
        awaitLayout();
        assertThat(childrenOf("m")).hasSize(3);
        assertThat(canvas().diagram().isAutomatic()).isTrue();
    }

    @Test
    void aStateMadeAtThePointerStaysThereAndAnArrowIsSelectedByItsLine() {
        Arrow arrow = canvas().diagram().arrows.get(0);
        Point2D onLine = arrow.points().get(0).midpoint(arrow.points().get(1));
        clickOn(onCanvas(onLine.getX(), onLine.getY()));
        assertThat(tree().selection.get()).containsExactly(arrow.label().item);

        Map<String, Point> automatic = canvas().diagram().places();
        doubleClickOn(ofCanvas(0.1, 0.9));
        settle();
        assertThat(canvas().diagram().places()).hasSize(5).containsAllEntriesOf(automatic);
        assertThat(selected().json().get("position")).isNotNull();
    }

    @Test
    void allOfItStaysInViewAfterFitThoughTheCanvasShrinks() {
        clickOn(on("b"));
        keys(KeyCode.F);
        interact(() -> canvas().setMaxSize(260, 140));
        settle();

        assertThat(canvas().camera().visible().contains(canvas().diagram().bounds))
                .isTrue();
    }
}
