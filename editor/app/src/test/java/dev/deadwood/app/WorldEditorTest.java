package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.preview.WorldView;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.terrain.Tile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class WorldEditorTest extends EditorRobot {
    private static final String WORLD = "worlds/beach.world.json";

    @Test
    void aWorldIsPaintedFurnishedUndoneAndSaved() throws IOException {
        Path folder = open(Template.VILLAGE);
        interact(() -> model().preview.world.set(WORLD));
        clickOn("#arrange");
        fill("hour", "3");
        tool("Wooden wall", "wood");
        dragTo(inWorld(16.5, 3.5), inWorld(20.5, 3.5));
        tool("Door", "door");
        clickOn(inWorld(18.5, 3.5));
        tool("carrot", "carrot");
        clickOn(inWorld(18.5, 11.5));
        tool("settlers", "settlers");
        dragTo(inWorld(1, 8), inWorld(5, 9));
        tool("chicken", "chicken");
        clickOn(inWorld(25.5, 9.5));
        fill("label", "hen");
        tool("Lamp", "lamp");
        clickOn(inWorld(2.5, 12.5));
        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);

        Json.Obj json = saved(folder.resolve(WORLD));
        assertThat(json.texts("tiles").get(3).substring(16, 21)).isEqualTo("wwdww");
        assertThat(json.toString())
                .contains(
                        "\"hour\":3",
                        "{\"at\":[18.5,11.5],\"item\":\"carrot\"}",
                        "{\"area\":{\"from\":[1,8],\"to\":[5,9]},\"rule\":\"settlers\"}",
                        "{\"at\":[25.5,9.5],\"creature\":\"chicken\",\"label\":\"hen\"}");
        clickOn("#arrange");
        WorldFrame scene = debugFrame().scene();
        assertThat(List.of(scene.map().at(18, 3).kind(), scene.map().isOpenAt(2.5, 12.5), scene.hour()))
                .containsExactly(Tile.Kind.DOOR, true, 3.0);
        assertThat(model().problems.get()).isEmpty();
    }

    @Test
    void theOverlaysKnowAZombiesRangeTargetAndWay() {
        open(Template.VILLAGE);
        play(2);
        Stream.of(PreviewModel.Overlay.values())
                .forEach(overlay -> interact(() -> model().preview.toggle(overlay)));
        Inspection zombie = debugFrame().inspection();
        assertThat(zombie.ranges()).containsValue(35.0);
        assertThat(zombie.aims()).containsKey("target");
        assertThat(zombie.route()).hasSizeGreaterThan(1);
        assertThat(lookup("#world")
                        .queryAs(WorldView.class)
                        .camera()
                        .visible()
                        .contains(
                                debugFrame().watchedBody().orElseThrow().x(),
                                debugFrame().watchedBody().orElseThrow().y()))
                .isTrue();
    }

    private void tool(String search, String name) {
        clickOn("#world-filter");
        shortcut(KeyCode.A);
        typeText(search);
        clickOn("#tool-" + name);
    }
}
