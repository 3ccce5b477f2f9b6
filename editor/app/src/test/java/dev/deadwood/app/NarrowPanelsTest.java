package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;

/** What the bars and lists give up first when they are short of room. */
class NarrowPanelsTest extends EditorRobot {
    @Test
    void aProblemsMessageComesBeforeItsPlaceAndTheWorldListFitsItsBar() throws IOException {
        Path folder = openHamlet();
        Files.writeString(folder.resolve("bad.tree.json"), "{\"root\": {\"id\": \"a\", \"type\": \"sequence\"}}");
        Files.writeString(folder.resolve("second.world.json"), "{}");
        open(folder);
        clickOn(lookup((Node node) -> node instanceof Label label
                        && label.getText() != null
                        && label.getText().startsWith("Problems ("))
                .<Label>query());
        ListView<?> problems = lookup("#problems").queryListView();
        interact(() -> problems.setMaxWidth(280));
        settle();

        Label message = from(problems)
                .lookup((Node node) ->
                        node instanceof Label label && label.getText().contains("no children"))
                .query();
        assertThat(message.getWidth()).isGreaterThanOrEqualTo(message.prefWidth(-1));
        assertThat(lookup("#worlds").query().getBoundsInParent().getHeight()).isLessThan(30);
    }
}
