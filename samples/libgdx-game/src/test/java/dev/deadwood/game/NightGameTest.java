package dev.deadwood.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.files.FileHandle;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Prop;
import dev.deadwood.tools.exchange.bundle.Bundle;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The game on libGDX's headless backend, with the village as it is exported. */
class NightGameTest {
    private static final SourceProject VILLAGE =
            SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples", "village"));

    @TempDir
    Path folder;

    private final Set<Integer> held = new HashSet<>();
    private HeadlessApplication application;
    private NightGame game;
    private int exports;

    @BeforeEach
    void start() throws IOException {
        export(VILLAGE);
        game = new NightGame(new FileHandle(folder.resolve("bundle.json").toFile()), () -> night -> {});
        CompletableFuture<Void> created = new CompletableFuture<>();
        HeadlessApplicationConfiguration once = new HeadlessApplicationConfiguration();
        /* The backend then draws no frames itself, and the tests say how much time passes. */
        once.updatesPerSecond = -1;
        application = new HeadlessApplication(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        game.create();
                        game.render();
                        created.complete(null);
                    }
                },
                once);
        created.join();
        Gdx.input = new MockInput() {
            @Override
            public boolean isKeyPressed(int key) {
                return held.contains(key);
            }
        };
    }

    @AfterEach
    void stop() {
        application.exit();
    }

    @Test
    void zombiesSpawnHuntThePlayerDieAndDropTheirLoot() {
        held.add(Input.Keys.SPACE);
        play(55);

        assertThat(game.night.experience).isGreaterThanOrEqualTo(10);
        assertThat(game.night.life.props.all()).extracting(Prop::what).contains("rotten_flesh");
        assertThat(game.night.notice).isEmpty();
    }

    @Test
    void thePlayerWalksAsFastAsTheDesignerSaid() {
        held.add(Input.Keys.D);
        play(1.01);

        assertThat(game.night.player().orElseThrow().x()).isCloseTo(24 + 4.3, within(1e-6));
    }

    @Test
    void dawnSetsZombiesAlight() {
        play(66);

        assertThat(game.night.life.beings())
                .anyMatch(being -> being.creature().tags().contains("undead") && being.isBurning());
    }

    @Test
    void aNewExportReachesTheZombiesThatAreAlreadyThereAndABrokenOneChangesNothing() throws IOException {
        play(1);
        Being zombie = game.night.life.beings().stream()
                .filter(being -> being.creature().name().equals("zombie"))
                .findFirst()
                .orElseThrow();
        export(Documents.change(
                VILLAGE,
                "creatures/zombie.creature.json",
                json -> Pointer.of("attributes", "attackDamage").set(json, Json.of(9))));
        play(0.1);

        assertThat(game.night.life.find(zombie.id()).stats().attribute("attackDamage"))
                .isEqualTo(9);

        Path bundle = folder.resolve("bundle.json");
        Files.writeString(bundle, Files.readString(bundle).replaceFirst("\"format\":\\d+", "\"format\":99"));
        play(0.1);

        assertThat(game.night.notice).startsWith("Not loaded: This bundle has format 99");
        assertThat(game.night.life.find(zombie.id()).stats().attribute("attackDamage"))
                .isEqualTo(9);
    }

    @Test
    void anExportOfAnotherProjectIsRefused() throws IOException {
        export(SourceProject.load(Path.of(System.getProperty("deadwood.root"), "samples", "patrol")));
        play(1);
        assertThat(game.night.notice).startsWith("Not loaded: this game needs");
    }

    private void export(SourceProject project) throws IOException {
        for (Map.Entry<String, String> file : Bundle.export(project).entrySet()) {
            AtomicFile.write(folder.resolve(file.getKey()), file.getValue().getBytes(StandardCharsets.UTF_8));
        }
        Files.setLastModifiedTime(folder.resolve("bundle.json"), FileTime.fromMillis(10_000L * ++exports));
    }

    private void play(double seconds) {
        for (int frame = 0; frame < Math.round(seconds * 50); frame++) {
            game.advance(1 / 50.0);
        }
    }
}
