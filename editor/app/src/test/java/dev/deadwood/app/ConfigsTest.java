package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.app.death.DeathTimeline;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.death.CloseUp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The editors of deaths, spawn rules and loot tables. */
class ConfigsTest extends EditorRobot {
    private static final String CORPSE = "deaths/corpse.death.json";
    private static final String GRUNTS = "spawns/grunts.spawn.json";

    @Test
    void aDeathEditedInItsFormAndOnItsTimelineIsSavedAndSeen() throws IOException {
        Path folder = open(Template.HORDE);
        show(CORPSE);
        DeathTimeline timeline = lookup("#death-timeline").query();
        dragTo(timeline.localToScreen(timeline.place(1, 2.5)), timeline.localToScreen(timeline.place(1, 1)));
        fill("despawnDelay", "2");
        shortcut(KeyCode.S);
        assertThat(saved(folder.resolve(CORPSE)))
                .returns(1.0, json -> json.number("fadeOutDelay", 0))
                .returns(2.0, json -> json.number("despawnDelay", 0));
        CloseUp closeUp = model().death.closeUp.get().orElseThrow();
        assertThat(closeUp.frames()
                        .get(closeUp.frameAt(1.5))
                        .body(closeUp.victim())
                        .orElseThrow()
                        .opacity())
                .isEqualTo(0.5);
        play(20);
        List<LifeEvent> grunts = debugFrame().log().stream()
                .filter(event -> event.creature().equals("grunt"))
                .toList();
        LifeEvent death = grunts.stream()
                .filter(event -> event.kind() == LifeEvent.Kind.DEATH)
                .findFirst()
                .orElseThrow();
        assertThat(grunts)
                .filteredOn(event -> event.kind() == LifeEvent.Kind.REMOVE && event.entity() == death.entity())
                .extracting(LifeEvent::tick)
                .containsExactly(death.tick() + 40);
    }

    @Test
    void aFieldThatDoesNotApplyIsDisabledAndSaysWhy() {
        open(Template.HORDE);
        show(CORPSE);
        assertThat(lookup("#field-animLength").query().isDisabled()).isFalse();
        interact(((CheckBox) seen("#field-canPlayAnim"))::fire);
        settle();
        assertThat(lookup("#field-animLength").query().isDisabled()).isTrue();
        assertThat(lookup("No animation plays.").match(Label.class::isInstance).queryAll())
                .hasSize(2);
    }

    @Test
    void aRowAddedToATableShowsInTheCloseUpUnlessItIsASuicide() throws IOException {
        Path folder = open(Template.HORDE);
        show(CORPSE);
        clickOn(seen("#group-playSound"));
        clickOn(seen("#add-playSound"));

        clickOn(seen("#cell-playSound-0-asset"));
        shortcut(KeyCode.A);
        enter("gong");

        shortcut(KeyCode.S);
        assertThat(saved(folder.resolve(CORPSE)).list("playSound"))
                .map(Json::toString)
                .containsExactly("{\"asset\":\"gong\"}");
        assertThat(propsInCloseUp()).contains("gong");
        clickOn("#cause-1");
        assertThat(propsInCloseUp()).isEmpty();
    }

    @Test
    void aSpawnRuleEditedInItsFormAndOnTheWorldIsSavedAndSeen() throws IOException {
        Path folder = open(Template.HORDE);
        show(GRUNTS);
        fill("cap", "3");
        clickOn("#draw-area");
        dragTo(inWorld(30, 2), inWorld(34, 6));
        shortcut(KeyCode.S);
        assertThat(saved(folder.resolve(GRUNTS)).toString())
                .contains("\"area\":{\"from\":[30,2],\"to\":[34,6]}", "\"cap\":3");
        play(5.5);
        assertThat(debugFrame().log())
                .filteredOn(event ->
                        event.kind() == LifeEvent.Kind.SPAWN && event.creature().equals("grunt"))
                .hasSize(3)
                .allMatch(event -> event.details().number("x", 0) >= 30);
    }

    @Test
    void theOddsFollowTheDifficultyAndTheOnSpawnTree() {
        open(Template.HORDE);
        show(GRUNTS);
        assertThat(champions()).isCloseTo(0.1, within(0.012));
        clickOn("#difficulty-2");
        assertThat(champions()).isCloseTo(0.15, within(0.015));
        clickOn("#open-onSpawn");
        clickOn(on("rank"));
        fill("value", "chance(0.5)");
        show(GRUNTS);
        assertThat(champions()).isCloseTo(0.5, within(0.02));
        assertThat(from(lookup("#charts")).lookup(".percent").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().matches("(49|50)\\.\\d%"));
    }

    @Test
    void aNewReactionIsMadeFromItsFieldWithWhatItIsTold() {
        open(Template.HORDE);
        show("creatures/bat.creature.json");
        clickOn(seen("#group-reactions"));
        clickOn(seen("#new-hurt"));
        enter("flinch");
        assertThat(tree().outline().tree().keys())
                .extracting(Tree.Key::name)
                .containsExactly("cause", "damage", "other");
        assertThat(model().project.get().creature("bat").orElseThrow().reactions())
                .containsEntry(Trigger.HURT, "flinch");
        assertThat(model().problems.get()).isEmpty();
    }

    private double champions() {
        settle();
        return model().odds.result.get().orElseThrow().report().charts().stream()
                .flatMap(chart -> chart.bars().stream())
                .filter(bar -> bar.label().equals("champion"))
                .findFirst()
                .orElseThrow()
                .share();
    }

    private Set<String> propsInCloseUp() {
        settle();
        return model().death.closeUp.get().orElseThrow().frames().stream()
                .flatMap(frame -> frame.props().stream())
                .map(Prop::what)
                .collect(Collectors.toSet());
    }

    @Test
    void aPausedWindowLeavesNoPanelWaitingForLayout() {
        open(Template.HORDE);
        show(CORPSE);

        assertThat(lookup(".split-pane").queryAllAs(Parent.class)).isNotEmpty().noneMatch(Parent::isNeedsLayout);
    }

    @Test
    void aNewCreatureLeavesATestedWorldAloneAndInheritsWhatItThenExtends() {
        open(Template.VILLAGE);
        shortcut(KeyCode.N);
        enter("ghoul");
        assertThat(model().workingCopy().unsaved())
                .containsExactly("creatures/ghoul.creature.json", "trees/ghoul.tree.json");

        show("creatures/ghoul.creature.json");
        interact(() -> lookup("#field-extends").<String>queryComboBox().setValue("creeper"));
        settle();
        assertThat(model().workingCopy().unsaved()).containsExactly("creatures/ghoul.creature.json");
        assertThat(model().activeFile().orElseThrow().json()).hasToString("{\"extends\":\"creeper\",\"format\":1}");
    }
}
