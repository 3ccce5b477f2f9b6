package dev.deadwood.tools.model.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.asset.AssetFolder;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.tools.model.document.EditRefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureEditsTest {
    private static final SourceProject PROJECT = Samples.inline(
            "deadwood.json", "{}",
            "bat.creature.json", "{}",
            "pup.creature.json", "{`extends`: `bat`}",
            "coin.item.json", "{}",
            "pop.death.json", "{}");

    @TempDir
    Path folder;

    @TempDir
    Path desktop;

    @Test
    void aSheetFromOutsideIsCopiedInAndItsFramesAreFound() throws IOException {
        Path dropped = Pictures.sheet(desktop.resolve("Bat.PNG"), 3, 2);

        SourceProject edited = PictureEdits.use(PROJECT, folder, "bat.creature.json", dropped);

        assertThat(folder.resolve("art/Bat.png")).hasSameBinaryContentAs(dropped);
        assertThat(look(edited, "bat.creature.json").replace('"', '`'))
                .isEqualTo(
                        "{`animations`:{`idle`:{`frames`:`0-2`},`walk`:{`frames`:`3-5`}},`frameHeight`:16,`frameWidth`:16,`picture`:`art/Bat.png`}");
    }

    @Test
    void anotherFileOfThatNameIsKeptAndTheSameOneIsNotCopiedTwice() throws IOException {
        byte[] other = Files.readAllBytes(Pictures.sheet(folder.resolve("art/coin.png"), 2, 1));
        Path dropped = Pictures.sheet(desktop.resolve("coin.png"), 1, 1);

        PictureEdits.use(PROJECT, folder, "coin.item.json", dropped);
        SourceProject edited = PictureEdits.use(PROJECT, folder, "coin.item.json", dropped);

        assertThat(look(edited, "coin.item.json")).isEqualTo("{\"picture\":\"art/coin2.png\"}");
        assertThat(folder.resolve("art/coin.png")).hasBinaryContent(other);
        assertThat(AssetFolder.list(folder, AssetKind.PICTURE)).hasSize(2);
    }

    @Test
    void aPictureInTheProjectIsUsedWhereItIsAndItsNameMayGiveTheFrames() throws IOException {
        Path dropped = Pictures.write(folder.resolve("fx/boom_20x10.png"), 60, 10, (x, y) -> 0xffff0000);

        SourceProject edited = PictureEdits.use(PROJECT, folder, "pop.death.json", dropped);

        assertThat(edited.file("pop.death.json").orElseThrow().json().objects("spawnFx"))
                .map(entry -> entry.text("asset"))
                .containsExactly("boom_20x10");
        Sprite boom = ProjectAssets.load(edited, folder).effects().get("boom_20x10");
        assertThat(boom.path()).isEqualTo("fx/boom_20x10.png");
        assertThat(boom.idle().frames()).containsExactly(0, 1, 2);
    }

    @Test
    void aVariantWithOnePictureDoesNotInheritFramesThatItLacks() throws IOException {
        SourceProject parent = PictureEdits.use(
                PROJECT, folder, "bat.creature.json", Pictures.sheet(desktop.resolve("bat.png"), 4, 4));

        SourceProject edited = PictureEdits.use(
                parent, folder, "pup.creature.json", Pictures.write(desktop.resolve("pup.png"), 30, 10, (x, y) -> -1));

        ProjectAssets assets = ProjectAssets.load(edited, folder);
        assertThat(assets.problems()).isEmpty();
        assertThat(assets.creatures().get("pup").sheet().frameWidth()).isEqualTo(30);
        assertThat(assets.creatures().get("pup").animationNames()).containsExactly("idle");
    }

    @Test
    void aRepaintedSheetKeepsItsFrames() throws IOException {
        SourceProject parent = PictureEdits.use(
                PROJECT, folder, "bat.creature.json", Pictures.sheet(desktop.resolve("bat.png"), 4, 4));

        SourceProject edited = PictureEdits.use(
                parent, folder, "pup.creature.json", Pictures.write(desktop.resolve("pup.png"), 64, 64, (x, y) -> -1));

        assertThat(look(edited, "pup.creature.json")).isEqualTo("{\"picture\":\"art/pup.png\"}");
    }

    @Test
    void anItemAndAnEffectKeepTheirFramesTooWhenThePictureIsOfTheSameSize() throws IOException {
        Path dropped = Pictures.write(folder.resolve("art/spin.png"), 64, 16, (x, y) -> -1);
        String sprite = "{`frameWidth`:16,`frames`:`3-0`,`picture`:`art/spin.png`}";
        SourceProject project = Samples.inline(
                "deadwood.json", "{`effects`: {`spin`: " + sprite + "}}",
                "coin.item.json", "{`look`: " + sprite + "}",
                "pop.death.json", "{}");

        SourceProject edited = PictureEdits.use(
                PictureEdits.use(project, folder, "coin.item.json", dropped), folder, "pop.death.json", dropped);

        ProjectAssets assets = ProjectAssets.load(edited, folder);
        assertThat(assets.items().get("coin").idle().frames()).containsExactly(3, 2, 1, 0);
        assertThat(assets.effects().get("spin").idle().frames()).containsExactly(3, 2, 1, 0);
    }

    @Test
    void whatIsNoPictureIsRefusedAndNotCopied() throws IOException {
        Path dropped = Files.writeString(desktop.resolve("bat.jpg"), "not a picture");

        assertThatThrownBy(() -> PictureEdits.use(PROJECT, folder, "bat.creature.json", dropped))
                .isInstanceOfSatisfying(
                        EditRefusedException.class,
                        refusal -> assertThat(refusal.reason().toString()).startsWith("bat.jpg is not a PNG file."));
        assertThat(folder).isEmptyDirectory();
    }

    private static String look(SourceProject project, String path) {
        return project.file(path).orElseThrow().json().object("look").toString();
    }
}
