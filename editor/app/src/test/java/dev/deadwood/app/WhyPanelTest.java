package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.debug.TimelineView;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.DebugFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.RangeSlider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Why?, History, Live and the timeline's range, in the window. */
class WhyPanelTest extends EditorRobot {
    @BeforeEach
    void openAHunterThatLooksEveryTwoSeconds() throws IOException {
        Path folder = Files.createDirectory(home.resolve("why"));
        Map<String, String> files = Map.of(
                "deadwood.json", "{}",
                "w.world.json",
                        "{`tiles`: [`.....#......`, `.....#......`], `creatures`: [{`creature`: `hunter`, `at`: [1, 1]}, {`creature`: `prey`, `at`: [11, 1], `label`: `Ann`}]}",
                "hunter.creature.json", "{`brain`: `hunt`}",
                "prey.creature.json", "{}",
                "hunt.tree.json", """
                {`blackboard`: {`target`: {`type`: `entity`}}, `root`: {`id`: `e`, `type`: `every`, `args`: {`seconds`: 2}, `children`: [
                  {`id`: `s`, `type`: `sequence`, `children`: [
                    {`id`: `step`, `type`: `playSound`, `args`: {`sound`: `grass_step`}},
                    {`id`: `howl`, `type`: `playSound`, `args`: {`sound`: `howl`}},
                    {`id`: `find`, `type`: `findNearest`, `args`: {`into`: `target`}}]},
                  {`id`: `w`, `type`: `wait`, `args`: {`seconds`: 60}}]}}""");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue().replace('`', '"'));
        }
        open(folder);
        play(3);
    }

    private String text(String query) {
        settle();
        return lookup(query).queryLabeled().getText();
    }

    private List<String> history() {
        DebugFrame frame = debugFrame();
        return lookup("#history").<CreatureHistory.Line>queryListView().getItems().stream()
                .map(line -> DebugTexts.of(line.text(), frame).replace('\u00a0', ' '))
                .distinct()
                .toList();
    }

    @Test
    void theLastAttemptIsGivenAndItsLinkGoesToThatTick() {
        clickOn(on("find"));
        assertThat(text("#why")).isEqualTo("Not reached. The service runs again in 1.05 s");
        assertThat(text("#why-last")).endsWith("Ann at 10 m was rejected: not visible, behind a wall");

        clickOn("#why-link");
        assertThat(debugFrame().ticks()).isEqualTo(41);
        assertThat(text("#why")).endsWith("Ann at 10 m was rejected: not visible, behind a wall");
    }

    @Test
    void historyStartsWithoutFootstepsAndIsFilteredByTopicAndText() {
        clickOn("History");
        assertThat(history()).containsExactlyInAnyOrder("spawns", "Wait 60 s", "plays the sound howl");

        clickOn("#history-topics").clickOn("Footsteps and noises").clickOn("Behaviour");
        keys(KeyCode.ESCAPE);
        assertThat(history()).containsExactlyInAnyOrder("spawns", "plays the sound grass_step", "plays the sound howl");

        clickOn("#history-search");
        typeText("HOWL");
        assertThat(history()).containsExactly("plays the sound howl");
    }

    @Test
    void aKeyIsGivenACreatureByItsName() {
        clickOn("Live");
        settle();
        doubleClickOn(from(lookup("#live")).lookup("target").<Label>query());
        enter("ann");
        assertThat(debugFrame().inspection().aims()).containsEntry("target", 1);
        assertThat(from(lookup("#live")).lookup(".label").queryAllAs(Label.class))
                .map(Label::getText)
                .contains("hunter 0", "Ann", "Wait 60\u00a0s");
    }

    @Test
    void theSliderChoosesThePartOfTheRunThatTheTimelineShows() {
        settle();
        TimelineView timeline = lookup("#timeline").query();
        RangeSlider range = lookup("#timeline-range").query();
        double before = timeline.place(60).getX();

        Point2D thumb = point(range.lookup(".high-thumb")).query();
        dragTo(thumb, thumb.subtract(range.getWidth() * 0.75, 0));

        assertThat(timeline.place(60).getX()).isGreaterThan(3 * before);
        assertThat(debugFrame().ticks()).isEqualTo(60);
    }

    @Test
    void aSelectedTransitionIsAnsweredAndCannotBeForced() throws IOException {
        Files.writeString(home.resolve("why/hunt.tree.json"), """
            {`root`: {`id`: `m`, `type`: `stateMachine`, `children`: [
              {`id`: `a`, `type`: `state`, `label`: `Idle`, `transitions`: [{`to`: `b`, `after`: 2}], `children`: [{`id`: `a1`, `type`: `idle`}]},
              {`id`: `b`, `type`: `state`, `label`: `Nap`, `children`: [{`id`: `b1`, `type`: `idle`}]}]}}""".replace('`', '"'));
        open(home.resolve("why"));
        interact(() -> tree().select(List.of(new Selectable.Transition("a", 0))));
        assertThat(text("#why")).isEqualTo("Nothing has run yet: press F5");
        assertThat(lookup("#force").query().isVisible()).isFalse();

        play(3);
        assertThat(text("#why-last")).isEqualTo("Taken");
        clickOn("History");
        assertThat(history()).containsExactly("spawns", "Idle", "Nap › Idle");
    }

    @Test
    void aCreatureThatIsNoPartOfTheRunGivesWayToOneThatIs() {
        clickOn(on("find"));
        interact(() -> model().debug.watch(99));
        assertThat(text("#why")).isEqualTo("Click a creature in the world.");

        fill("range", "15");
        assertThat(debugFrame().watched()).isZero();
    }
}
