package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;

class LogNamesTest extends EditorRobot {
    @Test
    void theLogNamesCreatures() {
        openHamlet();
        play(20);
        clickOn("Log");
        settle();
        assertThat(lookup(".list-cell .label").queryAllAs(Label.class))
                .map(Label::getText)
                .anyMatch(text -> text.matches("hits villager \\d+ for 3"))
                .noneMatch(text -> text.contains("#"));
    }
}
