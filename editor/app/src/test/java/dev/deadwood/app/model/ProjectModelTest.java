package dev.deadwood.app.model;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.app.text.Texts;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.model.asset.AssetKind;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is shown stays true while files are broken, or have been moved but not yet saved. */
class ProjectModelTest {
    private static final Threads AT_ONCE =
            new Threads(Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run);
    private static final String COIN = "coin.item.json";

    @TempDir
    Path home;

    private Path folder;
    private ProjectModel model;

    @BeforeEach
    void makeAProject() throws IOException {
        Texts.use(Locale.ENGLISH);
        folder = Files.createDirectories(home.resolve("project/art")).getParent();
        ImageIO.write(
                new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("art/coin.png").toFile());
        write("deadwood.json", "{}");
        write(COIN, "{'look': {'picture': 'art/coin.png'}}");
        write("gem.item.json", "{}");
    }

    @Test
    void aMovedPictureIsOfferedAndUsedByItsNewPath() {
        openAndRenameTheArt();
        assertThat(model.assets.files(AssetKind.PICTURE)).containsExactly("pictures/coin.png");

        model.assets.usePicture("gem.item.json", model.workingCopy().locate("pictures/coin.png"));
        model.workingCopy().save();

        assertThat(ProjectAssets.load(ProjectCheck.load(folder), folder).items())
                .containsOnlyKeys("coin", "gem");
    }

    @Test
    void aMovedPictureStaysInViewThroughASave() {
        Deque<Runnable> later = new ArrayDeque<>();
        model = new ProjectModel(
                new WorkingCopy(folder),
                new Threads(Runnable::run, Runnable::run, Runnable::run, Runnable::run, Runnable::run, later::add));
        model.editTree(say("Rename"), tree -> tree.rename("art", "pictures"));

        model.workingCopy().save();
        while (!later.isEmpty()) {
            later.remove().run();
        }

        assertThat(model.assets.current.get().items()).containsOnlyKeys("coin");
    }

    @Test
    void aBundleIsNotExportedWithoutThePicturesThatWereMoved() {
        openAndRenameTheArt();
        ScriptedDialogs dialogs = new ScriptedDialogs();
        dialogs.paths.add(home.resolve("out"));

        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(dialogs.asked).singleElement().asString().contains("Nothing was exported", "Save first");

        model.workingCopy().save();
        model.transfers.export(Export.Format.BUNDLE, dialogs);
        assertThat(home.resolve("out/pictures.json")).content().contains("pictures/coin.png");
    }

    @Test
    void aMapThatIsImportedNamesAMovedPictureByItsNewPath() throws IOException {
        write("level.tmx", """
                <map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>
                  <tileset firstgid='1' name='t' tilewidth='4' tileheight='4' tilecount='1' columns='1'>
                    <image source='art/coin.png' width='4' height='4'/>
                  </tileset>
                  <layer name='ground' width='1' height='1'><data encoding='csv'>1</data></layer>
                </map>""");
        openAndRenameTheArt();

        model.transfers.importFiles(List.of(folder.resolve("level.tmx")), new ScriptedDialogs());
        model.workingCopy().save();

        ProjectAssets saved = ProjectAssets.load(ProjectCheck.load(folder), folder);
        assertThat(saved.sceneries()).containsOnlyKeys("level");
        assertThat(saved.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "prey.creature.json | {'death': 'fall', 'brain': 'missing'}",
                "herd.spawn.json | {'creature': 'prey', 'onSpawn': 'missing'}"
            })
    void theOddsOfLootAreNotRolledWithoutWhatMakesItsVictim(String path, String broken) throws IOException {
        write("prey.creature.json", "{'death': 'fall'}");
        write("fall.death.json", "{'spawnLoot': [{'table': 'scraps'}]}");
        write("scraps.loot.json", "{'experience': '=self.maxHealth'}");
        write(path, broken);
        model = new ProjectModel(new WorkingCopy(folder), AT_ONCE);

        model.open("scraps.loot.json");

        assertThat(model.odds.result.get().orElseThrow().errors())
                .map(error -> error.place().file())
                .containsExactly(path);
    }

    @Test
    void aScenarioPlaysOnWhenItsWorldIsMoved() throws IOException {
        write("field.world.json", "{}");
        write("watch.scenario.json", "{'world': 'field'}");
        model = new ProjectModel(new WorkingCopy(folder), AT_ONCE);
        model.preview.scenario.set("watch.scenario.json");

        model.editTree(say("Move"), tree -> tree.move(List.of("field.world.json"), "art"));

        assertThat(model.preview.scenario.get()).isEqualTo("watch.scenario.json");
    }

    private void openAndRenameTheArt() {
        model = new ProjectModel(new WorkingCopy(folder), AT_ONCE);
        model.editTree(say("Rename"), tree -> tree.rename("art", "pictures"));
    }

    private void write(String path, String text) throws IOException {
        Files.writeString(folder.resolve(path), text.replace('\'', '"'));
    }
}
