package dev.deadwood.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.plugin.PreviewPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor runs a project's code only while the user trusts that very build of it. */
class PluginTrustTest {
    @TempDir
    Path home;

    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final Queue<Runnable> forTheUi = new ConcurrentLinkedQueue<>();
    private Path folder;
    private OpenProject editor;

    @BeforeEach
    void writeAProject() throws IOException {
        Texts.use(Locale.ENGLISH);
        folder = home.resolve("project");
        Template.PATROL.create(folder);
        Files.writeString(folder.resolve("deadwood.json"), "{\"plugin\": \"../game.jar\"}");
        Files.writeString(
                folder.resolve("game.nodes.json"), "{\"nodes\": [{\"name\": \"howl\", \"kind\": \"action\"}]}");
        build("first");
    }

    @AfterEach
    void close() {
        assertThat(dialogs.presses).isEmpty();
        editor.close();
        System.clearProperty(CountingPlugin.LOADS);
        System.clearProperty(CountingPlugin.FAILS);
    }

    @Test
    void nothingIsLoadedUntilItIsTrustedAndTheAnswerIsRemembered() {
        start("Not now");
        assertThat(dialogs.asked)
                .singleElement()
                .asString()
                .contains(home.resolve("game.jar").toString());
        assertThat(model().problems.get().toString()).contains("You have not trusted");
        start("Use stand-ins");
        start();
        assertThat(state()).isEqualTo(PluginModel.State.UNTRUSTED);
        assertThat(loads()).isZero();

        answering(() -> editor.pluginTrust.toggle(model()), "Trust and run");
        start();

        assertThat(state()).isEqualTo(PluginModel.State.RUNNING);
        assertThat(model().plugin.nodes.get()).containsExactly("howl");
        assertThat(model().problems.get()).isEmpty();
        answering(() -> editor.pluginTrust.toggle(model()));
        assertThat(PluginJar.trustedIn(model().plugin.project.get())).isEmpty();
    }

    @Test
    void aChangedJarIsAskedAboutAgainAndOneThatIsOnlyTouchedIsNot() throws IOException {
        start("Trust and run");
        int before = loads();
        Files.setLastModifiedTime(home.resolve("game.jar"), FileTime.fromMillis(0));
        answering(() -> model().plugin.advance(1));
        assertThat(state()).isEqualTo(PluginModel.State.RUNNING);

        build("the second");
        answering(() -> model().plugin.advance(1), "Not now");

        assertThat(dialogs.asked.get(1)).startsWith("The plugin has changed");
        assertThat(state()).isEqualTo(PluginModel.State.UNTRUSTED);
        assertThat(loads()).isEqualTo(before);
        start("Trust and run");
        assertThat(loads()).isGreaterThan(before);
    }

    @Test
    void trustDoesNotPassToAnotherProject() throws IOException {
        start("Trust and run");
        editor.close();
        folder = Files.move(folder, home.resolve("other"));

        start("Not now");

        assertThat(state()).isEqualTo(PluginModel.State.UNTRUSTED);
    }

    @Test
    void theFilesOfAGameOrARecordingHaveNoPlugin() {
        start("Use stand-ins");

        try (ProjectModel shown =
                new ProjectModel(WorkingCopy.readOnly(folder, model().project.get()), model().threads)) {
            assertThat(shown.plugin.state.get()).isEqualTo(PluginModel.State.NONE);
        }
    }

    @Test
    void aJarThatIsNotBuiltYetIsAWarningAndIsNoticedWhenItComes() throws IOException {
        Files.delete(home.resolve("game.jar"));
        start();
        assertThat(model().problems.get()).singleElement().asString().contains("warning", "Build it");

        build("first");
        answering(() -> model().plugin.advance(1), "Trust and run");

        assertThat(state()).isEqualTo(PluginModel.State.RUNNING);
    }

    @Test
    void aChangeOfLanguageKeepsTheRunAndAsksNothing() {
        start("Trust and run");
        answering(() -> model().preview.step(5));

        answering(editor::reopenViews);
        model().preview.advance(0);

        assertThat(state()).isEqualTo(PluginModel.State.RUNNING);
        assertThat(model().preview.debugFrame.get().ticks()).isEqualTo(5);
    }

    @Test
    void aPluginThatFailsInMidRunGivesWayToStandInsUntilItIsTriedAgain() {
        System.setProperty(CountingPlugin.FAILS, "true");
        start("Trust and run");

        for (int frame = 0; frame < 3; frame++) {
            answering(() -> model().preview.advance(0.05));
        }

        assertThat(state()).isEqualTo(PluginModel.State.FAILED);
        assertThat(model().problems.get()).singleElement().asString().contains("deadwood.json", "out of breath");
        answering(() -> model().preview.step(9));
        model().preview.advance(0);
        assertThat(model().preview.debugFrame.get().ticks()).isEqualTo(9);
        answering(() -> editor.pluginTrust.ask(model()), "Trust and run");
        assertThat(state()).isEqualTo(PluginModel.State.RUNNING);
    }

    /** Starts the editor anew, with the same user's settings. */
    private void start(String... presses) {
        if (editor != null) {
            editor.close();
        }
        Threads threads =
                new Threads(forTheUi::add, Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run);
        editor = new OpenProject(new Settings(home.resolve("settings")), dialogs, threads);
        answering(() -> editor.open(folder), presses);
    }

    private void answering(Runnable action, String... presses) {
        dialogs.presses.addAll(List.of(presses));
        action.run();
        while (!forTheUi.isEmpty()) {
            forTheUi.remove().run();
        }
        assertThat(dialogs.presses).isEmpty();
    }

    private void build(String comment) throws IOException {
        String type = CountingPlugin.class.getName();
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(home.resolve("game.jar")));
                InputStream bytes = CountingPlugin.class.getResourceAsStream("CountingPlugin.class")) {
            jar.setComment(comment);
            jar.putNextEntry(new ZipEntry("META-INF/services/" + PreviewPlugin.class.getName()));
            jar.write(type.getBytes(StandardCharsets.UTF_8));
            jar.putNextEntry(new ZipEntry(type.replace('.', '/') + ".class"));
            bytes.transferTo(jar);
        }
    }

    private ProjectModel model() {
        return editor.model.get().orElseThrow();
    }

    private PluginModel.State state() {
        return model().plugin.state.get();
    }

    private static int loads() {
        return Integer.getInteger(CountingPlugin.LOADS, 0);
    }
}
