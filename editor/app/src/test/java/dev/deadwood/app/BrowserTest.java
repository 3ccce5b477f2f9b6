package dev.deadwood.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.model.BrowserRow;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.run.input.NodeRef;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;

/** The project browser, tabs, and finding files. */
class BrowserTest extends EditorRobot {
    private static final String BRAIN = "trees/zombie.tree.json";

    @Test
    void theFilterFindsFilesByNameAndKindAndTabsTellNamesakesApart() {
        openHamlet();
        shortcut(KeyCode.DIGIT4);
        typeText("zomb");
        assertThat(paths()).containsExactly("creatures", "creatures/zombie.creature.json", "trees", BRAIN);
        enter(" creature");
        assertThat(tabTitles()).containsExactly("zombie (tree)", "zombie (creature)");
        shortcut(KeyCode.K);
        enter("wander");
        assertThat(tabTitles()).endsWith("wander");
        assertThat(canvas().isFocused()).isTrue();
    }

    @Test
    void aDraggedFileTakesItsTabSelectionAndBreakpointAlongInOneStep() {
        Path folder = openHamlet();
        play(1);
        clickOn(on("chas"));
        keys(KeyCode.F9);
        show("trees/wander.tree.json");
        show(BRAIN);
        dragTo(row(BRAIN), row("creatures"));
        String moved = "creatures/zombie.tree.json";
        assertThat(model().tabs).containsExactly(moved, "trees/wander.tree.json");
        assertThat(selected().handle()).isEqualTo("chas");
        assertThat(model().debug.breakpoints.get()).containsOnlyKeys(new NodeRef(moved, "chas"));
        assertThat(model().problems.get()).isEmpty();
        assertThat(debugFrame().ticks()).isEqualTo(20);
        shortcut(KeyCode.S);
        assertThat(folder.resolve(moved)).exists();
        assertThat(folder.resolve(BRAIN)).doesNotExist();
        shortcut(KeyCode.Z);
        assertThat(model().tabs).containsExactly(BRAIN, "trees/wander.tree.json");
        assertThat(model().workingCopy().nextUndo()).isEmpty();
    }

    @Test
    void foldersAreMadeFilledRenamedAndDeletedFromTheKeyboard() {
        Path folder = openHamlet();
        play(1);
        clickOn(row("village.world.json"));
        shortcut(KeyCode.G);
        enter("maps");
        clickOn(row("village.world.json"));
        shortcut(KeyCode.M);
        enter("maps");
        keys(KeyCode.LEFT, KeyCode.F2);
        shortcut(KeyCode.A);
        enter("worlds");
        assertThat(model().preview.world.get()).isEqualTo("worlds/village.world.json");
        assertThat(debugFrame().ticks()).isEqualTo(20);
        shortcut(KeyCode.G);
        enter("empty");
        shortcut(KeyCode.S);
        assertThat(folder.resolve("worlds/empty")).isEmptyDirectory();
        keys(KeyCode.LEFT, KeyCode.DELETE);
        clickOn("Delete");
        shortcut(KeyCode.S);
        assertThat(folder.resolve("worlds")).doesNotExist();
        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        assertThat(folder.resolve("worlds/village.world.json")).exists();
        assertThat(folder.resolve("worlds/empty")).isEmptyDirectory();
    }

