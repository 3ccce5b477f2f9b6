package dev.deadwood.tools.analysis.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.Samples;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded, with each bound four standard deviations wide. */
class RollTest {
    private static final int COUNT = 20_000;
    private static final SourceProject HORDE = Samples.load("horde");
    private static final SourceProject CHEST = Samples.inline(
            "deadwood.json",
            "{}",
            "a.item.json",
            "{}",
            "b.item.json",
            "{}",
            "c.item.json",
            "{}",
            "hero.creature.json",
            "{`tags`: [`player`]}",
            "wolf.creature.json",
            "{}",
            "pup.creature.json",
            "{`extends`: `wolf`}",
            "chest.loot.json",
            """
{`pools`: [{`rolls`: 2, `entries`: [{`item`: `a`, `min`: 1, `max`: `=3 + looting`}, {`weight`: 3}]},
{`killedByPlayer`: true, `chance`: 0.1, `entries`: [{`item`: `b`, `when`: `looting == 0`}, {`item`: `c`, `when`: `looting > 0`}]},
{`killer`: `wolf`, `minLooting`: 2, `entries`: [{`item`: `c`}]}]}""");

    private static List<Outcome> roll(SourceProject project, OddsRequest request) {
        Roller roller = new Roller(project, request);
        return Stream.generate(roller::next)
                .limit(COUNT)
                .map(Optional::orElseThrow)
                .toList();
    }

    private static List<Outcome> chest(String killer, int looting) {
        return roll(
                CHEST,
                OddsRequest.of(CHEST, CHEST.find(FileFormat.LOOT, "chest").orElseThrow(), Optional.empty())
                        .with("", killer, looting, 1));
    }

    private static void assertShare(List<Outcome> outcomes, Predicate<Outcome> test, double expected) {
        assertThat((double) outcomes.stream().filter(test).count() / outcomes.size())
                .isCloseTo(expected, within(4 * Math.sqrt(expected * (1 - expected) / outcomes.size())));
    }

    @ParameterizedTest
    @CsvSource({"easy, 0.07", "hard, 0.15"})
    void spawnsFollowTheirTreeAndTheDifficulty(String difficulty, double champions) {
        List<Outcome> grunts = roll(
                HORDE,
                OddsRequest.of(HORDE, HORDE.find(FileFormat.SPAWN, "grunts").orElseThrow(), Optional.empty())
                        .setting("difficulty", Json.of(difficulty)));
        assertShare(grunts, grunt -> grunt.variables().get("champion").equals(true), champions);
        assertShare(grunts, grunt -> "club".equals(grunt.equipment().get(GearSlot.MAIN_HAND)), 0.3);
        assertShare(grunts, grunt -> grunt.attributes().get("speed") < 1.8 * 0.9, 0.25);
        assertShare(grunts, grunt -> grunt.drops().containsKey("sword"), 0.1 * 0.25);
    }

    @Test
    void eachRollOfAPoolDrawsAnEntryByWeightAndACountEvenly() {
        List<Outcome> drops = chest("", 0);
        assertShare(drops, each -> each.drops().isEmpty(), 0.75 * 0.75);
        assertShare(drops, each -> each.drops().getOrDefault("a", 0) == 1, 2 * 0.25 * 0.75 / 3);
        assertShare(drops, each -> each.drops().getOrDefault("a", 0) == 6, 0.25 * 0.25 / 9);
    }

    @ParameterizedTest
    @CsvSource({"hero, 0, 0.1, 0", "hero, 2, 0, 0.1", "pup, 1, 0, 0", "pup, 2, 0, 1"})
    void conditionsLookAtTheKillerAndItsLooting(String killer, int looting, double b, double c) {
        List<Outcome> drops = chest(killer, looting);
        assertShare(drops, each -> each.drops().containsKey("b"), b);
        assertShare(drops, each -> each.drops().containsKey("c"), c);
        assertThat(drops.stream()
                        .mapToInt(each -> each.drops().getOrDefault("a", 0))
                        .max())
                .hasValue(2 * (3 + looting));
    }
}
