package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.core.engine.Status;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.run.input.NodeRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Services, the first view of a tree, the minimap and the blackboard, in the window. */
class CardsTest extends EditorRobot {
    private void shrinkCanvas() {
        interact(() -> canvas().setMaxSize(600, 420));
        settle();
        assertThat(List.of(canvas().getWidth(), canvas().getHeight())).containsExactly(600.0, 420.0);
    }

    @Test
    void aServiceAndTheCardUnderItAreSelectedWatchedAndBrokenAtApart() {
        openHamlet();
        play(0.3);
        assertThat(card("sens").served).isSameAs(card("main"));
        assertThat(debugFrame().whyReport().marks(tree().shownCall().orElseThrow()))
                .containsEntry("sens", Status.RUNNING)
                .containsKey("look");

        clickOn(on("sens"));
        keys(KeyCode.F9, KeyCode.DOWN);
        assertThat(selected().handle()).isEqualTo("main");
        assertThat(model().debug.breakpoints.get().keySet())
                .extracting(NodeRef::id)
                .containsExactly("sens");
        keys(KeyCode.UP, KeyCode.RIGHT);
        assertThat(selected().handle()).isEqualTo("look");

        clickOn(on("main"));
        keys(KeyCode.DELETE);
        Card vacancy = card("sens").served;
        clickOn(onCanvas(vacancy.centreX(), vacancy.centreY()));
        enter("idle");
        assertThat(childrenOf("sens")).containsExactly("look", selected().handle());
    }

    @Test
    void aServiceIsWrappedAroundABranchAndDraggedWithIt() {
        openHamlet();
        clickOn(on("chas"));
        keys(KeyCode.W);
        enter("every");
        String service = selected().handle();
        assertThat(card(service).served).isSameAs(card("chas"));
        keys(KeyCode.F);

        dragTo(on("rest"), on("chas", 0.5, 0.95));
        assertThat(childrenOf("hunt")).containsExactly(service, "rest", "bite");
        dragTo(on(service), on("bite", 0.5, 0.95));
        assertThat(childrenOf("hunt")).containsExactly("rest", "bite", service);
        assertThat(childrenOf(service)).endsWith("chas");
        dragTo(on("bite"), on(service, 0.5, 0.05));
        dragTo(on("rest"), on(service, 0.5, 0.05));
        assertThat(childrenOf("hunt")).containsExactly("bite", "rest", service);
    }

    @Test
    void aTreeOfTenNodesOpensWholeAndLegibleOnASmallCanvas() {
        openHamlet();
        shrinkCanvas();
        assertThat(canvas().diagram().cards).hasSize(10);
        assertThat(canvas().camera().visible().contains(canvas().diagram().bounds))
                .isTrue();
        assertThat(canvas().camera().zoom() * TextStyle.WORDS.font().getSize()).isGreaterThan(9);
        assertThat(canvas().isOnMinimap(599)).isFalse();
    }

    @Test
    void aDeepTreeOfTenNodesIsIndentedUntilItFitsAndIsStillDraggedAndFolded() throws IOException {
        Path folder = openHamlet();
        String branch =
                "{`id`: `last`, `type`: `sequence`, `children`: [{`id`: `a`, `type`: `idle`}, {`id`: `b`, `type`: `idle`}]}";
        for (int i = 0; i < 7; i++) {
            branch = "{`id`: `t" + i + "`, `type`: `timeout`, `args`: {`seconds`: 10}, `children`: [" + branch + "]}";
        }
        Files.writeString(folder.resolve("deep.tree.json"), ("{`root`: " + branch + "}").replace('`', '"'));
        open(folder);
        show("deep.tree.json");
        shrinkCanvas();
        assertThat(canvas().camera().visible().contains(canvas().diagram().bounds))
                .isTrue();
        assertThat(canvas().camera().zoom() * TextStyle.WORDS.font().getSize()).isGreaterThan(9);

        dragTo(on("b"), on("a", 0.5, 0.05));
        assertThat(childrenOf("last")).containsExactly("b", "a");
        clickOn(onCanvas(card("t5").foldKnob().getX(), card("t5").foldKnob().getY()));
        assertThat(card("t5").hidden).isEqualTo(8);
    }

    @Test
    void theMinimapStandsBesideTheViewAndNotOverIt() {
        openHamlet();
        shrinkCanvas();
        interact(() -> canvas().zoom(3));
        interact(() -> tree().reveal(new Selectable.Node("bite")));
        settle();

        assertThat(canvas().isOnMinimap(599)).isTrue();
        assertThat(canvas().isOnMinimap(canvas().camera()
                                .toScreen(canvas().camera().visible().getMaxX(), 0)
                                .getX()
                        - 1))
                .isFalse();
        assertThat(canvas().isOnMinimap(canvas().camera()
                        .toScreen(card("bite").right(), 0)
                        .getX()))
                .isFalse();
    }

    @Test
    void theBlackboardHasTheCreaturesVariablesAndNamesCreatures() throws IOException {
        Path folder = openHamlet();
        Files.writeString(folder.resolve("creatures/zombie.creature.json"), """
            {"brain": "zombie", "attributes": {"followRange": 40, "attackDamage": 1}, "variables": {"rage": {"type": "number", "default": 7}}}""");
        open(folder);
        play(1);
        settle();

        assertThat(from(lookup("#blackboard")).lookup(".live").queryAllAs(Label.class))
                .map(Label::getText)
                .contains("7")
                .anyMatch(text -> text.matches("villager \\d+"));
        doubleClickOn(from(lookup("#blackboard")).lookup("rage").<Label>query());
        settle();
        assertThat(model().active.get()).isEqualTo("creatures/zombie.creature.json");

        show("trees/chicken.tree.json");
        assertThat(from(lookup("#blackboard")).lookup("rage").queryAll().stream()
                        .filter(label -> label.getParent().getParent() != null))
                .isEmpty();
    }
}
