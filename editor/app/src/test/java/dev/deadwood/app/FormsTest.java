package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.app.model.TreeModel;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.Positions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FormsTest extends EditorRobot {
    private Path folder;

    @BeforeEach
    void openTheZombie() {
        folder = openHamlet();
    }

    @Test
    void anExpressionIsCompletedAndMarkedAsItIsTyped() {
        clickOn(on("bite")).clickOn("#field-when");

        typeText("tar");
        keys(KeyCode.TAB);
        typeText(".helth > 1");
        assertThat(underlined("when")).isEqualTo("helth");
        assertThat(node("bite").get("when")).isNull();

        shortcut(KeyCode.A);
        typeText("target.hea");
        keys(KeyCode.TAB);
        enter(" > 1");
        assertThat(node("bite").text("when")).isEqualTo("target.health > 1");
        assertThat(underlined("when")).isEmpty();
    }

    @Test
    void aValueOutOfRangeIsRefusedAndOneThatIsSetCanBeReset() {
        clickOn(on("chas"));

        fill("speed", "-4");
        assertThat(from(lookup("#inspector").queryParent())
                        .lookup("This must be a number from 0 to 100.")
                        .tryQuery())
                .isPresent();
        assertThat(model().workingCopy().unsaved()).isEmpty();

        keys(KeyCode.ESCAPE);
        shortcut(KeyCode.R);
        assertThat(node("chas").object("args").get("speed")).isNull();
    }

    @Test
    void whatIsBeingTypedGoesToItsOwnNodeAndIsSaved() throws IOException {
        clickOn(on("rest")).clickOn("#field-label");
        typeText("喘气");
        clickOn(on("bite")).clickOn("#field-label");
        typeText("Bite");
        shortcut(KeyCode.S);

        Outline saved = new Outline(saved(folder.resolve("trees/zombie.tree.json")));
        assertThat(List.of(saved.get("rest").name(), saved.get("bite").name())).containsExactly("喘气", "Bite");
    }

    @Test
    void clickingAKeyOrAnotherTabEntersWhatIsBeingTyped() {
        interact(() -> model().tabs.add("trees/wander.tree.json"));
        TreeModel zombie = tree();
        clickOn(on("rest")).clickOn("#field-label");
        typeText("One");
        clickOn(from(lookup("#blackboard").queryParent()).lookup("target").queryLabeled());
        clickOn(on("bite")).clickOn("#field-label");
        typeText("Two");
        clickOn(from(lookup(".tab-header-area").queryAll()).lookup("wander").queryLabeled());

        assertThat(tree().name()).isEqualTo("wander");
        assertThat(Stream.of("rest", "bite").map(id -> zombie.outline().get(id).name()))
                .containsExactly("One", "Two");
    }

    @Test
    void aFieldThatIsReplacedAsItIsClickedStillTakesTheTyping() {
        clickOn(on("rest"));
        keys(KeyCode.A);
        enter("set");
        clickOn("#field-key");
        typeText("bites");

        clickOn("#field-value");
        enter("bites + 1");

        assertThat(selected().node().args()).hasToString("{\"key\":\"bites\",\"value\":\"=bites + 1\"}");
    }

    @Test
    void aFieldSwitchesBetweenAValueAndAnExpression() {
        clickOn(on("find")).clickOn("#field-mustSee");
        assertThat(node("find").object("args").get("mustSee")).isEqualTo(Json.of(false));

        shortcut(KeyCode.E);
        shortcut(KeyCode.A);
        enter("self.health > 5");
        assertThat(node("find").object("args").text("mustSee")).isEqualTo("=self.health > 5");

        shortcut(KeyCode.E);
        assertThat(node("find").object("args").get("mustSee")).isEqualTo(Json.of(true));
        assertThat(lookup("#field-mustSee").queryAs(CheckBox.class).isSelected())
                .isTrue();
    }

    @Test
    void aTreeThatNobodyRunsCanBeTriedInTheWorld() {
        shortcut(KeyCode.T);
        enter("spare");

        clickOn("Try it in the world");
        play(0.5);

        assertThat(debugFrame().watchedBody().orElseThrow().creature().brain()).isEqualTo("spare");
    }

    @Test
    void aProblemInTheListJumpsToItsNode() {
        clickOn(on("bite"));
        fill("damage", "oops");
        shortcut(KeyCode.W);

        shortcut(KeyCode.DIGIT3);
        keys(KeyCode.ENTER);

        assertThat(selected().handle()).isEqualTo("bite");
    }

    @Test
    void aKeyIsRenamedFromTheBlackboardAndFoundBySearch() {
        clickOn(from(lookup("#blackboard").queryParent()).lookup("target").queryLabeled());
        keys(KeyCode.F2);
        enter("猎物");
        assertThat(node("hunt").text("while")).isEqualTo("猎物.alive");

        shortcut(KeyCode.F);
        enter("refuge");
        keys(KeyCode.ENTER);
        assertThat(tree().name()).isEqualTo("villager");
    }

    @Test
    void aCreaturesFormChangesTheWorld() {
        shortcut(KeyCode.P);
        enter("creatures/zombie");
        seen("#field-followRange");
        fill("followRange", "0");
        play(20);

        assertThat(debugFrame().log()).extracting(LifeEvent::kind).containsOnly(LifeEvent.Kind.SPAWN);
    }

    @Test
    void aGamesNodeIsDeclaredInAFormAndRunsAsItsStandIn() {
        shortcut(KeyCode.K);
        enter("new game decl");
        enter("game");
        clickOn("#add-nodes");
        enter("howl");
        keys(KeyCode.TAB, KeyCode.DOWN);
        shortcut(KeyCode.W);
        clickOn(on("chas"));
        push(KeyCode.SHIFT, KeyCode.A);
        enter("howl");
        fill("seconds", "3");

        play(2.5);
        assertThat(debugFrame().standIns()).containsExactly("howl");
        play(2);
        assertThat(debugFrame().standIns()).isEmpty();
    }

    @Test
    void aCreatureIsPlacedMovedAndSavedWithTheWorld() throws IOException {
        clickOn("#arrange").clickOn("#tool-chicken").clickOn(inWorld(16, 5));
        dragTo(inWorld(16, 5), inWorld(16, 20));
        shortcut(KeyCode.S);

        Json.Obj placed =
                saved(folder.resolve("village.world.json")).objects("creatures").get(16);
        assertThat(placed.text("creature")).isEqualTo("chicken");
        assertThat(Positions.read(placed.get("at")).orElseThrow().y()).isCloseTo(20, within(0.3));
    }

    @Test
    void switchingLanguageKeepsTheUnsavedWorkAndItsHistory() {
        clickOn(on("rest"));
        keys(KeyCode.DELETE);
        shortcut(KeyCode.K);
        enter("中文");

        assertThat(lookup("黑板").tryQuery()).isPresent();
        assertThat(childrenOf("hunt")).hasSize(2);
        shortcut(KeyCode.Z);
        assertThat(childrenOf("hunt")).hasSize(3);
    }
}