    @Test
    void aCreatureUnfoldsToItsPartsAndIsDuplicatedOrExtended() {
        openHamlet();
        shortcut(KeyCode.DIGIT4);
        typeText("creatures/zombie");
        keys(KeyCode.DOWN, KeyCode.RIGHT);
        assertThat(rows()).map(row -> row.detail() + " " + row.title()).endsWith("creature zombie", "brain zombie");
        push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.D);
        enter("");
        assertThat(model().activeFile().orElseThrow().json().text("extends")).isEqualTo("zombie");
        clickOn(row("creatures/zombie.creature.json"));
        shortcut(KeyCode.D);
        enter("");
        assertThat(model().active.get()).isEqualTo("creatures/zombie3.creature.json");
        assertThat(model().activeFile().orElseThrow().json().text("brain")).isEqualTo("zombie");
        assertThat(model().problems.get()).noneMatch(Problem::isError);
    }

    @Test
    void aMovedPictureIsStillDrawnBeforeItIsSavedAndCannotBeDeleted() throws IOException {
        Path folder = open(Template.EMPTY);
        Files.createDirectory(folder.resolve("art"));
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("art/hero.png").toFile());
        interact(() -> {
            window.openProject.reloadFromDisk();
            model().assets.usePicture("player.creature.json", folder.resolve("art/hero.png"));
        });
        clickOn(row("art"));
        keys(KeyCode.F2);
        shortcut(KeyCode.A);
        enter("sprites");
        assertThat(model().project
                        .get()
                        .file("player.creature.json")
                        .orElseThrow()
                        .json()
                        .toString())
                .contains("sprites/hero.png");
        assertThat(model().assets.current.get().creatures()).containsKey("player");
        keys(KeyCode.DELETE);
        assertThat(lookup(".notification-pane").queryAs(NotificationPane.class).getText())
                .startsWith("sprites/hero.png is not one of");
        shortcut(KeyCode.S);
        assertThat(folder.resolve("sprites/hero.png")).exists();
    }

    @Test
    void openingAWorldShowsItAndABrokenFileStopsOnlyWhatNeedsIt() throws IOException {
        Path folder = openHamlet();
        Files.writeString(
                folder.resolve("pen.world.json"),
                "{\"creatures\": [{\"creature\": \"chicken\", \"at\": [2, 2]}, {\"creature\": \"zombie\", \"at\": [9, 9]}]}");
        Files.writeString(folder.resolve(BRAIN), "<<<<<<< HEAD");
        open(folder);
        clickOn(row("pen.world.json"));
        play(1);
        assertThat(debugFrame().bodies()).map(body -> body.creature().name()).containsExactly("chicken");
        assertThat(lookup("#preview-banner").queryLabeled().getText())
                .startsWith("Running without zombie. zombie.tree.json: ");
        clickOn("#preview-banner");
        settle();
        clickOn(from(lookup("#workarounds").queryParent()).lookup(BRAIN + ":1").queryLabeled());
        assertThat(model().active.get()).isEqualTo(BRAIN);
        clickOn("#worlds")
                .clickOn(lookup(".list-cell")
                        .match((ListCell<?> cell) ->
                                "village".equals(cell.getText()) && cell.getScene() != stage.getScene())
                        .<Node>query());
        assertThat(model().preview.world.get()).isEqualTo("village.world.json");
    }

    private List<BrowserRow> rows() {
        return lookup("#file-list").<BrowserRow>queryListView().getItems();
    }

    private List<String> paths() {
        return rows().stream().map(BrowserRow::path).toList();
    }

    private Point2D row(String path) {
        settle();
        Node line = lookup(".file-row")
                .match(node ->
                        path.equals(node.getUserData()) && node.getParent().isVisible())
                .query();
        return line.localToScreen(90, 12);
    }

    private List<String> tabTitles() {
        return lookup(".tab-pane").queryAllAs(TabPane.class).stream()
                .flatMap(pane -> pane.getTabs().stream())
                .filter(tab -> tab.getUserData() != null)
                .map(Tab::getText)
                .toList();
    }

    @Test
    void oddsAndTheCloseUpDoNotWaitForAnUnrelatedBrokenFile() throws IOException {
        Path folder = home.resolve("small");
        Template.EMPTY.create(folder);
        Files.writeString(folder.resolve("stray.creature.json"), "{\"brain\": \"missing\"}");
        Files.writeString(folder.resolve("prey.creature.json"), "{\"death\": \"fall\"}");
        Files.writeString(folder.resolve("fall.death.json"), "{\"spawnLoot\": [{\"table\": \"scraps\"}]}");
        Files.writeString(folder.resolve("scraps.loot.json"), "{\"experience\": 1}");
        open(folder);
        show("scraps.loot.json");
        assertThat(model().odds.result.get().orElseThrow().errors()).isEmpty();
        show("fall.death.json");
        assertThat(model().death.closeUp.get()).isPresent();
    }
}
