package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.tools.exchange.tiled.Levels.layer;
import static dev.deadwood.tools.exchange.tiled.Levels.map;
import static dev.deadwood.tools.exchange.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.atIndex;
import static org.assertj.core.api.Assertions.tuple;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.PngFile;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.sim.World;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelImportTest {
    @TempDir
    Path home;

    private Levels levels;

    @BeforeEach
    void startAProject() {
        levels = new Levels(home);
    }

    @Test
    void objectsBecomeCreaturesPlacesAndRoutes() throws IOException {
        levels.importFile(Levels.SAVED.resolve("keep.tmx"), Map.of());

        assertThat(levels.world.name()).isEqualTo("keep");
        assertThat(levels.notes).isEmpty();
        assertThat(ProjectCheck.problems(levels.project)).isEmpty();
        WorldPlan plan = levels.plan();
        assertThat(plan.placements())
                .extracting(Placement::creature, Placement::label, Placement::at)
                .containsExactly(
                        tuple("monster", "Sentry", new Point(2.5, 7.5)),
                        tuple("wasp", "Buzz", new Point(19.5, 6.5)),
                        tuple("monster", "Runner", new Point(20.5, 8.5)));
        assertThat(plan.places()).isEqualTo(Map.of("well", List.of(new Point(6.5, 3.5))));
        assertThat(plan.placements().get(0).given())
                .containsEntry("moveSpeed", 3.0)
                .containsKey("patrolPoints");
        assertThat(plan.placements().get(2).given())
                .containsEntry(
                        "patrolPoints", List.of(new Point(18.75, 8.5), new Point(18.75, 12.5), new Point(20.75, 12.5)));
        assertThat(levels.terrain().split(" "))
                .contains("...###+###.....~~~......", atIndex(5))
                .contains("........................", atIndex(8))
                .contains("............#..~~~..#...", atIndex(13));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip.tmx", "zstd.tmx", "infinite.tmx", "zlib.tmj", "embedded.tmj"})
    void everyFormatGivesTheSameWorld(String name) throws IOException {
        levels.importFile(Levels.SAVED.resolve("keep.tmx"), Map.of());
        String expected = levels.world.json().without("tiled").toString();

        levels.importFile(Levels.SAVED.resolve(name), Map.of());

        assertThat(levels.world.json().without("tiled").toString().replace("art/" + levels.world.name(), "art/keep"))
                .isEqualTo(expected);
    }

    @Test
    void theLayersAreDrawnAsTiledDrawsThem() throws IOException, AssetException {
        levels.importFile(Levels.SAVED.resolve("keep.tmx"), Map.of());
        levels.set("/creatures", null);
        levels.set("/scenery/layers/7", null);
        SourceFile file = levels.project.file(levels.world.path()).orElseThrow();

        Picture drawn = Pictures.drawn(new World(levels.project, file, 0, 1), levels.project, file, levels.folder);

        Picture expected = PngFile.read(Levels.SAVED.resolve("keep-as-tiled-draws-it.png"), "expected");
        assertThat(drawn.pixels()).hasSameSizeAs(expected.pixels());
        assertThat(IntStream.range(0, drawn.pixels().length)
                        .filter(i -> difference(drawn.pixels()[i], expected.pixels()[i]) > 2)
                        .count())
                .isZero();
    }

    @Test
    void layersGiveTerrainByNameInAnyCaseOrByChoice() throws IOException {
        Path file = Files.writeString(
                home.resolve("level.tmx"),
                map("<group name='COLLISION' offsetx='10'>" + layer("rocks", "1000 0000 0000") + "</group>"
                        + layer(" Water", "0110 0110 0000")
                        + "<layer name='hedge' visible='0'><data>" + "<tile/>".repeat(11)
                        + "<tile gid='3'/></data></layer>"
                        + "<objectgroup name='walls'><object x='0' y='20' width='20' height='2'/></objectgroup>"));

        levels.importFile(file, Map.of());
        assertThat(levels.terrain()).isEqualTo(".#~. .~~. ##..");

        levels.importFile(file, Map.of("hedge", Terrain.FENCE, "Water", Terrain.NONE));
        levels.importFile(file, Map.of());
        assertThat(levels.terrain()).isEqualTo(".#.. .... ##.-");
    }

    @Test
    void aShapeThatGivesOnlyARoofOrLightLeavesTheTerrainAsItIs() throws IOException {
        levels.importText(
                map(
                        layer("walls", "1000 0000 0000")
                                + objects(
                                        "<object id='1' width='20' height='10'><properties><property name='roof' value='true'/></properties></object>",
                                        "<object id='2' name='way' y='25'><properties><property name='height' value='2'/></properties><polyline points='0,0 30,0'/></object>")));

        assertThat(levels.terrain()).isEqualTo("#... .... ....");
        assertThat(IntStream.range(0, 4)
                        .mapToObj(x -> levels.plan().map().at(x, 0).roof()))
                .containsExactly(true, true, false, false);
        assertThat(levels.get("/routes/0/name")).isEqualTo("`way`");
    }

    @Test
    void aTileObjectTakesItsClassAndAlignmentFromItsTileset() throws IOException {
        levels.importText(map(
                "<tileset firstgid='1' tilewidth='10' tileheight='10' objectalignment='center'><image source='x.png'/><tile id='1' class='wasp'/></tileset>"
                        + objects(
                                "<object id='1' gid='2147483650' x='15' y='25'/>",
                                "<object id='2' class='monstre' x='5' y='5'/>",
                                "<object id='3' type='wasp' x='-50' y='5'/>")));

        assertThat(levels.get("/creatures")).isEqualTo("[{`at`:[1.5,2.5],`creature`:`wasp`,`tiledId`:1}]");
        assertThat(levels.get("/places/0/tag")).isEqualTo("`monstre`");
        assertThat(levels.notes.toString()).contains("Did you mean `monster`?", "wasp #3 is off the map");
    }

    @Test
    void aMissingOrHugePictureIsAWarningAndTheTerrainIsStillDrawn() throws IOException, AssetException {
        byte[] vast = Files.readAllBytes(Pictures.sheet(home.resolve("vast.png"), 1, 1));
        Files.write(
                home.resolve("vast.png"), ByteBuffer.wrap(vast).putInt(16, 9000).array());

        levels.importText(
                map("<tileset firstgid='1' tilewidth='10' tileheight='10'><image source='gone.png'/></tileset>"
                        + "<imagelayer name='sky'><image source='VAST.png'/></imagelayer>"
                        + layer("water", "1111 1111 1111").replace("visible='0'", "")));

        assertThat(levels.notes.toString()).contains("gone.png", "vast.png is too large: 9000 by 16");
        int pixel = Pictures.drawn(
                        new World(levels.project, levels.world, 0, 1), levels.project, levels.world, levels.folder)
                .at(64, 32);
        assertThat(pixel).isEqualTo(0xff4f9bd0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        orthogonal   | isometric                          | This map is isometric, and only orthogonal maps can be imported.
        orthogonal   | hexagonal                          | This map is hexagonal
        orthogonal   | staggered                          | This map is isometric (staggered)
        width='4'    | width='4000'                       | The map is 4000 by 3 tiles.
        tilewidth='10' | tilewidth='0'                    | `tilewidth` must be
        1,1<         | 1<                                 | does not have the 12 tiles
        1,1<         | 1,x<                               | is not the number of a tile
        'csv'        | 'base64' compression='lzma'        | is not known
        'csv'        | 'base64' compression='zstd'        | cannot be decoded
        <layer       | <tileset firstgid='1' source='a.tsx'/><layer | a.tsx
        </map>       | </mop>                             | This is not valid XML
        """)
    void whatCannotBeImportedIsRefusedWithItsCause(String old, String changed, String message) {
        String tmx = map(layer("walls", "0000 0000 0011")).replace(old, changed);

        assertThatThrownBy(() -> levels.importText(tmx))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("level.tmx:1")
                .hasMessageContaining(message);
    }

    @Test
    void aJsonMapFromAScriptIsReadUnlessALayerIsOfNoKnownType() throws IOException {
        String json = """
            {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
             "layers": [{"type": "TileLayer", "name": "walls", "visible": false, "data": [0.0, 1.0]}]}""";
        Path file = Files.writeString(home.resolve("level.json"), json);
        assertThat(LevelImport.isMap(file)).isTrue();
        levels.importFile(file, Map.of());
        assertThat(levels.terrain()).isEqualTo(".#");

        Files.writeString(file, json.replace("TileLayer", "tiles"));

        assertThatThrownBy(() -> levels.importFile(file, Map.of()))
                .hasMessageContaining("`type` must be one of tilelayer");
    }

    @Test
    void noEntityOrDtdIsReadFromOutsideTheFile() throws IOException {
        Path tiles = Files.writeString(home.resolve("tiles.txt"), layer("walls", "1111 1111 1111"));

        levels.importText(
                "<!DOCTYPE map SYSTEM 'no-such.dtd' [<!ENTITY more SYSTEM '" + tiles.toUri() + "'>]>" + map("&more;"));

        assertThat(levels.terrain()).isEqualTo(".... .... ....");
    }

    private static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)))
                .max()
                .orElseThrow();
    }
}
