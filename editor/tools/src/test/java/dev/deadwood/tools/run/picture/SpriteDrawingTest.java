package dev.deadwood.tools.run.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldFrame;
import dev.deadwood.world.sim.WorldState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpriteDrawingTest {
    /** It stands, walks left, raises a flag, lowers it and strikes, a second or so each. */
    private static final SourceProject PROJECT = Samples.inline(
            "deadwood.json",
                    "{`effects`: {`pop`: {`picture`: `sheet.png`, `frameWidth`: 16, `frameHeight`: 16, `frames`: `14`}}}",
            "knight.creature.json", """
            {`brain`: `act`, `death`: `fall`, `look`: {`picture`: `sheet.png`, `frameWidth`: 16, `frameHeight`: 16, `animations`: {
              `idle`: {`frames`: `0`, `down`: `1`}, `walk`: {`frames`: `2-3`}, `attack`: {`frames`: `4-5`}, `death`: {`frames`: `6-8`},
              `angry`: {`frames`: `9`, `left`: `10`}}}}""",
            "fall.death.json", "{`animLength`: 1, `spawnFx`: [{`asset`: `pop`, `offset`: [0, 3]}]}",
            "dummy.creature.json", "{`tags`: [`foe`]}",
            "coin.item.json", "{`look`: {`picture`: `sheet.png`, `frameWidth`: 16, `frameHeight`: 16, `frames`: `13`}}",
            "act.tree.json", """
            {`blackboard`: {`foe`: {`type`: `entity`}}, `root`: {`id`: `a`, `type`: `sequence`, `children`: [
              {`id`: `b`, `type`: `wait`, `args`: {`seconds`: 1}},
              {`id`: `c`, `type`: `moveTo`, `args`: {`to`: [6, 8], `speed`: 2}},
              {`id`: `d`, `type`: `setAnimation`, `args`: {`flag`: `angry`}},
              {`id`: `e`, `type`: `wait`, `args`: {`seconds`: 1}},
              {`id`: `f`, `type`: `findNearest`, `args`: {`into`: `foe`, `tag`: `foe`}},
              {`id`: `g`, `type`: `attack`, `args`: {`target`: `=foe`, `damage`: 1, `reach`: 5}},
              {`id`: `h`, `type`: `idle`}]}}""",
            "field.world.json", """
            {`creatures`: [{`creature`: `knight`, `at`: [8, 8]}, {`creature`: `dummy`, `at`: [4, 8]}], `items`: [{`item`: `coin`, `at`: [12, 12]}]}""");

    @TempDir
    Path folder;

    private final SourceFile file = PROJECT.file("field.world.json").orElseThrow();
    private final World world = new World(PROJECT, file, 0, 1);
    private Sprite sprite;

    @BeforeEach
    void drawASheet() throws IOException {
        Pictures.sheet(folder.resolve("sheet.png"), 4, 4);
        sprite = ProjectAssets.load(PROJECT, folder).creatures().get("knight");
    }

    @Test
    void theFramesFollowWhatTheCreatureDoes() {
        Set<SpritePose> poses = new LinkedHashSet<>();
        for (int tick = 0; tick < 120; tick++) {
            if (tick == 90) {
                world.life().deaths.kill(world.life().find(0), null, "test");
            }
            world.tick();
            poses.add(pose());
        }

        assertThat(poses)
                .map(SpritePose::animation)
                .containsExactly("idle", "walk", "walk", "angry", "attack", "attack", "death", "death", "death");
        assertThat(poses)
                .contains(new SpritePose("walk", 3, true), new SpritePose("angry", 10, false))
                .endsWith(new SpritePose("death", 8, true));
    }

    @Test
    void aRewindShowsTheFrameThatWasShownThen() {
        IntStream.range(0, 25).forEach(tick -> world.tick());
        SpritePose walking = pose();
        WorldState then = world.snapshot();
        IntStream.range(0, 40).forEach(tick -> world.tick());

        world.rewind(then);

        assertThat(walking.animation()).isEqualTo("walk");
        assertThat(pose()).isEqualTo(walking);
    }

    @Test
    void creaturesItemsAndEffectsAreDrawnWithUnblendedPixels() throws IOException, AssetException {
        Pictures.write(
                folder.resolve("sheet.png"),
                64,
                64,
                (x, y) -> x % 2 == 0 ? Pictures.colourOf(y / 16 * 4 + x / 16) : Colours.WHITE);
        int idle = Pictures.colourOf(pose().frame());
        Picture before = Pictures.drawn(world, PROJECT, file, folder);
        assertThat(IntStream.range(-20, 20).map(x -> before.at(8 * 32 + x, 7 * 32)))
                .containsOnly(idle, Colours.WHITE);

        world.life().deaths.kill(world.life().find(0), null, "test");
        IntStream.range(0, 15).forEach(tick -> world.tick());

        assertThat(Pictures.drawn(world, PROJECT, file, folder).pixels())
                .contains(Pictures.colourOf(13), Pictures.colourOf(14))
                .doesNotContain(idle);
    }

    @Test
    void theFigureIsDrawnWhileThePictureIsMissing() throws IOException, AssetException {
        Files.delete(folder.resolve("sheet.png"));

        Picture drawn = Pictures.drawn(world, PROJECT, file, folder);

        assertThat(drawn.at(8 * 32, 7 * 32 + 8)).isEqualTo(Colours.parse("#4a78b8"));
    }

    private SpritePose pose() {
        return SpritePose.of(sprite, world.bodies().get(0), DrawnTime.of(WorldFrame.of(world)));
    }

    @Test
    void sceneryThatCoversTheViewWithoutEndIsCutShort() {
        PixelSurface surface = new PixelSurface(2, 2, 0xff000000);
        for (int layer = 1; layer <= 5000; layer++) {
            surface.draw(new Picture(1, 1, new int[] {0xff000000 + layer}), 1, 0, 0, 2, 2, 0);
        }

        assertThat(surface.finish().at(0, 0) - 0xff000000).isBetween(400, 1000);
    }
}
