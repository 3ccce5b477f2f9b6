package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.tools.exchange.tiled.Levels.map;
import static dev.deadwood.tools.exchange.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A map from somebody else must not read what is no business of a map's, nor take far more memory than its files do. */
class UntrustedMapTest {
    @TempDir
    Path home;

    private Levels levels;

    @BeforeEach
    void startAProject() {
        levels = new Levels(home);
    }

    @Test
    void aFileThatIsNotNamedAsAPictureIsNotCopied() throws IOException {
        Pictures.sheet(home.resolve("cache/entry"), 1, 1);

        levels.importText(map("<imagelayer name='sky'><image source='cache/entry'/></imagelayer>"));

        assertThat(levels.folder).doesNotExist();
        assertThat(levels.notes).singleElement().asString().contains("entry is not a PNG file");
    }

    @Test
    void aFileThatIsNotNamedAsATilesetOrATemplateIsNotRead() throws IOException {
        Files.writeString(home.resolve("diary"), "secret");

        for (String link : List.of("<tileset firstgid='1' source='diary'/>", objects("<object template='diary'/>"))) {
            assertThatThrownBy(() -> levels.importText(map(link)))
                    .hasMessageContaining("is not the name of a Tiled file")
                    .hasMessageNotContaining("secret");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkThatWindowsWouldFollowToAnotherMachineIsRefused() throws IOException {
        Path picture = Pictures.sheet(home.resolve("sky.png"), 1, 1);

        assertThatThrownBy(() -> levels.importText(map("<imagelayer><image source='/" + picture + "'/></imagelayer>")))
                .hasMessageContaining("is on another computer");
    }

    @Test
    void anEndlessLinkIsRefused() {
        String tmx = map("<tileset firstgid='1' source='" + "a/".repeat(20_000) + "a.tsx'/>");

        assertThatThrownBy(() -> levels.importText(tmx)).isInstanceOf(ProblemException.class);
    }

    @Test
    void aTilesetThatIsListedManyTimesIsHeldOnce() throws IOException {
        Files.writeString(home.resolve("a.tsx"), "<tileset tilewidth='10'><tile id='0' type='wall'/></tileset>");
        Path file = Files.writeString(
                home.resolve("level.tmx"),
                map("<tileset firstgid='1' source='a.tsx'/><tileset firstgid='5' source='./a.tsx'/>"));

        Tilesets tilesets = MapFileReader.read(file).tilesets();

        assertThat(tilesets.entryOf(5).orElseThrow())
                .isSameAs(tilesets.entryOf(1).orElseThrow());
    }

    @Test
    void aTemplateOrATileCannotMultiplyWhatItHoldsWithoutLimit() throws IOException {
        String large = "<properties><property name='story' value='" + "x".repeat(100_000) + "'/></properties>";
        Files.writeString(home.resolve("a.tx"), "<template><object>" + large + "</object></template>");
        String tileset = "<tileset firstgid='1'><tile id='0'>" + large + "</tile></tileset>";

        for (String object : List.of("<object template='a.tx'/>", "<object gid='1'/>")) {
            assertThatThrownBy(() -> levels.importText(map(tileset + objects(object.repeat(1000)))))
                    .hasMessageContaining("objects are too many or too large");
        }
    }

    @Test
    void aLayerOfNoiseIsRefused() {
        String noise =
                IntStream.rangeClosed(1, 500 * 500).mapToObj(String::valueOf).collect(Collectors.joining(","));
        String tmx =
                map("<layer width='500' height='500' visible='0'><data encoding='csv'>" + noise + "</data></layer>");

        assertThatThrownBy(() -> levels.importText(tmx)).hasMessageContaining("different tiles");
    }

    @Test
    void aPictureCountsOnceForEachTransparentColour() throws IOException {
        Pictures.write(home.resolve("sky.png"), 1024, 1024, (x, y) -> -1);
        String layers = IntStream.range(0, 100)
                .mapToObj("<imagelayer><image source='sky.png' trans='%06d'/></imagelayer>"::formatted)
                .collect(Collectors.joining());

        assertThatThrownBy(() -> levels.importText(map(layers))).hasMessageContaining("more than 256 MB");
    }

    @Test
    void aGroupsEndlessNameIsNotRepeatedInEachOfItsLayers() throws IOException {
        Path file = Files.writeString(
                home.resolve("level.tmx"), map("<group name='" + "x".repeat(100_000) + "'>" + objects() + "</group>"));

        assertThat(MapFileReader.read(file).layers().get(0).name())
                .hasSizeLessThan(300)
                .endsWith("/things");
    }
}
