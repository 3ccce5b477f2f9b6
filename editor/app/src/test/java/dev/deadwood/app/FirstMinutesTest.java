package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.look.Fonts;
import dev.deadwood.app.model.Settings;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.world.sim.Body;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** The Help menu, the tour, the Empty template, ticks in menus, and changing language. */
class FirstMinutesTest extends EditorRobot {
    @AfterEach
    void speakEnglish() {
        Texts.use(Locale.ENGLISH);
    }

    @Test
    void theTourStartsOnceByItselfAndAgainFromTheHelpMenu() throws TimeoutException {
        interact(window::offerTour);
        open(Template.EMPTY);
        WaitForAsyncUtils.waitFor(
                60,
                TimeUnit.SECONDS,
                () -> WaitForAsyncUtils.asyncFx(this::isTouring).get());
        int stops = 0;
        while (isTouring() && stops++ < 20) {
            clickOn("#tour-next");
            settle();
        }
        assertThat(stops).isEqualTo(6);
        assertThat(new Settings(home.resolve("settings")).isOn("tourSeen", false))
                .isTrue();
        clickOn("Help").clickOn("Take the tour").clickOn("#tour-skip");
        assertThat(isTouring()).isFalse();
        clickOn("Help").clickOn("Take the tour");
        keys(KeyCode.ESCAPE);
        assertThat(isTouring()).isFalse();
    }

    @Test
    void theManualIsWrittenWithEveryPageAndPictureThatItLinksTo() throws IOException {
        keys(KeyCode.F1);
        Path manual = settings.manualFolder();
        assertThat(manual.resolve("designers/editor.html"))
                .content(StandardCharsets.UTF_8)
                .contains("<table>", "id=\"the-canvas\"");
        try (Stream<Path> files = Files.walk(manual)) {
            for (Path page :
                    files.filter(file -> file.toString().endsWith(".html")).toList()) {
                Pattern.compile("(?:href|src)=\"(?!https?:)([^\"#]+)")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as(page.toString())
                                .isRegularFile());
            }
        }
        assertThat(lookup(".notification-pane").queryAs(NotificationPane.class).getText())
                .endsWith("README.html");
    }

    @Test
    void theKeysAreListedFromTheCommandsAndAboutNamesTheVersion() {
        openHamlet();
        push(KeyCode.SHIFT, KeyCode.F1);
        typeText("duplicate");
        assertThat(lookup(".key-cap").queryAllAs(Label.class))
                .map(Label::getText)
                .contains("Ctrl+D")
                .doesNotContain("Ctrl+S");
        clickOn("OK").clickOn("Help").clickOn("About Deadwood");
        assertThat(lookup("#version").queryLabeled().getText()).startsWith("Deadwood ");
        clickOn("OK");
    }

    @Test
    void theEmptyTemplatesPlayerCanHitANewCreature() {
        open(Template.EMPTY);
        clickOn("#first-creature");
        enter("dummy");
        assertThat(model().problems.get()).isEmpty();
        interact(() -> model().edit(
                        say("Move"),
                        project -> Documents.change(
                                project,
                                "field.world.json",
                                json -> Pointer.of("creatures", "1", "at")
                                        .set(json, Json.of(List.of(Json.of(5.0), Json.of(20.5)))))));
        clickOn(inWorld(16, 12));
        keys(KeyCode.SPACE);
        play(0.5);
        assertThat(debugFrame().log()).extracting(LifeEvent::kind).contains(LifeEvent.Kind.HIT);
    }

    @Test
    void menusTickWhatIsOn() {
        openHamlet();
        assertThat(ticked("View"))
                .contains("Design workspace", "Show the world", "Dark theme", "English")
                .doesNotContain("Play workspace");
        clickOn("#theme").clickOn("#workspace-debug").push(KeyCode.ALT, KeyCode.DIGIT2);
        assertThat(ticked("View"))
                .contains("Debug workspace")
                .doesNotContain("Design workspace", "Show the world", "Dark theme");
        clickOn("#heat");
        assertThat(ticked("Debug")).containsExactly("Show the heat map");
        assertThat(ticked("World"))
                .containsExactly(
                        "Show sight cones, noises and last known places",
                        "Show its squad, and claimed places",
                        "Show its position query",
                        "Show ghosts of the old run");
    }

    @Test
    void changingLanguageKeepsTheRunTheUndoHistoryTabsAndSelection() {
        openHamlet();
        show("creatures/zombie.creature.json");
        show("trees/zombie.tree.json");
        clickOn(on("bite"));
        keys(KeyCode.DELETE);
        clickOn(on("chas"));
        play(2);
        keys(KeyCode.F9);
        List<Body> bodies = debugFrame().bodies();
        List<String> tabs = List.copyOf(model().tabs);
        clickOn("View").clickOn("中文 (Chinese)");
        assertThat(lookup("文件").tryQuery()).isPresent();
        assertThat(debugFrame().ticks()).isEqualTo(40);
        assertThat(debugFrame().bodies()).isEqualTo(bodies);
        assertThat(model().tabs).isEqualTo(tabs);
        assertThat(selected().handle()).isEqualTo("chas");
        assertThat(model().debug.breakpoints.get()).hasSize(1);
        Text title = (Text) lookup(".panel-title").query().lookup(".text");
        assertThat(title.getFont().getFamily()).isEqualTo(Fonts.family());
        assertThat(title.getStroke() != null).isEqualTo(Fonts.needsOutline());
        shortcut(KeyCode.Z);
        assertThat(tree().outline().find("bite")).isPresent();
        interact(() -> model().preview.seek(10));
        assertThat(debugFrame().ticks()).isEqualTo(10);
    }

    private boolean isTouring() {
        return lookup("#tour").tryQuery().isPresent();
    }

    private List<String> ticked(String title) {
        Menu menu = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .filter(each -> each.getText().equals(title))
                .findFirst()
                .orElseThrow();
        interact(menu::show);
        List<String> ticked = menu.getItems().stream()
                .filter(item -> (item instanceof CheckMenuItem check && check.isSelected())
                        || (item instanceof RadioMenuItem radio && radio.isSelected()))
                .map(MenuItem::getText)
                .toList();
        interact(menu::hide);
        return ticked;
    }
}
