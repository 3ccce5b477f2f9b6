package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.app.look.Controls;
import dev.deadwood.app.panel.FileForm;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.odds.Chart;
import dev.deadwood.tools.model.edit.DropEdits;
import dev.deadwood.tools.model.edit.NewFiles;
import dev.deadwood.world.sim.Body;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Folding, searching, dragging and making references' targets in forms. */
class DetailsTest extends EditorRobot {
    private static final String ZOMBIE = "creatures/zombie.creature.json";

    @BeforeEach
    void openTheZombie() {
        openHamlet();
        show(ZOMBIE);
    }

    @Test
    void healthSpeedBrainAndLookAreOnTheFirstScreenEachBesideItsLabel() {
        for (String name : List.of("maxHealth", "speed", "brain", "figure")) {
            Node control = lookup("#field-" + name).query();
            Node label = control.getParent().getParent().lookup(".field-name");
            assertThat(onScreen(control).getMaxY() - stage.getY()).isLessThan(500);
            assertThat(onScreen(label).getCenterY()).isCloseTo(onScreen(control).getCenterY(), within(4.0));
        }
    }

    @Test
    void aGroupFoldsAndASearchLooksInsideIt() {
        clickOn("#group-look");
        assertThat(lookup("#field-skin").tryQuery()).isEmpty();

        clickOn(".form-bar #search-fields");
        typeText("skin");
        assertThat(lookup(".page .field-name").queryAllAs(Label.class))
                .filteredOn(label -> Controls.selfAndAncestors(label).anyMatch(FileForm.class::isInstance))
                .extracting(Label::getText)
                .containsExactly("Skin");

        keys(KeyCode.ESCAPE);
        assertThat(lookup("#field-skin").tryQuery()).isEmpty();
        assertThat(lookup("#field-brain").tryQuery()).isPresent();
    }

    @Test
    void theFocusedFieldsHelpIsShown() {
        clickOn("#field-tags");

        assertThat(lookup(".help-text").queryAllAs(Label.class))
                .filteredOn(Node::isVisible)
                .extracting(Label::getText)
                .contains("Tags by which other creatures search for it. Inherited tags count too.");
    }

    @Test
    void aDraggedNumberChangesTheWorldAsItMovesAndIsOneUndoStep() {
        Point2D start = point("#field-maxHealth").query();

        moveTo(start).press(MouseButton.PRIMARY).moveTo(start.add(31, 0));
        assertThat(healthInTheWorld()).isEqualTo(25);
        moveTo(start.add(61, 0)).release(MouseButton.PRIMARY);
        assertThat(healthInTheWorld()).isEqualTo(30);
        assertThat(lookup("#computed-attributes .percent").queryAllAs(Label.class))
                .anyMatch(label -> label.getText().equals("30"));

        shortcut(KeyCode.Z);
        assertThat(healthInTheWorld()).isEqualTo(20);
        assertThat(model().workingCopy().nextUndo()).isEmpty();
    }

    @Test
    void escapeTakesADragBack() {
        Point2D start = point("#field-maxHealth").query();

        moveTo(start).press(MouseButton.PRIMARY).moveTo(start.add(61, 0)).type(KeyCode.ESCAPE);
        moveTo(start.add(90, 0)).release(MouseButton.PRIMARY);

        assertThat(model().workingCopy().unsaved()).isEmpty();
        assertThat(model().workingCopy().nextUndo()).isEmpty();
    }

    @Test
    void aDragEndsWhenItsFileGoesAway() {
        Point2D start = point("#field-maxHealth").query();
        moveTo(start).press(MouseButton.PRIMARY).moveTo(start.add(31, 0));

        interact(() -> model().edit(say("Delete"), project -> project.without(ZOMBIE)));
        moveTo(start.add(61, 0)).type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        shortcut(KeyCode.Z);

        assertThat(zombie().object("attributes").number("maxHealth", 0)).isEqualTo(25);
    }

    @Test
    void aChoiceOffersAFileThatIsMadeAfterItsListWasOpen() {
        clickOn("#field-brain");
        keys(KeyCode.ESCAPE);
        interact(() -> model().edit(say("Create"), project -> NewFiles.create(project, FileFormat.TREE, "sulk")));

        clickOn("#field-brain");
        write("sul");
        keys(KeyCode.DOWN, KeyCode.ENTER);

        assertThat(zombie().text("brain")).isEqualTo("sulk");
    }

    @Test
    void aPictureIsChosenFromTheProjectsFiles() throws IOException {
        BufferedImage picture = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(
                picture,
                "png",
                model().workingCopy().folder().resolve("ghoul.png").toFile());
        interact(window.openProject::reloadFromDisk);
        assertThat(lookup("#field-scale").tryQuery()).isEmpty();

        clickOn("#pick-picture");
        enter("ghoul");

        assertThat(zombie().object("look").text("picture")).isEqualTo("ghoul.png");
        assertThat(lookup("#field-scale").tryQuery()).isPresent();
        assertThat(lookup("#field-skin").query().isDisabled()).isTrue();
    }

