package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.project.Project;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.PngFile;
import dev.deadwood.tools.model.workingcopy.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtCommandsTest {
    private static final Path MAP = Path.of("src/test/resources/tiled/keep.tmx");

    @TempDir
    Path home;

    private Path project;

    @BeforeEach
    void startAProject() {
        project = home.resolve("game");
        Template.PATROL.create(project);
    }

    @Test
    void anImportedMapRunsAndIsDrawnAndCanBeImportedAgain() throws AssetException {
        assertThat(Terminal.run("import", MAP, "--into", project, "--terrain", "secret=wall")
                        .out())
                .contains("Wrote 4 files", "0 warnings");
        assertThat(Terminal.run("import", MAP, "--into", project).status()).isZero();

        Terminal run =
                Terminal.run("run", project, "--world", "keep", "--seconds", 1, "--png", home.resolve("out.png"));

        assertThat(run.status()).isZero();
        assertThat(PngFile.read(home.resolve("out.png"), "out").pixels()).contains(0xff3f7fc4);
        assertThat(project.resolve("keep.world.json")).content().contains("\"#..#######.....~~~......\"");
    }

    @Test
    void aWorldThatDidNotComeFromTiledIsReplacedOnlyByForce() throws IOException {
        Files.writeString(project.resolve("keep.world.json"), "{}");

        assertThat(Terminal.run("import", MAP, "--into", project).err()).contains("already has keep.world.json");
        assertThat(project.resolve("art")).doesNotExist();
        assertThat(Terminal.run("import", MAP, "--into", project, "--force").status())
                .isZero();
    }

    @Test
    void aWrongLayerOrTerrainIsAWrongCall() {
        assertThat(Terminal.run("import", MAP, "--into", project, "--terrain", "Secrte=wall")
                        .err())
                .contains("Did you mean `Secret`?");
        assertThat(Terminal.run("import", MAP, "--into", project, "--terrain", "Secret=lava")
                        .status())
                .isEqualTo(2);
        assertThat(project.resolve("keep.world.json")).doesNotExist();
    }

    @Test
    void aMissingPictureIsReportedAndABundleListsThoseThatAreThere() throws IOException {
        Files.writeString(
                project.resolve("bat.creature.json"),
                "{\"look\": {\"picture\": \"bat.png\", \"frameWidth\": 16, \"animations\": {\"walk\": {\"frames\": \"1-2\"}}}}");
        assertThat(Terminal.run("check", project).out())
                .contains("bat.creature.json:1:11: warning: There is no file bat.png.");

        Pictures.sheet(project.resolve("bat.png"), 3, 1);
        Terminal.run("export", project, "--to", "bundle", "--out", home.resolve("out"));

        assertThat(home.resolve("out/pictures.json"))
                .content()
                .contains("\"name\":\"bat\",\"picture\":\"bat.png\"", "\"name\":\"walk\",\"fps\":8,\"frames\":[1,2]");
        assertThat(Project.fromBundle(Files.readAllBytes(home.resolve("out/bundle.json")))
                        .problems())
                .isEmpty();
    }
}
