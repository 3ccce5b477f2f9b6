package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.art.Portrait;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.preview.WorldView;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.world.sim.Body;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class OwnArtTest extends EditorRobot {
    private static final int FIRST = 0xffff00ff;
    private static final int SECOND = 0xff00ffff;

    @Test
    void aDroppedPictureIsDrawnAndFollowsItsFile() throws IOException {
        Path folder = open(Template.PATROL);
        Path dropped = stripes(home.resolve("ogre.png"), FIRST);

        interact(() -> model().assets.usePicture("monster.creature.json", dropped));
        assertThat(coloursOf("#world")).contains(FIRST);

        stripes(folder.resolve("art/ogre.png"), SECOND);
        interact(window.openProject::reloadFromDisk);
        assertThat(coloursOf("#world")).contains(SECOND).doesNotContain(FIRST);

        Files.delete(folder.resolve("art/ogre.png"));
        interact(window.openProject::reloadFromDisk);
        assertThat(coloursOf("#world")).doesNotContain(SECOND);
        assertThat(model().problems.get()).singleElement().asString().contains("There is no file art/ogre.png.");

        interact(model()::undo);
        assertThat(model().problems.get()).isEmpty();
    }

    @Test
    void thePortraitFollowsEditsAndKeepsPixelsCrisp() throws IOException {
        open(Template.PATROL);
        Stage[] beside = new Stage[1];
        interact(() -> {
            beside[0] = new Stage();
            Portrait portrait = new Portrait(model(), new SimpleStringProperty("monster.creature.json"));
            portrait.getStyleClass().add("beside");
            beside[0].setScene(new Scene(portrait, 240, 320));
            beside[0].show();
        });
        assertThat(lookup(".beside #portrait-caption").queryLabeled().getText()).startsWith("Drop a PNG");

        Path dropped = stripes(home.resolve("ogre_8x8.png"), FIRST);
        interact(() -> model().assets.usePicture("monster.creature.json", dropped));
        assertThat(lookup(".beside #portrait-caption").queryLabeled().getText())
                .isEqualTo("art/ogre_8x8.png: 4 frames of 8 × 8");
        assertThat(coloursOf(".beside .portrait-canvas")).containsOnly(FIRST, 0xffffffff);

        clickOn(".beside #portrait-sheet");
        assertThat(coloursOf(".beside .portrait-canvas")).contains(FIRST).hasSizeGreaterThan(2);
        interact(beside[0]::close);
    }

    @Test
    void theCloseUpOfADeathDrawsThePicture() throws IOException {
        open(Template.HORDE);
        Path dropped = stripes(home.resolve("bomber.png"), FIRST);
        interact(() -> model().assets.usePicture("creatures/bomber.creature.json", dropped));

        show("deaths/bomber.death.json");
        interact(() -> model().death.holdAt(-0.3));

        assertThat(coloursOf("#close-up")).contains(FIRST);
    }

    @Test
    void mutingIsRemembered() {
        Path folder = open(Template.PATROL);

        clickOn("#mute");
        open(folder);

        assertThat(new Settings(home.resolve("settings")).isOn("muted", false)).isTrue();
        assertThat(lookup("#mute").queryAs(ToggleButton.class).isSelected()).isTrue();
    }

    @Test
    void theWorldFillsItsPaneUntilAllOfItIsAskedFor() {
        open(Template.PATROL);
        WorldView view = lookup("#world").queryAs(WorldView.class);
        Rectangle2D map = new Rectangle2D(0, 0, 24, 22);
        Rectangle2D roomy = new Rectangle2D(-0.01, -0.01, 24.02, 22.02);
        assertThat(roomy.contains(view.camera().visible())).isTrue();

        for (Body body : debugFrame().bodies()) {
            interact(() -> model().preview.tell(debugger -> debugger.watch(body.id())));
            settle();
            assertThat(view.camera().visible().contains(body.x(), body.y())).isTrue();
            assertThat(roomy.contains(view.camera().visible())).isTrue();
        }

        interact(view::fit);
        settle();
        assertThat(view.camera().visible().contains(map)).isTrue();
    }

    /** Columns of a colour and of white, which turn to other colours if they are blended. */
    private static Path stripes(Path file, int colour) throws IOException {
        BufferedImage image = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 256; i++) {
            image.setRGB(i % 16, i / 16, i % 4 < 2 ? colour : 0xffffffff);
        }
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    private Set<Integer> coloursOf(String query) {
        settle();
        Set<Integer> colours = new HashSet<>();
        interact(() -> {
            WritableImage image = lookup(query).query().snapshot(null, null);
            int width = (int) image.getWidth();
            for (int i = 0; i < width * (int) image.getHeight(); i++) {
                colours.add(image.getPixelReader().getArgb(i % width, i / width));
            }
        });
        return colours;
    }
}
