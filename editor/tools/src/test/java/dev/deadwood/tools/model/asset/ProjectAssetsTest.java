package dev.deadwood.tools.model.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.Samples;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectAssetsTest {
    @TempDir
    Path home;

    private Path folder;

    @BeforeEach
    void drawASheet() throws IOException {
        folder = home.resolve("project");
        Pictures.sheet(folder.resolve("art/bat.png"), 4, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        `picture`: `art/bta.png`                     | /look/picture    | There is no file art/bta.png. Did you mean `art/bat.png`?
        `picture`: `bat.png`                         | /look/picture    | Did you mean `art/bat.png`?
        `picture`: `../outside.png`                  | /look/picture    | ../outside.png is not a path within the project
        `picture`: `C:/art/bat.png`                  | /look/picture    | is not a path within the project
        `picture`: `art/text.png`                    | /look/picture    | art/text.png is not a PNG file
        `picture`: `art/cut.png`                     | /look/picture    | art/cut.png is damaged
        `picture`: `art/vast.png`                    | /look/picture    | art/vast.png is too large: 60000 by 60000 pixels
        `picture`: `art/heavy.png`                   | /look/picture    | art/heavy.png is larger than 32 MB
        `picture`: `art/bat.png`, `frameHeight`: 33  | /look/frameHeight | does not fit in art/bat.png, which is 64 by 32
        """)
    void aPictureThatCannotBeUsedIsAWarningWithItsName(String look, String pointer, String message) throws IOException {
        byte[] good = Files.readAllBytes(Pictures.sheet(home.resolve("outside.png"), 1, 1));
        Files.writeString(folder.resolve("art/text.png"), "This is no picture.");
        Files.write(folder.resolve("art/cut.png"), Arrays.copyOf(good, good.length / 2));
        Files.write(
                folder.resolve("art/vast.png"),
                ByteBuffer.wrap(good).putInt(16, 60_000).putInt(20, 60_000).array());
        try (RandomAccessFile heavy =
                new RandomAccessFile(folder.resolve("art/heavy.png").toFile(), "rw")) {
            heavy.setLength(SourceFile.MAX_BYTES + 1);
        }

        ProjectAssets assets = load("bat.creature.json", "{`look`: {" + look + "}}");

        assertThat(assets.creatures()).isEmpty();
        assertThat(assets.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.isError()).isFalse();
            assertThat(problem.place().pointer()).isEqualTo(pointer);
            assertThat(problem.toString()).contains("bat.creature.json", message);
        });
    }

    @Test
    void framesOutsideTheSheetLeaveOutOnlyTheirAnimation() {
        ProjectAssets assets = load("bat.creature.json", """
            {`look`: {`picture`: `art/bat.png`, `frameWidth`: 16, `frameHeight`: 16,
              `animations`: {`walk`: {`frames`: `5 - 3, 7`}, `attack`: {`frames`: `6-8`}, `death`: {`frames`: `last`}}}}""");

        Sprite bat = assets.creatures().get("bat");
        assertThat(bat.animationNames()).containsExactly("idle", "walk");
        assertThat(bat.animations().get("walk").frames()).containsExactly(5, 4, 3, 7);
        assertThat(bat.idle().frames()).containsExactly(5);
        assertThat(assets.problems())
                .map(problem -> problem.message().toString())
                .containsExactly(
                        "Frame 8 is outside art/bat.png, whose last frame is 7.",
                        "`last` is not a frame or a range of frames.");
    }

    @Test
    void aMisspeltStandardAnimationIsPointedOutUnlessATreeSetsThatFlag() {
        String bat = "{`look`: {`picture`: `art/bat.png`, `animations`: {`Walk`: {`frames`: `0`}}}}";

        assertThat(load("bat.creature.json", bat).problems())
                .singleElement()
                .asString()
                .contains("`Walk`", "Did you mean `walk`?");
        assertThat(load(
                                "bat.creature.json",
                                bat,
                                "t.tree.json",
                                "{`root`: {`id`: `a`, `type`: `setAnimation`, `args`: {`flag`: `Walk`}}}")
                        .problems())
                .isEmpty();
    }

    @Test
    void aVariantInheritsTheFramesOfItsParent() throws IOException {
        Pictures.sheet(folder.resolve("art/red.png"), 4, 2);

        ProjectAssets assets = load(
                "bat.creature.json",
                        "{`look`: {`picture`: `art/bat.png`, `frameWidth`: 16, `frameHeight`: 16, `animations`: {`idle`: {`frames`: `1-2`}}}}",
                "red.creature.json", "{`extends`: `bat`, `look`: {`picture`: `art/red.png`}}",
                "plain.creature.json", "{`extends`: `bat`, `look`: {`picture`: ``}}");

        assertThat(assets.creatures()).containsOnlyKeys("bat", "red");
        assertThat(assets.creatures().get("red").path()).isEqualTo("art/red.png");
        assertThat(assets.creatures().get("red").idle().frames()).containsExactly(1, 2);
    }

    @Test
    void onlyAssetsThatEndAsFilesDoAreLookedFor() throws IOException {
        Pictures.wav(folder.resolve("sounds/squeak.WAV"));
        Files.writeString(folder.resolve("sounds/text.wav"), "no sound");

        ProjectAssets assets = load(
                "bat.creature.json",
                        "{`note`: `see x.wav`, `sounds`: {`hurt`: `sounds/squeak.WAV`, `step`: `entity.bat.step`}}",
                "pop.death.json",
                        "{`spawnFx`: [{`asset`: `art/bat.png`}, {`asset`: `smoke`}], `playSound`: [{`asset`: `sounds/text.wav`}]}",
                "t.tree.json", "{`root`: {`id`: `a`, `type`: `playSound`, `args`: {`sound`: `gone.wav`}}}");

        assertThat(assets.sounds()).containsOnlyKeys("sounds/squeak.WAV");
        assertThat(assets.sounds().get("sounds/squeak.WAV").samples()).hasSize(1600);
        assertThat(assets.effects()).containsOnlyKeys("art/bat.png");
        assertThat(assets.effects().get("art/bat.png").idle().frames()).hasSize(8);
        assertThat(assets.problems())
                .map(problem -> problem.message().toString())
                .containsExactly("sounds/text.wav is not a WAV file that can be played.", "There is no file gone.wav.");
    }

    @Test
    void aFileIsDecodedAgainOnlyWhenItChanges() throws IOException {
        SourceProject project = Samples.inline("coin.item.json", "{`look`: {`picture`: `art/bat.png`}}");
        AssetLoader loader = new AssetLoader(folder);
        ProjectAssets first = loader.load(project);
        assertThat(loader.load(project)).isEqualTo(first);

        Pictures.sheet(folder.resolve("art/bat.png"), 1, 1);

        assertThat(loader.load(project).items().get("coin").sheet().frameWidth())
                .isEqualTo(16);
    }

    @Test
    void aGreyPictureKeepsItsShades() throws IOException, AssetException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());

        assertThat(new AssetFolder(folder).picture("grey.png").at(0, 0)).isEqualTo(0xff404040);
    }

    private ProjectAssets load(String... files) {
        return ProjectAssets.load(Samples.inline(files), folder);
    }
}
