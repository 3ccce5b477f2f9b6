package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.tools.exchange.tiled.Levels.layer;
import static dev.deadwood.tools.exchange.tiled.Levels.map;
import static dev.deadwood.tools.exchange.tiled.Levels.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.TileBrush;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.tools.model.edit.WorldEntry;
import dev.deadwood.world.plan.Placement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReimportTest {
    private static final String GUARD = "<object id='1' name='Guard' type='monster' x='5' y='5'/>";
    private static final String WELL = "<object id='2' name='well' x='35' y='5'/>";
    private static final String ROUND =
            "<object id='3' name='round' x='5' y='25'><polyline points='0,0 30,0'/></object>";
    private static final String FIRST = map(layer("walls", "0000 0100 0000") + objects(GUARD, WELL, ROUND));

    private static final String SKY = map("<imagelayer name='sky'><image source='sky.png'/></imagelayer>");
    private static final String INFINITE =
            "<map orientation='orthogonal' infinite='1' tilewidth='10' tileheight='10'><layer name='walls' visible='0'><data encoding='csv'>"
                    + "<chunk x='-2' y='0' width='6' height='1'>%s,0,1,0,0,1</chunk></data></layer></map>";

    @TempDir
    Path home;

    private Levels levels;

    @BeforeEach
    void importOnce() throws IOException {
        levels = new Levels(home);
        levels.importText(FIRST);
    }

    @Test
    void theSameMapChangesNothing() throws IOException {
        Json.Obj before = levels.world.json();

        levels.importText(FIRST);

        assertThat(levels.world.json()).isEqualTo(before);
    }

    @Test
    void whatWasAddedOrChangedHereIsKeptBesideTiledsChanges() throws IOException {
        levels.set("/hour", "22");
        levels.set("/creatures/0/parameters", "{`moveSpeed`: 9}");
        levels.set("/places/0/tag", "`fountain`");
        String path = levels.world.path();
        levels.project = WorldEntry.add(levels.project, path, "creatures", "creature", "wasp", new Point(3.5, 2.5));
        levels.project = WorldEntry.add(levels.project, path, "places", "tag", "home", new Point(2.5, 2.5));
        levels.project =
                TileEdits.paint(levels.project, path, TileBrush.named("shallows"), Set.of(new TileEdits.Cell(2, 0)));

        levels.importText(map(layer("walls", "0000 0010 0000")
                + objects(
                        GUARD.replace("x='5'", "x='15'"),
                        WELL.replace("y='5'", "y='15'"),
                        "<object id='4' type='wasp' x='5' y='15'/>")));

        assertThat(levels.notes).isEmpty();
        assertThat(levels.terrain()).isEqualTo("..~. ..#. ....");
        assertThat(levels.get("/hour")).isEqualTo("22");
        assertThat(levels.get("/creatures"))
                .isEqualTo(
                        "[{`at`:[1.5,0.5],`creature`:`monster`,`label`:`Guard`,`parameters`:{`moveSpeed`:9},`tiledId`:1},"
                                + "{`at`:[3.5,2.5],`creature`:`wasp`},{`at`:[0.5,1.5],`creature`:`wasp`,`tiledId`:4}]");
        assertThat(levels.get("/places"))
                .isEqualTo("[{`at`:[3.5,1.5],`tag`:`fountain`,`tiledId`:2},{`at`:[2.5,2.5],`tag`:`home`}]");
        assertThat(levels.get("/routes")).isEqualTo("null");
    }

    @Test
    void whatWasDeletedHereStaysDeletedUntilTiledChangesIt() throws IOException {
        levels.set("/places", null);

        levels.importText(FIRST);
        assertThat(levels.plan().places()).isEmpty();

        levels.importText(FIRST.replace("well", "pump"));
        assertThat(levels.plan().places()).containsOnlyKeys("pump");
    }

    @Test
    void whereBothChangedAFieldTiledWinsAndItIsSaid() throws IOException {
        levels.set("/creatures/0/label", "`Mine`");

        levels.importText(FIRST.replace("Guard", "Theirs"));

        assertThat(levels.get("/creatures/0/label")).isEqualTo("`Theirs`");
        assertThat(levels.notes)
                .singleElement()
                .asString()
                .contains("`label` of Theirs was changed both here and in Tiled");
    }

    @Test
    void aCreatureThatANewWallCoversStepsAside() throws IOException {
        levels.set("/creatures/0/at", "[3.6, 1.5]");

        levels.importText(map(layer("walls", "0001 0101 0001") + objects(GUARD)));

        assertThat(levels.plan().placements().get(0).at()).isEqualTo(new Point(2.5, 1.5));
        assertThat(levels.notes).singleElement().asString().contains("Guard was in a wall");
    }

    @Test
    void aRouteThatWasGivenHereFollowsItsEditsAndItsRenaming() throws IOException {
        levels.set("/creatures/0/route", "`round`");
        String path = levels.world.path();
        PlacementEdits.Route route = PlacementEdits.routes(levels.project, path, PlacementEdits.placement(0))
                .get(0);
        levels.project = PlacementEdits.setPoint(levels.project, path, route, 1, new Point(2.5, 2.5));

        levels.importText(FIRST.replace("round", "south"));

        assertThat(levels.get("/routes")).isEqualTo("[{`name`:`south`,`points`:[[0.5,2.5],[2.5,2.5]],`tiledId`:3}]");
        assertThat(levels.plan().placements().get(0).given())
                .containsEntry("patrolPoints", List.of(new Point(0.5, 2.5), new Point(2.5, 2.5)));
    }

    @Test
    void aCreatureThatWasRenamedHereIsStillFoundByItsOldClass() throws IOException {
        SourceFile monster = levels.project.file("monster.creature.json").orElseThrow();
        levels.project = levels.project
                .without(monster.path())
                .with(SourceFile.of("ogre.creature.json", monster.kind(), monster.json()));
        levels.set("/creatures/0/creature", "`ogre`");
        String second = map(objects(GUARD, "<object id='5' type='monster' x='25' y='5'/>"));

        levels.importText(second);
        levels.importText(second);

        assertThat(levels.plan().placements()).map(Placement::creature).containsExactly("ogre", "ogre");
    }

    @Test
    void whenAnInfiniteMapGrowsToTheLeftAllStaysWhereItWasOnIt() throws IOException {
        levels.importText(INFINITE.formatted("0"));
        levels.set("/places", "[{`tag`: `home`, `at`: [1.5, 0.5]}]");
        levels.project = TileEdits.paint(
                levels.project, levels.world.path(), TileBrush.named("wet"), Set.of(new TileEdits.Cell(2, 0)));

        levels.importText(INFINITE.formatted("1"));

        assertThat(levels.terrain()).isEqualTo("#.#.~#");
        assertThat(levels.get("/places/0/at")).isEqualTo("[3.5,0.5]");
    }

    @Test
    void aCopiedPictureIsRenewedUnlessItWasChangedHere() throws IOException {

        Path copy = levels.folder.resolve("art/level/sky.png");
        Pictures.sheet(home.resolve("sky.png"), 1, 1);
        levels.importText(SKY);
        Pictures.sheet(home.resolve("sky.png"), 2, 1);
        levels.importText(SKY);
        assertThat(copy).hasSameBinaryContentAs(home.resolve("sky.png"));

        byte[] repainted = Files.readAllBytes(Pictures.sheet(copy, 3, 1));
        Pictures.sheet(home.resolve("sky.png"), 4, 1);
        levels.importText(SKY);

        assertThat(levels.notes)
                .singleElement()
                .asString()
                .contains("art/level/sky.png was changed both here and in Tiled");
        assertThat(copy).hasBinaryContent(repainted);
        assertThat(levels.get("/scenery/tilesets/0/picture")).isEqualTo("`art/level/sky2.png`");
    }

    @Test
    void aCopyThatWasRepaintedHereIsStillDrawnUntilTiledsPictureChanges() throws IOException {
        Path copy = levels.folder.resolve("art/level/sky.png");
        Pictures.sheet(home.resolve("sky.png"), 1, 1);
        levels.importText(SKY);
        byte[] repainted = Files.readAllBytes(Pictures.sheet(copy, 3, 1));

        levels.importText(SKY);
        levels.importText(SKY);

        assertThat(levels.get("/scenery/tilesets/0/picture")).isEqualTo("`art/level/sky.png`");
        assertThat(copy).hasBinaryContent(repainted);
        assertThat(levels.notes).isEmpty();
    }

    @Test
    void aMissingPictureKeepsTheCopyThatItHad() throws IOException {
        Pictures.sheet(levels.folder.resolve("art/level/sky.png"), 3, 1);
        Path source = Pictures.sheet(home.resolve("sky.png"), 1, 1);
        levels.importText(SKY);
        Files.delete(source);

        levels.importText(SKY);

        assertThat(levels.get("/scenery/tilesets/0/picture")).isEqualTo("`art/level/sky2.png`");
    }

    @Test
    void whatTiledRemovesAfterItWasChangedHereIsMentioned() throws IOException {
        levels.set("/creatures/0/parameters", "{`moveSpeed`: 9}");

        levels.importText(map(objects(ROUND)));

        assertThat(levels.notes).singleElement().asString().contains("Guard was changed here, but removed in Tiled");
    }

    @Test
    void paintedTilesThatASmallerMapCutsOffAreMentioned() throws IOException {
        levels.project = TileEdits.paint(
                levels.project, levels.world.path(), TileBrush.named("shallows"), Set.of(new TileEdits.Cell(3, 1)));

        levels.importText(map(layer("walls", "000 010 000") + objects(GUARD)).replace("width='4'", "width='3'"));

        assertThat(levels.notes).singleElement().asString().contains("changed both here and in Tiled: 1");
    }

    @Test
    void onlyPointsMoveWithAnInfiniteMap() throws IOException {
        Json.Obj brain = JsonReader.parse("""
            {"blackboard": {"waits": {"type": "list<number>", "parameter": true}, "post": {"type": "point", "parameter": true}},
             "root": {"type": "idle", "id": "rest"}}""") instanceof Json.Obj json ? json : Json.Obj.EMPTY;
        levels.project = levels.project
                .with(SourceFile.of("wait.tree.json", FileFormat.TREE, brain))
                .with(SourceFile.of("owl.creature.json", FileFormat.CREATURE, Json.Obj.EMPTY.with("brain", "wait")));
        levels.importText(INFINITE.formatted("0"));
        levels.set(
                "/creatures",
                "[{`creature`: `owl`, `at`: [1.5, 0.5], `parameters`: {`waits`: [3, 4], `post`: [1, 0]}}]");

        levels.importText(INFINITE.formatted("1"));

        assertThat(levels.get("/creatures/0/parameters")).isEqualTo("{`post`:[3,0],`waits`:[3,4]}");
    }

    @Test
    void anImportedWorldThatCannotBeReadIsNotReplaced() {
        String text = new String(levels.world.canonicalBytes(), StandardCharsets.UTF_8);
        for (String unreadable : List.of("<<<<<<< HEAD\n" + text, "{\"format\": 2}")) {
            levels.project = levels.project.with(SourceFile.read(
                    levels.world.path(), levels.world.kind(), unreadable.getBytes(StandardCharsets.UTF_8)));

            assertThatThrownBy(() -> levels.importText(FIRST)).hasMessageContaining("level.world.json");
        }
    }

    @Test
    void roundingIsNotTakenForAMoveInTiledWhenAnInfiniteMapGrows() throws IOException {
        String wells = IntStream.range(1, 80)
                .mapToObj(x -> "<object id='" + x + "' x='" + x + "' y='5'/>")
                .collect(Collectors.joining());
        String tmx = INFINITE.replace("'10'", "'80'").replace("</map>", objects(wells) + "</map>");
        levels.importText(tmx.formatted("0"));
        levels.set("/places", null);

        levels.importText(tmx.formatted("1"));

        assertThat(levels.get("/places")).isEqualTo("null");
    }
}
