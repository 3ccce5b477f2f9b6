package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.model.Choice;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Role;
import dev.deadwood.tools.model.edit.StateMachineEdits;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CanvasTest extends EditorRobot {
    @BeforeEach
    void openTheZombie() {
        openHamlet();
    }

    @Test
    void aNodeIsDraggedInFromThePalette() {
        clickOn("#palette-filter");
        typeText("heal");

        dragTo(point("Heal").query(), on("bite", 0.5, 0.05));

        assertThat(selected().node().type()).isEqualTo("heal");
        assertThat(childrenOf("hunt")).containsExactly("chas", selected().handle(), "bite", "rest");
    }

    @Test
    void aWireDraggedIntoEmptySpaceOffersOnlyWhatFits() {
        dragTo(on("look", 1, 0.5), on("find", 0.2, -1.2));
        List<String> offered = lookup("#picker-list").<Choice>queryListView().getItems().stream()
                .map(Choice::alias)
                .toList();
        enter("log");

        assertThat(offered).contains("log", "sequence").doesNotContain("wait", "repeat", "goal", "state");
        assertThat(childrenOf("look")).containsExactly(selected().handle(), "find", "lose");
    }

    @Test
    void draggingReordersReparentsAndDetachesEachInOneStep() {
        Json.Obj original = tree().outline().json();

        dragTo(on("rest"), on("chas", 0.5, 0.05));
        assertThat(childrenOf("hunt")).containsExactly("rest", "chas", "bite");
        dragTo(on("bite"), on("look"));
        assertThat(childrenOf("look")).containsExactly("find", "lose", "bite");
        dragTo(on("wand"), ofCanvas(0.9, 0.9));
        assertThat(tree().outline().get("wand").role()).isEqualTo(Role.DETACHED);
        dragTo(on("main"), on("hunt"));
        assertThat(childrenOf("sens")).containsExactly("look", "main");

        IntStream.range(0, 3).forEach(i -> shortcut(KeyCode.Z));
        assertThat(tree().outline().json()).isEqualTo(original);
    }

    @Test
    void aBoxSelectsNodesThatPasteIntoAnotherTreeWithFreshIdsAndTheirKeys() {
        dragTo(on("chas", 0.9, -0.12), on("bite", 0.5, 0.5));
        assertThat(tree().selectedNodes()).map(OutlineEntry::handle).containsExactly("chas", "bite");

        shortcut(KeyCode.X);
        assertThat(childrenOf("hunt")).containsExactly("rest");
        shortcut(KeyCode.P);
        enter("wander");
        shortcut(KeyCode.V);

        assertThat(tree().selectedNodes()).map(entry -> entry.node().type()).containsExactly("moveTo", "attack");
        assertThat(childrenOf("strl")).hasSize(5).doesNotContain("chas", "bite");
        assertThat(tree().outline().tree().key("target")).isPresent();
    }

    @Test
    void theKeyboardAloneReshapesATree() {
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN);
        assertThat(selected().handle()).isEqualTo("bite");

        keys(KeyCode.W);
        enter("cooldown");
        String wrapper = selected().handle();
        keys(KeyCode.R);
        enter("timeout");
        shortcut(KeyCode.UP);
        keys(KeyCode.D);
        shortcut(KeyCode.D);

        assertThat(childrenOf("hunt")).containsExactly(wrapper, selected().handle(), "chas", "rest");
        assertThat(node(wrapper).without("id").without("children"))
                .hasToString("{\"args\":{\"seconds\":1},\"disabled\":true,\"type\":\"timeout\"}");

        keys(KeyCode.X);
        assertThat(selected().role()).isEqualTo(Role.DETACHED);
        keys(KeyCode.M);
        enter("notice");
        assertThat(childrenOf("look")).endsWith(selected().handle());

        keys(KeyCode.C);
        typeText("Why <this>?");
        keys(KeyCode.ESCAPE);
        assertThat(tree().outline().json().objects("comments"))
                .singleElement()
                .extracting(comment -> comment.text("text"))
                .isEqualTo("Why <this>?");
    }

    @Test
    void aSubtreeIsExtractedOpenedLeftByItsBreadcrumbAndInlined() {
        clickOn(on("hunt"));
        keys(KeyCode.E, KeyCode.ENTER);
        assertThat(node("hunt").object("args")).hasToString("{\"target\":\"=target\",\"tree\":\"hunt\"}");

        doubleClickOn(on("hunt"));
        settle();
        assertThat(tree().name()).isEqualTo("hunt");
        clickOn(from(canvas().getParent()).lookup("zombie").queryButton());
        assertThat(selected().handle()).isEqualTo("hunt");

        push(KeyCode.SHIFT, KeyCode.E);
        assertThat(selected().children()).map(entry -> entry.node().type()).containsExactly("moveTo", "attack", "wait");
        assertThat(model().problems.get()).isEmpty();
    }

    @Test
    void theViewPansZoomsAtThePointerFoldsAndFits() {
        Point2D pointer = on("bite");
        Point2D middle = on("main");

        moveTo(pointer).scroll(20, VerticalDirection.UP);
        assertThat(on("bite").distance(pointer)).isLessThan(2);
        assertThat(on("main").distance(middle)).isGreaterThan(10);

        press(MouseButton.SECONDARY).moveBy(-60, 40).release(MouseButton.SECONDARY);
        assertThat(on("bite").distance(pointer.add(-60, 40))).isLessThan(4);

        keys(KeyCode.F);
        assertThat(canvas().camera().visible().contains(canvas().diagram().bounds))
                .isTrue();
        clickOn(onCanvas(card("main").foldKnob().getX(), card("main").centreY()));
        assertThat(card("main").hidden).isEqualTo(5);
        assertThat(model().workingCopy().unsaved()).isEmpty();
    }

    @Test
    void aClickOnTheMinimapMovesTheView() {
        interact(() -> canvas().zoom(4));
        settle();
        Rectangle2D before = canvas().camera().visible();

        clickOn(canvas().localToScreen(canvas().getWidth() - 70, 6));

        assertThat(canvas().camera().visible().getMinX()).isLessThan(before.getMinX());
        assertThat(canvas().camera().visible().getMinY()).isLessThan(before.getMinY());
    }

    @Test
    void aStateKeepsThePlaceThatItIsDraggedToAndTheDragIsOneStep() {
        open(Template.PATROL);
        doubleClickOn(on("mood"));

        dragTo(on("eat"), onCanvas(card("eat").centreX() + 40, card("eat").centreY() + 60));
        interact(() -> tree().apply(
                        say("Move"),
                        draft -> StateMachineEdits.makeInitial(
                                draft, draft.outline().get("rampage"))));

        assertThat(node("eat").get("position")).hasToString("[40,260]");
        assertThat(List.of(card("eat").x, card("eat").y)).containsExactly(40.0, 260.0);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(model().workingCopy().nextUndo()).isEmpty();
    }

    @Test
    void aDraftFullOfMistakesIsDrawnAndEditedWithNothingLost() throws IOException {
        Path file = Files.writeString(home.resolve("hamlet/draft.tree.json"), """
                {"root": {"id": "a", "type": "theirs", "studio": [1, {}], "children": [7, {"id": "a", "type": "wait", "args": 3}, {"type": "goal"}]},
                 "detached": [{"id": "far", "type": "idle", "position": [1e300, 1e300]}], "comments": [null], "blackboard": {"no name": 1}}""");
        Json.Obj written = saved(file);
        interact(() -> {
            window.openProject.reloadFromDisk();
            model().open("draft.tree.json");
        });

        for (OutlineEntry entry : List.copyOf(tree().outline().entries())) {
            clickOn(on(entry.handle()));
        }
        keys(KeyCode.D);
        shortcut(KeyCode.S);

        assertThat(saved(file))
                .isEqualTo(Pointer.of("detached", "0", "disabled")
                        .set(written, Json.of(true))
                        .with("format", 1));
    }

    @Test
    void theCommandPaletteAndTheContextMenuRunCommands() {
        clickOn(on("rest"));
        shortcut(KeyCode.K);
        enter("disable");
        assertThat(node("rest").flag("disabled")).isTrue();

        rightClickOn(on("bite")).clickOn("Delete");
        assertThat(childrenOf("hunt")).containsExactly("chas", "rest");
    }
}
