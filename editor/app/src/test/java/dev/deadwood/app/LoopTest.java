package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.world.sim.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The whole loop: edit, watch, save. */
class LoopTest extends EditorRobot {
    @Test
    void anArgumentTypedInTheInspectorChangesTheWorldAndIsSaved() throws IOException {
        Path folder = openHamlet();
        play(1);
        double usual = debugFrame().bodies().get(0).walked();

        clickOn(on("chas"));
        fill("speed", "0,25");
        play(1);

        assertThat(usual).isCloseTo(2.3, within(0.05));
        assertThat(debugFrame().ticks()).isEqualTo(40);
        assertThat(debugFrame().bodies().get(0).walked() - usual).isCloseTo(0.25, within(0.01));
        List<String> before = Files.readAllLines(folder.resolve("trees/zombie.tree.json"));
        shortcut(KeyCode.S);
        List<String> changed = new ArrayList<>(Files.readAllLines(folder.resolve("trees/zombie.tree.json")));
        before.forEach(changed::remove);
        assertThat(changed).map(String::strip).containsExactly("\"speed\": 0.25,");
    }

    @Test
    void deletingANodeChangesTheWorldAndAnInvalidDraftLeavesTheLastGoodVersionRunning() {
        openHamlet();

        clickOn(on("bite"));
        keys(KeyCode.DELETE, KeyCode.SPACE);
        enter("sequence");
        play(20);

        assertThat(debugFrame().ticks()).isEqualTo(400);
        assertThat(debugFrame().log()).extracting(LifeEvent::kind).doesNotContain(LifeEvent.Kind.HIT);
        assertThat(lookup("#preview-banner").queryLabeled().getText()).startsWith("Running the last good version");

        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        play(20);

        assertThat(debugFrame().log()).extracting(LifeEvent::kind).contains(LifeEvent.Kind.HIT);
    }

    @Test
    void clickingACreatureOpensItsBrainAndLightsItsRunningPath() {
        openHamlet();
        play(0.5);
        Body villager = debugFrame().bodies().get(7);

        clickOn(inWorld(villager.x(), villager.y() - 0.5));

        assertThat(debugFrame().watched()).isEqualTo(7);
        assertThat(tree().name()).isEqualTo("villager");
        assertThat(debugFrame().whyReport().marks(tree().shownCall().orElseThrow()))
                .containsEntry("goal", Status.RUNNING)
                .containsEntry("work", Status.RUNNING)
                .doesNotContainKey("dash");
    }

    @Test
    void aPatrollingMonsterIsBuiltFromNothingWithMouseAndKeyboard() {
        clickOn("#new-project");
        clickOn("#place");
        shortcut(KeyCode.A);
        enter(home.toString());
        clickOn("#first-creature");
        enter("守卫");

        keys(KeyCode.K);
        typeText("route");
        clickOn("#kind").clickOn("list<point>").clickOn("OK").clickOn("#field-parameter");
        shortcut(KeyCode.DIGIT1);
        keys(KeyCode.K);
        enter("下一个");

        keys(KeyCode.SPACE);
        enter("state machine");
        keys(KeyCode.ENTER, KeyCode.TAB);
        enter("Idle");
        keys(KeyCode.ESCAPE);
        String idle = selected().handle();
        dragTo(on(idle, 1, 0.5), on(idle, 3.5, 0.5));
        String patrol = selected().handle();
        fill("label", "Patrol");
        dragTo(on(patrol), on(patrol).add(0, 60));

        doubleClickOn(on(patrol));
        keys(KeyCode.SPACE);
        enter("move to");
        fill("to", "route[下一个]");
        fill("within", "0.1");
        keys(KeyCode.ESCAPE, KeyCode.O);
        enter("set");
        fill("key", "下一个");
        fill("value", "(下一个 + 1) % size(route)");
        keys(KeyCode.ESCAPE, KeyCode.ESCAPE);
        dragTo(on(patrol, 1, 0.5), on(idle));

        clickOn("#arrange").clickOn(inWorld(15.5, 11)).clickOn("#route-route");
        List<Point2D> route = List.of(new Point2D(20, 12), new Point2D(20, 18), new Point2D(10, 18));
        route.forEach(point -> clickOn(inWorld(point.getX(), point.getY())));
        shortcut(KeyCode.S);

        open(home.resolve("my-creatures"));
        assertThat(model().problems.get()).isEmpty();
        List<Integer> stops = new ArrayList<>();
        play(2);
        for (int i = 0; i < 60; i++) {
            play(0.5);
            DebugFrame now = model().preview.debugFrame.get();
            Point2D at =
                    new Point2D(now.bodies().get(1).x(), now.bodies().get(1).y());
            IntStream.range(0, 3)
                    .filter(stop -> route.get(stop).distance(at) < 0.3
                            && (stops.isEmpty() || stops.get(stops.size() - 1) != stop))
                    .forEach(stops::add);
        }
        assertThat(stops).startsWith(0, 1, 2, 0);
    }
}
