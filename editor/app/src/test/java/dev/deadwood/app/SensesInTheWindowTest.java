package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Trying a query by dragging, and sneaking, in the real window. */
class SensesInTheWindowTest extends EditorRobot {
    @BeforeEach
    void openYard() throws IOException {
        Path folder = Files.createDirectory(home.resolve("yard"));
        Map<String, String> files = Map.of(
                "deadwood.json", "{}",
                "hero.creature.json", "{`tags`: [`player`]}",
                "rat.creature.json", "{`brain`: `rat`, `senses`: {`sightRange`: 3}}",
                "rat.tree.json", """
                {`blackboard`: {`spot`: {`type`: `point`}}, `root`: {`id`: `all`, `type`: `sequence`, `children`: [
                  {`id`: `ring`, `type`: `queryRing`, `args`: {`into`: `spot`, `range`: 2},
                   `children`: [{`id`: `far`, `type`: `testDistance`, `args`: {`best`: 9}}]},
                  {`id`: `rest`, `type`: `idle`}]}}""",
                "yard.world.json",
                        "{`creatures`: [{`creature`: `rat`, `at`: [16, 12]}, {`creature`: `hero`, `at`: [10, 12]}]}");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace('`', '"'));
        }
        open(folder);
        interact(() -> model().debug.watch(0));
        play(0.5);
    }

    @Test
    void aDragTriesTheQueryUnlessShiftIsHeld() {
        dragTo(inWorld(16, 12), inWorld(20, 12));
        assertThat(debugFrame().timeline().inputs()).isEmpty();
        assertThat(model().debug.shownQuery().orElseThrow().candidates())
                .hasSize(12)
                .allMatch(each -> each.at().x() > 17.5);

        keys(KeyCode.ESCAPE);
        assertThat(debugFrame().watchedBody().orElseThrow().x()).isEqualTo(16);

        press(KeyCode.SHIFT);
        dragTo(inWorld(16, 12), inWorld(20, 12));
        release(KeyCode.SHIFT);
        assertThat(debugFrame().timeline().inputs()).hasSize(1);
        assertThat(debugFrame().trial()).isEmpty();
    }

    @Test
    void thePlayerSneaksWhileShiftIsHeld() {
        clickOn(inWorld(18, 15));
        press(KeyCode.A).press(KeyCode.SHIFT);
        play(1);
        assertThat(debugFrame().bodies().get(1).x()).isCloseTo(8.4, within(1e-6));
        release(KeyCode.SHIFT);
        play(1);
        release(KeyCode.A);
        assertThat(debugFrame().bodies().get(1).x()).isCloseTo(4.4, within(1e-6));
    }
}
