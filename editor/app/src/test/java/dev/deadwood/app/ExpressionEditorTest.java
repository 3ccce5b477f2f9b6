package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Problem;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpressionEditorTest extends EditorRobot {
    @BeforeEach
    void selectTheBite() {
        openHamlet();
        clickOn(on("bite"));
    }

    @Test
    void eachKindOfWordHasItsColour() {
        fill("when", "distance(self, target) < 2.5 && target.alive");

        assertThat(Stream.of("function", "keyword", "number", "property").map(kind -> styled("when", "token-" + kind)))
                .containsExactly("distance", "self", "2.5", "alive");
    }

    @Test
    void theBoxGrowsWithItsLinesAndTheyAreSaved() {
        clickOn("#field-when");
        double oneLine = area().getHeight();
        typeText("target.alive &&");
        push(KeyCode.SHIFT, KeyCode.ENTER);
        typeText("self.health > 1 &&");
        push(KeyCode.SHIFT, KeyCode.ENTER);
        enter("true");

        assertThat(area().getHeight()).isGreaterThan(oneLine + 20);
        assertThat(node("bite").text("when")).isEqualTo("target.alive &&\nself.health > 1 &&\ntrue");
        assertThat(model().problems.get()).isEmpty();
    }

    @Test
    void aMistakeStaysUnderlinedAfterItIsEntered() {
        fill("when", "self.health > enemy.health");

        assertThat(underlined("when")).isEqualTo("enemy");
    }

    @Test
    void thePartUnderThePointerShowsItsValueAndFollowsTheWorld() {
        fill("when", "self.health * 2 > time()");

        pointAt("health");
        assertThat(liveValue()).isEqualTo("20");
        pointAt("*");
        assertThat(liveValue()).isEqualTo("40");
        assertThat(styled("when", "pointed")).isEqualTo("self.health * 2");
        pointAt(">");
        assertThat(liveValue()).isEqualTo("true");

        pointAt("time");
        assertThat(liveValue()).isEqualTo("0");
        play(1.05);
        assertThat(liveValue()).as("the time of the last of 21 ticks").isEqualTo("1");

        moveTo(on("bite"));
        settle();
        assertThat(lookup(".live-value").tryQuery()).isEmpty();
    }

    @Test
    void typingANameInANumbersBoxMakesItAnExpression() {
        fill("damage", "2 * self.health");
        assertThat(node("bite").object("args").text("damage")).isEqualTo("=2 * self.health");

        fill("damage", "3");
        assertThat(node("bite").object("args").get("damage")).isEqualTo(Json.of(3));
        keys(KeyCode.TAB);
        assertThat(lookup("#field-damage").<Node>query()).isInstanceOf(TextField.class);
    }

    @Test
    void anUnknownNameIsCreatedFromItsMistake() {
        fill("when", "anger > self.rage");

        clickOn("#create-name");
        enter("key");
        enter("number");
        clickOn("#create-name");
        enter("attribute");

        assertThat(model().problems.get()).noneMatch(Problem::isError);
        assertThat(tree().outline().tree().key("anger")).isPresent();
        assertThat(underlined("when")).isEmpty();
    }

    @Test
    void undoRestoresWhatEscapeTookBack() {
        clickOn("#field-when");
        typeText("1 > 2");
        keys(KeyCode.ESCAPE);
        assertThat(area().getText()).isEmpty();

        shortcut(KeyCode.Z);
        keys(KeyCode.ENTER);

        assertThat(node("bite").text("when")).isEqualTo("1 > 2");
    }

    @Test
    void enterAfterF2GoesBackToTheCanvasAndThePickerKeepsItsKeys() {
        keys(KeyCode.F2);
        enter("Bite");
        keys(KeyCode.A, KeyCode.F2);
        enter("wait");

        assertThat(node("bite").text("label")).isEqualTo("Bite");
        assertThat(selected().node().type()).isEqualTo("wait");
    }

    @Test
    void tabbingIntoAnExpressionSelectsIt() {
        fill("while", "true");
        clickOn("#field-when");

        keys(KeyCode.TAB);
        enter("1 < 2");

        assertThat(node("bite").text("while")).isEqualTo("1 < 2");
    }

    private StyleClassedTextArea area() {
        settle();
        return lookup("#field-when").query();
    }

    private void pointAt(String word) {
        int index = area().getText().indexOf(word);
        AtomicReference<Bounds> place = new AtomicReference<>();
        StyleClassedTextArea area = area();
        interact(() ->
                place.set(area.getCharacterBoundsOnScreen(index, index + 1).orElseThrow()));
        moveTo(place.get().getCenterX(), place.get().getCenterY());
    }

    private String liveValue() {
        settle();
        return lookup(".live-value").queryLabeled().getText();
    }
}