    @Test
    void healthCannotBeDraggedToNothing() {
        Point2D start = point("#field-maxHealth").query();

        dragTo(start, start.add(-250, 0));

        assertThat(zombie().object("attributes").number("maxHealth", 0)).isEqualTo(0.01);
        assertThat(model().problems.get()).isEmpty();
    }

    @Test
    void undoingANewCreatureTakesItOutOfTheChoices() {
        shortcut(KeyCode.N);
        enter("zed");
        interact(() -> model().closeTab("creatures/zed.creature.json"));
        show(ZOMBIE);
        assertThat(lookup("#field-extends").<String>queryComboBox().getItems())
                .contains("zed")
                .doesNotContain("zombie");

        shortcut(KeyCode.Z);
        show(ZOMBIE);

        assertThat(lookup("#field-extends").<String>queryComboBox().getItems()).doesNotContain("zed");
        assertThat(model().workingCopy().unsaved()).isEmpty();
    }

    @Test
    void aCreatureFromATemplateBringsItsFilesInOneUndoStep() {
        shortcut(KeyCode.N);
        clickOn("Archer");
        clickOn("#name");
        enter("elf");

        assertThat(model().active.get()).endsWith("/elf.tree.json");
        assertThat(model().project.get().find(FileFormat.PROJECTILE, "elf_arrow"))
                .isPresent();
        assertThat(model().problems.get()).isEmpty();

        shortcut(KeyCode.Z);

        assertThat(model().workingCopy().unsaved()).isEmpty();
    }

    @Test
    void aProjectOpensAgainWithItsTabs() {
        List<String> tabs = List.copyOf(model().tabs);

        open(model().workingCopy().folder());

        assertThat(model().tabs).hasSize(2).isEqualTo(tabs);
        assertThat(model().active.get()).isEqualTo(ZOMBIE);
    }

    @Test
    void aBrainIsChosenByTypingPartOfItsName() {
        clickOn("#field-brain");
        write("wan");
        keys(KeyCode.DOWN, KeyCode.ENTER);

        assertThat(zombie().text("brain")).isEqualTo("wander");
    }

    @Test
    void aSearchThatMatchesNothingLeavesTheChoiceAlone() {
        clickOn("#field-brain");
        write("qqq");
        keys(KeyCode.ENTER);

        assertThat(model().workingCopy().unsaved()).isEmpty();
        assertThat(lookup("#field-brain").<String>queryComboBox().getValue()).isEqualTo("zombie");
    }

    @Test
    void aTagIsTickedInTheListOfThoseInUse() {
        clickOn("#pick-tags");
        clickOn(lookup(".tick-list .check-box").queryAllAs(CheckBox.class).stream()
                .filter(box -> ((ListCell<?>) box.getParent()).getText().equals("villager"))
                .findFirst()
                .orElseThrow());

        assertThat(zombie().texts("tags")).endsWith("villager").hasSizeGreaterThan(1);
    }

    @Test
    void oneDialogMakesACreatureDropABone() {
        clickOn("#add-drop");
        enter("bone");

        assertThat(model().problems.get()).isEmpty();
        assertThat(model().workingCopy().unsaved()).hasSize(4);
        clickOn("#add-drop");
        enter("crown");
        assertThat(lookup("#drops .button").queryAllAs(Button.class))
                .extracting(Button::getText)
                .contains("bone", "crown");
        shortcut(KeyCode.Z);
        show(ZOMBIE);
        clickOn(from(lookup("#drops").queryParent()).lookup("bone").queryButton());
        settle();
        assertThat(model().odds
                        .result
                        .get()
                        .orElseThrow()
                        .report()
                        .charts()
                        .get(0)
                        .bars())
                .containsExactly(new Chart.Bar("bone", 1));

        shortcut(KeyCode.Z);
        assertThat(model().workingCopy().unsaved()).isEmpty();
    }

    @Test
    void aDeathItsLootAndAnItemAreEachMadeFromTheFieldThatNamesThem() {
        clickOn("#new-death");
        enter("rot");
        clickOn(seen("#add-spawnLoot")).clickOn(seen("#new-table"));
        enter("scraps");
        clickOn(seen("#new-item"));
        enter("bone");

        assertThat(model().problems.get()).isEmpty();
        assertThat(model().activeFile().orElseThrow().json().toString()).contains("{\"item\":\"bone\"}");
        assertThat(DropEdits.tablesOf(model().project.get(), "zombie"))
                .containsExactly(model().activeFile().orElseThrow());
    }

    private double healthInTheWorld() {
        Body zombie = debugFrame().bodies().stream()
                .filter(body -> body.creature().name().equals("zombie"))
                .findFirst()
                .orElseThrow();
        return zombie.maxHealth();
    }

    private Json.Obj zombie() {
        settle();
        return model().project.get().file(ZOMBIE).orElseThrow().json();
    }

    private static Bounds onScreen(Node node) {
        return node.localToScreen(node.getLayoutBounds());
    }
}
