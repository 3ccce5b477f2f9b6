package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.app.debug.TimelineView;
import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.Ghost;
import dev.deadwood.tools.run.debug.Inspection;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.world.sim.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Break, rewind, ask why, edit and replay, in the window. */
class DebuggerTest extends EditorRobot {
    @Test
    void aBiteIsBrokenAtRewoundEditedAndReplayedWithAnotherOutcome() {
        openHamlet();
        clickOn(on("bite"));
        keys(KeyCode.F9);
        interact(() -> model().preview.speed.set(Double.POSITIVE_INFINITY));
        clickOn("#play");
        while (model().preview.playing.get()) {
            settle();
        }
        interact(() -> model().preview.speed.set(1.0));
        int bitten = debugFrame().ticks();
        int biter = debugFrame().watched();
        assertThat(hits())
                .singleElement()
                .returns((long) biter, LifeEvent::entity)
                .returns(bitten, CreatureHistory::tickOf);
        assertThat(text("#why")).matches("Succeeded, with .*Target = villager \\d+.*");
        assertThat(text("#notice")).startsWith("Stopped at a breakpoint");

        clickOn("#step-back");
        assertThat(debugFrame().ticks()).isEqualTo(bitten - 1);
        assertThat(hits()).isEmpty();
        assertThat(text("#why")).isEqualTo("Not reached: Chase is running");

        TimelineView timeline = lookup("#timeline").query();
        clickOn(timeline.localToScreen(timeline.place(bitten - 30)));
        int rewound = debugFrame().ticks();
        assertThat(rewound).isBetween(bitten - 32, bitten - 28);
        clickOn(on("chas"));
        fill("speed", "0.1");
        play((bitten - rewound) / 20.0);
        assertThat(debugFrame().ticks()).isEqualTo(bitten);
        assertThat(hits()).isEmpty();
        assertThat(debugFrame().timeline().divergence()).isEqualTo(rewound + 1);
        assertThat(debugFrame().ghosts()).extracting(Ghost::id).contains(biter);
        assertThat(text("#timeline-remark")).startsWith("Differs from the old run");
        Label remark = lookup("#timeline-remark").query();
        interact(() -> remark.setMaxWidth(60));
        settle();
        assertThat(remark.getContentDisplay()).isEqualTo(ContentDisplay.GRAPHIC_ONLY);
        assertThat(remark.getTooltip().getText()).isEqualTo(remark.getText());
    }

    @Test
    void aPlayerIsSteeredAndACreatureDraggedAndBothReplay() {
        open(Template.HORDE);
        play(0.5);
        dragTo(inWorld(22, 12.7), inWorld(25, 13.7));
        assertThat(debugFrame().bodies().get(2).x()).isCloseTo(25, within(0.2));
        press(KeyCode.A);
        play(1);
        release(KeyCode.A);
        play(1);
        List<Body> played = debugFrame().bodies();
        assertThat(played.get(0).x()).isCloseTo(10, within(0.01));

        interact(() -> model().preview.seek(0));
        assertThat(debugFrame().bodies().get(0).x()).isEqualTo(14);
        play(2.5);
        assertThat(debugFrame().bodies()).isEqualTo(played);
    }

    @Test
    void aValueIsChangedInTheLivePanelAndANodeIsForced() {
        open(Template.PATROL);
        play(0.5);
        clickOn("Live");
        settle();
        doubleClickOn(from(lookup("#live")).lookup("hungry").<Label>query());
        play(0.2);
        assertThat(debugFrame().inspection().running())
                .extracting(node -> node.node().id())
                .contains("eat");

        List<Inspection.Running> running = debugFrame().inspection().running();
        Inspection.Running last = running.get(running.size() - 1);
        interact(() -> model().debug.reveal(last.node(), last.call()));
        settle();
        clickOn("#force").clickOn("Force it to fail");
        assertThat(debugFrame().forces().byCreature())
                .containsOnlyKeys(debugFrame().watched());
    }

