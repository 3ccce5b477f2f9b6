package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeterminismTest {
    private static final SourceProject VILLAGE = Worlds.sample("village");

    @Property(tries = 40, seed = "1")
    void oneThreadAndSeveralGiveTheSameEventsAndHashOverRandomTrees(@ForAll int seed) {
        SourceProject project = randomArena(seed);

        assertThat(story(project, seed, 2)).isEqualTo(story(project, seed, 1)).isEqualTo(story(project, seed, 3));
    }

    @Property(tries = 20, seed = "2")
    void aRestoredWorldWithColdCachesEqualsAnUnbrokenRun(@ForAll int seed) {
        SourceProject project = seed % 2 == 0 ? VILLAGE : randomArena(seed);
        World unbroken = Worlds.run(Worlds.start(project, seed, 1), 1 + Math.floorMod(seed, 15));
        World restored = Worlds.start(project, seed, 1);

        restored.restore(unbroken.snapshot());

        assertThat(Worlds.run(restored, 10).snapshot().hash())
                .isEqualTo(Worlds.run(unbroken, 10).snapshot().hash());
    }

    @Test
    void theVillageDependsOnItsSeedAndNotOnThreads() {
        assertThat(story(VILLAGE, 1, 2))
                .isEqualTo(story(VILLAGE, 1, 1))
                .isNotEqualTo(story(VILLAGE, 2, 1))
                .anyMatch(line -> line.contains("\"hit\""));
    }

    private static List<String> story(SourceProject project, int seed, int threads) {
        List<String> lines = new ArrayList<>();
        World world = Worlds.start(project, seed, threads);
        world.onEvent(event -> lines.add(event.toString()));
        lines.add(Worlds.run(world, 15).snapshot().hash());
        assertThat(lines).noneMatch(line -> line.contains("\"fault\""));
        return lines;
    }

    private static SourceProject randomArena(int seed) {
        Random random = new Random(seed);
        String[] rows = Stream.generate(() -> random.ints(14, 0, 9)
                        .mapToObj(i -> "H##......".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(14)
                .toArray(String[]::new);
        return Worlds.arena(randomNode(random, "n", 3), rows);
    }

    private static String randomNode(Random random, String id, int depth) {
        List<String> leaves = List.of(
                "`findNearest`, `args`: {`into`: `it`, `mustSee`: `=chance(0.5)`}",
                "`moveTo`, `args`: {`to`: `=it`, `within`: 1}",
                "`pickPoint`, `args`: {`into`: `spot`}",
                "`moveTo`, `args`: {`to`: `=spot`, `speed`: 5}",
                "`attack`, `args`: {`target`: `=it`}",
                "`heal`",
                "`damage`, `args`: {`who`: `=it`, `amount`: 2}",
                "`push`, `args`: {`who`: `=it`, `from`: `=self`}",
                "`mount`, `args`: {`who`: `=it`}",
                "`ignite`, `args`: {`who`: `=it`, `seconds`: 2}",
                "`spawn`, `args`: {`creature`: `prey`, `into`: `it`}, `when`: `chance(0.01)`",
                "`convert`, `args`: {`who`: `=it`, `creature`: `hunter`}, `when`: `chance(0.01)`",
                "`sendEvent`, `args`: {`event`: `hurt`, `to`: `=it`, `value`: `=self`}",
                "`waitForEvent`, `args`: {`event`: `hurt`, `into`: `it`}, `while`: `chance(0.8)`",
                "`log`, `args`: {`message`: `=it.health`}",
                "`wait`, `args`: {`seconds`: `=uniform(0, 1)`}");
        List<String> branches = List.of(
                "`sequence`",
                "`shuffledSelector`",
                "`reactiveSelector`",
                "`random`",
                "`parallel`, `args`: {`successes`: 1, `failures`: 3}");
        String children = depth == 0
                ? ""
                : IntStream.range(0, 3)
                        .mapToObj(i -> randomNode(random, id + i, depth - 1))
                        .collect(Collectors.joining(", "));
        List<String> types = depth == 0 ? leaves : branches;
        return "{`id`: `" + id + "`, `type`: " + types.get(random.nextInt(types.size())) + ", `children`: [" + children
                + "]}";
    }

    @ParameterizedTest
    @CsvSource({"horde, horde-10k", "village, siege-10k"})
    void aCrowdThatIsSharedAmongThreadsEndsInTheSameState(String sample, String name) {
        SourceProject project = Worlds.sample(sample);

        assertThat(IntStream.of(1, 3)
                        .mapToObj(threads -> Worlds.run(
                                        new World(
                                                project,
                                                project.find(WorldSchema.KIND, name)
                                                        .orElseThrow(),
                                                1,
                                                threads),
                                        2)
                                .snapshot()
                                .hash())
                        .distinct())
                .hasSize(1);
    }
}
