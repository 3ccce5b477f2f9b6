package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.model.document.Selectable;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Where Space puts a node when the selected card has no room, and how nodes are found. */
class AddingNodesTest extends EditorRobot {
    private String wrapChaseInAService() {
        openHamlet();
        clickOn(on("chas"));
        keys(KeyCode.W);
        enter("every");
        return selected().handle();
    }

    private String add(String search) {
        keys(KeyCode.SPACE);
        enter(search);
        return selected().handle();
    }

    @Test
    void spaceFillsANewServiceAndThenAddsAfterIt() {
        String service = wrapChaseInAService();
        String found = add("find nearest");
        assertThat(childrenOf(childrenOf(service).get(0))).containsExactly(found);

        interact(() -> tree().reveal(new Selectable.Node(service)));
        String afterService = add("wait");
        interact(() -> tree().reveal(new Selectable.Node("chas")));
        String afterServed = add("wait");
        assertThat(childrenOf("hunt")).startsWith(service, afterServed, afterService);
    }
}
