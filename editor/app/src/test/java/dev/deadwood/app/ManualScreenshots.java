package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.death.DeathTimeline;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.workingcopy.Template;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the pictures in {@code docs/images} by using the editor. It is not part of the test run; CONTRIBUTING.md has the command. */
class ManualScreenshots extends EditorRobot {
    private static final Path IMAGES = Path.of(System.getProperty("deadwood.root"), "docs/images");

    @Test
    void tutorial() throws IOException {
        resize(1000, 560);
        save("tutorial-start");
        resize(1366, 768);
        clickOn("#new-project");
        clickOn("#place");
        shortcut(KeyCode.A);
        enter(home.toString());

        clickOn("#first-creature");
        enter("farmer");
        addNodes("pick point", "move to", "wait");
        restart();
        play(4);
        save("tutorial-farmer");

        shortcut(KeyCode.N);
        enter("ghoul");
        addNodes("find nearest", "move to", "attack", "wait");
        List<String> cards =
                childrenOf(tree().outline().tree().root().orElseThrow().id());
        clickOn(on(cards.get(2)));
        fill("damage", "5");
        clickOn(on(cards.get(1)));
        fill("speed", "3");
        restart();
        play(12);
        assertThat(debugFrame().log()).extracting(LifeEvent::kind).contains(LifeEvent.Kind.DEATH);
        interact(() -> model().preview.seek(5));
        fill("speed", "1");
        assertThat(node(cards.get(1)).object("args").number("speed", 0)).isEqualTo(1);
        play(3);
        save("tutorial-rewind");

        interact(() -> model().closeTab("ghoul.creature.json"));
        show("farmer.creature.json");

        clickOn(seen("#new-death"));
        enter("burial");

        DeathTimeline timeline = lookup("#death-timeline").query();
        dragTo(timeline.localToScreen(timeline.place(1, 2)), timeline.localToScreen(timeline.place(1, 1)));
        clickOn(seen("#group-spawnActor"));
        clickOn(seen("#add-spawnActor"));
        clickOn(timeline.localToScreen(timeline.place(0, 1.5)));
        save("tutorial-death");

        clickOn("File").clickOn("New spawn rule…");
        enter("arrivals");
        seen("#field-interval");
        fill("interval", "2");
        clickOn("Use it in the world");
        play(9);
        save("tutorial-spawn");
    }

    @Test
    void village() throws IOException {
        open(Template.VILLAGE);
        play(9);
        show("trees/zombie/zombieGoals.tree.json");
        interact(() -> model().closeTab("trees/zombie.tree.json"));
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT3);
        settle();
        interact(canvas()::fit);
        clickOn(on("stroll"));
        save("editor");

        show("trees/zombie/actions/melee.tree.json");
        clickOn(on("walk"));
        interact(() -> model().preview.seek(80));
        fill("speed", "1");
        play(4);
        save("debugger");
    }

    @Test
    void creature() throws IOException {
        resize(1366, 768);
        open(Template.VILLAGE);
        play(4);
        show("creatures/zombie.creature.json");
        clickOn("#field-speed");
        save("creature");
    }

    @Test
    void patrol() throws IOException {
        resize(1366, 768);
        interact(() -> settings.dark.set(false));
        open(Template.PATROL);
        play(16);
        clickOn(on("mood"));
        keys(KeyCode.ENTER);
        clickOn(on("idle"));
        save("machine");
    }

    @Test
    void horde() throws IOException {
        resize(1366, 768);
        open(Template.HORDE);
        show("spawns/grunts.spawn.json");
        play(8);
        save("spawn-rule");
    }

    @Test
    void balance() throws IOException {
        resize(1366, 768);
        open(Template.KEEP);
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT4);
        settle();
        clickOn("#sweep-scenario").clickOn(lookup(".menu-item").lookup("shrine").<Node>query());
        clickOn("#sweep-first-what");
        typeText("mending.effect:heal");
        clickOn("#sweep-first-values");
        enter("1.5..3:0.25");
        awaitBalance();
        interact(() -> model().balance.watch(3, 0));
        play(2);
        awaitBalance();
        save("balance");
    }

    private void addNodes(String... types) {
        for (String type : types) {
            keys(KeyCode.SPACE);
            enter(type);
        }
    }

    private void restart() {
        interact(() -> {
            model().preview.playing.set(false);
            model().preview.restart();
        });
    }

    private void resize(int width, int height) {
        interact(() -> {
            stage.setMaximized(false);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        settle();
    }

    private void save(String name) throws IOException {
        settle();
        WritableImage picture = WaitForAsyncUtils.waitFor(
                WaitForAsyncUtils.asyncFx(() -> stage.getScene().snapshot(null)));
        BufferedImage png =
                new BufferedImage((int) picture.getWidth(), (int) picture.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < png.getHeight(); y++) {
            for (int x = 0; x < png.getWidth(); x++) {
                png.setRGB(x, y, picture.getPixelReader().getArgb(x, y));
            }
        }
        ImageIO.write(png, "png", IMAGES.resolve(name + ".png").toFile());
    }
}
