package dev.deadwood.tools.run.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.creatures.system.Sight;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.Pictures;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.asset.AssetException;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code run --png} draws of senses and attacks. A picture is compared with that of the same map with nobody on it. */
class MarkDrawingTest {
    private static final String MAP = "`legend`: {`L`: {`light`: 15}}, `tiles`: [" + "`................`,".repeat(5)
            + "`.....##.........`," + "`................`,".repeat(9) + "`..........L.....`]";

    @TempDir
    Path folder;

    private static SourceProject project(double hour, String creature, String root) {
        return Samples.inline(
                "it.creature.json", "{`brain`: `it`" + creature + "}",
                "it.tree.json", "{`root`: {`id`: `a`, " + root + "}}",
                "dart.projectile.json", "{`speed`: 10}",
                "empty.world.json", "{`hour`: " + hour + ", " + MAP + "}",
                "w.world.json",
                        "{`hour`: " + hour + ", " + MAP + ", `creatures`: [{`creature`: `it`, `at`: [8, 2.5]}]}");
    }

    private static World run(SourceProject project, String path, int ticks) {
        World world = new World(project, project.file(path).orElseThrow(), 0, 1);
        world.onEvent(event -> {});
        IntStream.range(0, ticks).forEach(tick -> world.tick());
        return world;
    }

    /** Gives how much the creature has changed the colour at a place. */
    private ToIntFunction<Point> change(SourceProject project, int ticks) throws IOException, AssetException {
        List<Picture> pictures = new ArrayList<>();
        for (String path : List.of("empty.world.json", "w.world.json")) {
            pictures.add(Pictures.drawn(
                    run(project, path, ticks), project, project.file(path).orElseThrow(), folder));
        }
        return at -> {
            int pixel = ((int) (at.y() * 32)) * pictures.get(0).width() + (int) (at.x() * 32);
            return IntStream.of(0, 8, 16)
                    .map(shift -> Math.abs(((pictures.get(0).pixels()[pixel] >> shift) & 0xff)
                            - ((pictures.get(1).pixels()[pixel] >> shift) & 0xff)))
                    .sum();
        };
    }

    @ParameterizedTest
    @ValueSource(doubles = {12, 0})
    void aConeCoversTheGroundOnWhichAnotherIsSeen(double hour) throws IOException, AssetException {
        SourceProject project =
                project(hour, ", `senses`: {`sightRange`: 14, `darkRange`: 3, `sightAngle`: 110}", "`type`: `idle`");
        ToIntFunction<Point> change = change(project, 1);
        World world = run(project, "w.world.json", 1);
        Sight sight = world.life().perception.sightOf(world.life().find(0));
        world.life().births.spawn("it", new Point(1, 1), "", born -> {});
        Predicate<Point> isSeen = at -> {
            world.carry(world.life().find(1), at);
            return sight.of(world.life().find(1), false) == Sight.Result.SEEN;
        };
        int seen = 0;
        for (int cell = 4 * 16; cell < 16 * 16; cell++) {
            Point at = new Point(cell % 16 + 0.5, Math.floorDiv(cell, 16) + 0.5);
            boolean expected = isSeen.test(at);
            boolean isOnAnEdge = IntStream.range(0, 4)
                    .mapToObj(i -> new Point(at.x() + (i % 2 - 0.5) * 0.9, at.y() + (i < 2 ? -0.45 : 0.45)))
                    .anyMatch(corner -> isSeen.test(corner) != expected);
            if (!isOnAnEdge) {
                assertThat(change.applyAsInt(at) > 0).as("%s", at).isEqualTo(expected);
                seen += expected ? 1 : 0;
            }
        }
        assertThat(seen).isGreaterThan(15);
    }

    @Test
    void aWarningFillsOutwardsAndFlashesEvenWithNoRecovery() throws IOException, AssetException {
        SourceProject project = project(
                12, "", "`type`: `strike`, `when`: `time() == 0`, `args`: {`range`: 6, `windUp`: 1, `recovery`: 0}");
        ToIntFunction<Point> halfway = change(project, 11);
        Point far = new Point(8.5, 7.5);
        assertThat(halfway.applyAsInt(far)).isPositive().isLessThan(halfway.applyAsInt(new Point(8.5, 4.5)));
        assertThat(halfway.applyAsInt(new Point(5.5, 7))).as("behind the wall").isZero();
        assertThat(change(project, 22).applyAsInt(far)).isGreaterThan(halfway.applyAsInt(far));
        assertThat(change(project, 30).applyAsInt(far)).isZero();
    }

    @Test
    void aProjectileIsDrawnBetweenTicksButNeverBehindItsShooter() {
        SourceProject project = project(12, "", "`type`: `shoot`, `args`: {`projectile`: `dart`, `at`: [15, 2.5]}");
        WorldFrame frame = WorldFrame.of(run(project, "w.world.json", 3));
        SceneView view = new SceneView(
                frame, new DrawnTime(2.5, frame.tickRate()), body -> Point.NOWHERE, new Area(0, 0, 16, 16), 32);
        assertThat(frame.attacks().projectiles())
                .extracting(each -> Values.text(
                        ProjectileArt.placeOf(each, frame.attacks().kinds().get("dart"), view)
                                .x()))
                .containsExactly("8.75", "8.25", "8");
    }
}
