package dev.deadwood.app;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.model.Threads;
import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.DebugSession;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A game beside the preview, in the window. It ticks on the test's thread. */
class LinkedGameTest extends EditorRobot {
    private static final Path PATROL = Path.of(System.getProperty("deadwood.root"), "samples", "patrol");

    private final Life life = new Life(new OpenField(0.05), 0, 1);

    /** The link's threads hand their work to the UI thread. */
    @Override
    Threads threads() {
        Executor onUi = work -> {
            if (Platform.isFxApplicationThread()) {
                work.run();
            } else {
                Platform.runLater(work);
            }
        };
        return new Threads(Platform::runLater, Runnable::run, onUi, Runnable::run, Runnable::run, Runnable::run);
    }

    @Test
    @Timeout(120)
    void aLinkedGameIsDebuggedInTheSamePanelsAndTakesLiveEdits() {
        open(Template.PATROL);
        assertThat(window.openProject.link.address()).isEmpty();
        interact(() -> window.openProject.link.listenOn("127.0.0.1:0"));
        try (DebugSession session =
                start().link(window.openProject.link.address().orElseThrow().url())) {
            playUntil(() -> !debugFrame().inspection().running().isEmpty()
                    && debugFrame().scene() == null);
            clickOn("#agent-search");
            enter("second");
            playUntil(() -> debugFrame().watched() == 1);
            assertThat(lookup("#restart").query().isDisabled()).isTrue();

            clickOn("#play");
            playUntil(session::isPaused);
            interact(() -> model().edit(say("Toughen"), LinkedGameTest::toughened));
            playUntil(() -> warning().contains("differ from yours: monster.creature.json"));
            clickOn("#live-edits");
            playUntil(() -> life.find(0).stats().attribute("maxHealth") == 90
                    && warning().isEmpty());

            clickOn("#target-preview");
            playUntil(() -> !session.isPaused());
            assertThat(debugFrame().scene()).isNotNull();
        }
    }

    @Test
    void aRecordingShowsItsOwnFilesWhichCannotBeEditedAndTheProjectIsKept() throws IOException {
        Path file = record();
        open(Template.PATROL);
        interact(() -> model().edit(say("Toughen"), LinkedGameTest::toughened));

        interact(() -> window.openProject.openRecording(file));
        settle();

        assertThat(warning()).contains("You are seeing the game's files");
        interact(() -> assertThat(model().edit(say("Toughen"), LinkedGameTest::toughened))
                .isFalse());
        clickOn("#game-files");
        settle();
        assertThat(model().workingCopy().unsaved()).hasSize(1);
        assertThat(debugFrame().timeline().head()).isEqualTo(100);
    }

    @Test
    void aRecordingThatIsOpenedWhileTheWorldIsEditedStaysShownWithMyFiles() throws IOException {
        Path file = record();
        open(Template.PATROL);
        interact(() -> model().edit(say("Toughen"), LinkedGameTest::toughened));
        interact(() -> model().preview.editingWorld.set(true));

        interact(() -> window.openProject.openRecording(file));
        settle();
        clickOn("#game-files");
        settle();

        assertThat(window.openProject.games.shown()).isPresent();
    }

    @Test
    void whatIsBeingTypedIsKeptWhenAGamesFilesTakeThePlaceOfMine() throws IOException {
        Path file = record();
        open(Template.PATROL);
        interact(() -> model().edit(say("Toughen"), LinkedGameTest::toughened));
        WorkingCopy mine = model().workingCopy();
        String path = tree().path();
        interact(() -> tree().reveal(new Selectable.Node(
                mine.project().file(path).orElseThrow().json().object("root").text("id"))));
        settle();
        clickOn("#field-label");
        typeText("Unfinished");

        interact(() -> window.openProject.openRecording(file));
        settle();

        assertThat(model().workingCopy().isReadOnly()).isTrue();
        clickOn("#game-files");
        settle();
        assertThat(mine.project().file(path).orElseThrow().json().toString()).contains("Unfinished");
    }

    @Test
    void aRecordingOpensWithNoProject() throws IOException {
        Path file = record();

        interact(() -> window.openProject.start(Optional.of(file)));
        settle();
        interact(() -> {
            tree().reveal(new Selectable.Node("mood"));
            model().preview.seek(50);
        });
        settle();

        assertThat(lookup("#why").queryLabeled().getText()).startsWith("Running");
        assertThat(lookup("#force").query().isDisabled()).isTrue();
        assertThat(lookup("#clock").queryLabeled().getText()).isEqualTo("0:02.50");
        clickOn(".target-close");
        settle();
        assertThat(window.openProject.model.get()).isEmpty();
    }

    private DebugSession start() {
        Project.load(PATROL).loadInto(life, new Bindings<>());
        life.births.spawn("monster", new Point(1, 1), "", born -> {});
        life.births.spawn("monster", new Point(6, 3), "", born -> {});
        return DebugSession.of(life, PATROL).labels(id -> id == 0 ? "first" : "second");
    }

    private Path record() throws IOException {
        Path file = home.resolve("run.dwrec");
        try (DebugSession session = start().keepLast(60)) {
            IntStream.range(0, 100).forEach(tick -> life.tick(tick / 20.0));
            session.write(file);
        }
        return file;
    }

    private void playUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            life.tick(life.ticks() / 20.0);
            settle();
        }
    }

    private String warning() {
        return lookup("#game-warning").queryLabeled().getText();
    }

    private static SourceProject toughened(SourceProject project) {
        String path = project.find(FileFormat.CREATURE, "monster").orElseThrow().path();
        return Documents.change(
                project, path, json -> Pointer.of("attributes", "maxHealth").set(json, Json.of(90)));
    }
}