    @Test
    void aRunIsSavedAsAScenarioWhoseFailureOpensAtItsTick() throws IOException {
        Path folder = openHamlet();
        play(2);
        clickOn("#save-run");
        enter("quiet");
        clickOn("#run-scenario");
        assertThat(text("#scenario-summary")).isEqualTo("1 passed, 0 failed");

        clickOn(seen("#field-that"));
        shortcut(KeyCode.A);
        enter("time() < 1");
        interact(() -> model().preview.seek(5));
        clickOn("#run-scenario");
        shortcut(KeyCode.S);
        assertThat(saved(folder.resolve("quiet.scenario.json")).toString()).contains("\"seconds\":2", "time() < 1");
        settle();
        clickOn(".failure");
        assertThat(debugFrame().ticks()).isEqualTo(40);
        assertThat(model().preview.scenario.get()).isEqualTo("quiet.scenario.json");
        assertThat(model().scenarios.coverage().used())
                .contains(new NodeRef("trees/zombie.tree.json", "chas"))
                .doesNotContain(new NodeRef("trees/zombie.tree.json", "bite"));
    }

    private List<LifeEvent> hits() {
        return debugFrame().log().stream()
                .filter(event -> event.kind() == LifeEvent.Kind.HIT)
                .toList();
    }

    private String text(String query) {
        settle();
        return lookup(query).queryLabeled().getText();
    }

    @Test
    void aLookAtTheWorldEditorLeavesTheRunAsItWas() {
        open(Template.PATROL);
        play(2);
        keys(KeyCode.F7);
        assertThat(debugFrame().ticks()).isZero();

        keys(KeyCode.F7);
        assertThat(debugFrame().ticks()).isEqualTo(40);
    }

    @Test
    void anOpenedSubtreeShowsOnlyTheCallThatTheBreadcrumbsName() throws IOException {
        Path folder = Files.createDirectory(home.resolve("calls"));
        Map<String, String> files = Map.of(
                "deadwood.json", "{}",
                "w.world.json", "{`creatures`: [{`creature`: `c`, `at`: [3, 3]}]}",
                "c.creature.json", "{`brain`: `top`}",
                "top.tree.json", """
                    {`root`: {`id`: `r`, `type`: `reactiveSelector`, `children`: [
                      {`id`: `a`, `type`: `subtree`, `label`: `Near`, `args`: {`tree`: `hunt`, `range`: 1}},
                      {`id`: `b`, `type`: `subtree`, `label`: `Far`, `args`: {`tree`: `hunt`, `range`: 9}}]}}""",
                "hunt.tree.json",
                        "{`blackboard`: {`range`: {`type`: `number`, `parameter`: true}}, `root`: {`id`: `go`, `type`: `idle`, `when`: `range > 5`}}");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace('`', '"'));
        }
        open(folder);
        play(0.2);
        doubleClickOn(on("a"));
        clickOn(on("go"));
        assertThat(debugFrame().whyReport().marks(tree().shownCall().orElseThrow()))
                .isEqualTo(Map.of("go", Status.FAILURE));
        assertThat(lookup("#why").queryLabeled().getText()).startsWith("Not started");

        clickOn("Call 1 of 2: Near").clickOn("Call 2 of 2: Far (running)");
        assertThat(debugFrame().whyReport().marks(tree().shownCall().orElseThrow()))
                .isEqualTo(Map.of("go", Status.RUNNING));
        assertThat(lookup("#why").queryLabeled().getText()).isEqualTo("Running");
        assertThat(tree().breadcrumbs.get()).containsExactly(new TreeModel.Caller("top.tree.json", "b"));
        assertThat(debugFrame().inspection().values())
                .extracting(value -> value.call() + "/" + value.name() + "=" + value.text())
                .containsExactlyInAnyOrder("a/range=1", "b/range=9");
    }
}
