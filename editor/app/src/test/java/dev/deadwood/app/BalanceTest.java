package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.tools.analysis.statistics.PairedDifference;
import dev.deadwood.tools.run.sweep.Comparison;
import dev.deadwood.tools.run.sweep.SweepResults;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a game of dice, in which a player wins as often as its skill says. */
class BalanceTest extends EditorRobot {
    @BeforeEach
    void openTheDice() {
        openCopyOf(Path.of(System.getProperty("deadwood.root"), "editor/tools/src/test/resources/dice"));
    }

    @Test
    void aRightClickOnANumberSweepsItAndAClickOnTheChartWatchesThatRun() {
        show("player.creature.json");
        Node field = seen("#field-skill");
        Point2D at = field.localToScreen(5, 5);
        // With no display, a right-click makes no such event.
        interact(() -> field.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 5, 5, at.getX(), at.getY(), false, null)));
        clickOn(lookup(".menu-item").lookup("Sweep").<Node>query());
        awaitBalance();

        SweepResults results = model().balance.results.get().orElseThrow();
        assertThat(results.runsDone()).isEqualTo(1000);
        assertThat(results.summary(4, 0).mean())
                .isGreaterThan(results.summary(0, 0).mean());
        assertThat(model().balance.mapping.result.get().orElseThrow().kinds()).containsExactly("player");

        fill("#sweep-second-what", "#sweep-second-values", "bonus", "0,0.25");
        Region heat = lookup("#heat-map").query();
        clickOn(heat.localToScreen(70, heat.getHeight() - 50));
        settle();

        assertThat(model().balance.selected.get()).isZero();
        assertThat(lookup(node -> node instanceof Labeled label
                                && String.valueOf(label.getText()).contains("bonus = 0"))
                        .queryAll())
                .isNotEmpty();
        assertThat(model().workingCopy().nextUndo()).isEmpty();
    }

    @Test
    void aMistakeIsExplainedAboveTheChart() {
        showPage("Sweep");

        fill("#sweep-first-what", "#sweep-first-values", "player.skil", "1..2");

        assertThat(lookup("#sweep-trouble").queryLabeled().getText()).contains("Did you mean");
    }

    @Test
    void aValueThatIsFoundIsOneUndoStepAndItsEffectIsShown() {
        showPage("Find the value");
        clickOn("#find-target");
        typeText("80%");
        fill("#find-searched-what", "#find-searched-values", "player.skill", "0..1");
        clickOn("#find-apply");
        assertThat(attribute("player", "skill")).isCloseTo(0.8, within(0.06));

        showPage("What changed");
        clickOn("#changes-start");
        awaitBalance();
        assertThat(lookup("#changes").<Comparison.Line>queryTableView().getItems())
                .extracting(line -> line.difference().verdict())
                .containsExactly(PairedDifference.Verdict.HIGHER, PairedDifference.Verdict.IDENTICAL);

        interact(model()::undo);
        assertThat(attribute("player", "skill")).isEqualTo(0.5);
    }

    @Test
    void theTableGreysWhatIsInheritedAndAPasteIsOneUndoStep() {
        showPage("Creatures");
        assertThat(lookup("#creatures .inherited").queryAllAs(Labeled.class))
                .extracting(Labeled::getText)
                .containsExactly("20");

        clickOn("#creatures .inherited");
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "5\n7,5\n")));
        shortcut(KeyCode.V);
        assertThat(List.of(attribute("novice", "maxHealth"), attribute("player", "maxHealth")))
                .containsExactly(5.0, 7.5);

        shortcut(KeyCode.Z);
        assertThat(attribute("novice", "maxHealth")).isNaN();
        assertThat(attribute("player", "maxHealth")).isEqualTo(20);
    }

    private void showPage(String title) {
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DIGIT4);
        settle();
        clickOn(lookup("#balance .tab").lookup(title).<Node>query());
        settle();
    }

    private void fill(String whatBox, String valuesBox, String what, String values) {
        clickOn(whatBox);
        typeText(what);
        clickOn(valuesBox);
        enter(values);
        awaitBalance();
    }

    private double attribute(String creature, String name) {
        return model().project
                .get()
                .file(creature + ".creature.json")
                .orElseThrow()
                .json()
                .object("attributes")
                .number(name, Double.NaN);
    }
}
