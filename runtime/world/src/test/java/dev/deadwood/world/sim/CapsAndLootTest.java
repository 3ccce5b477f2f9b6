package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.log;
import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.life.LifeEvent.Kind;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Respawning, the cap of a {@code spawn} node, and loot tables within others. */
class CapsAndLootTest {
    private static List<List<String>> drops(Stage stage, int rolls) {
        stage.file("a.item.json", "{}")
                .file("b.item.json", "{}")
                .file("c.item.json", "{}")
                .place("hero", 2, 2);
        return IntStream.range(0, rolls)
                .mapToObj(round ->
                        stage.life().deathSpawns.roll("l", stage.being(0), Loot.Kill.UNAIDED, round).stacks().stream()
                                .map(stack -> stack.gear().item())
                                .toList())
                .toList();
    }

    @Test
    void aRespawnCountsFromTheDeath() {
        Stage stage = new Stage()
                .file("boss.creature.json", "{}")
                .file("b.spawn.json", "{`creature`: `boss`, `cap`: 1, `interval`: 7, `respawnDelay`: 30}")
                .with("`spawners`: [{`rule`: `b`}]")
                .run(3.05);
        stage.life().deaths.kill(stage.being(0), null, "trap");
        stage.run(10).assertRewindsAndSaves(0);

        assertThat(stage.run(40).times(Kind.SPAWN)).containsExactly(0.0, 33.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"`hour`: 12 | 3", "`spawners`: [{`rule`: `rats`, `cap`: 2}] | 2"})
    void aSpawnNodeHonoursItsRulesCap(String world, int cap) {
        Stage stage = new Stage()
                .file("rat.creature.json", "{}")
                .file("rats.spawn.json", "{`creature`: `rat`, `cap`: 3, `delay`: 999}")
                .with(world)
                .creature("mum", "", node("spawn", "`creature`: `rat`, `rule`: `rats`"))
                .place("mum", 5, 5)
                .place("mum", 9, 5)
                .run(1);
        assertThat(stage.events(Kind.SPAWN)).hasSize(cap);
        assertThat(stage.notes(0).toString()).contains("at its cap of " + cap);
        stage.assertRewindsAndSaves(0.5);

        stage.life().deaths.kill(stage.being(2), null, "trap");
        assertThat(stage.run(1).events(Kind.SPAWN)).hasSize(cap + 1);
    }

    @Test
    void anEntryCanBeAnotherTable() {
        Stage stage = new Stage()
                .file(
                        "l.loot.json",
                        "{`pools`: [{`entries`: [{`table`: `rare`, `min`: 2}, {`item`: `b`, `weight`: 3}]}]}")
                .file("rare.loot.json", "{`pools`: [{`entries`: [{`item`: `a`}, {`item`: `c`}]}]}");
        List<List<String>> drops = drops(stage, 4000);

        assertThat(Collections.frequency(drops, List.of("b")) / 4000.0).isCloseTo(0.75, within(0.025));
        assertThat(Collections.frequency(drops, List.of("a", "c")) / 4000.0).isCloseTo(0.0625, within(0.015));
    }

    @Test
    void aUniquePoolRepeatsNothing() {
        Stage stage = new Stage()
                .file(
                        "l.loot.json",
                        "{`pools`: [{`rolls`: 5, `unique`: true, `entries`: [{`item`: `a`, `weight`: 99}, {`item`: `b`}, {`item`: `c`}]}]}");

        assertThat(drops(stage, 50)).allSatisfy(drop -> assertThat(drop).containsExactlyInAnyOrder("a", "b", "c"));
    }

    @Test
    void tablesThatLeadBackAreRefusedAndTooManyAreAFault() {
        String leadsTo = "{`pools`: [{`rolls`: 1000, `entries`: [{`table`: `%s`}]}]}";
        assertThat(new Stage()
                        .file("l.loot.json", leadsTo.formatted("m"))
                        .file("m.loot.json", leadsTo.formatted("l"))
                        .project()
                        .problems()
                        .toString())
                .contains("leads back");

        Stage stage = new Stage()
                .file("l.loot.json", leadsTo.formatted("m"))
                .file("m.loot.json", leadsTo.formatted("n"))
                .file("n.loot.json", "{}");
        drops(stage, 1);
        assertThat(stage.events(Kind.FAULT)).singleElement().asString().contains("more than 1000 times");
    }

    @Test
    void twoHitsInOneTickAreTwoEvents() {
        Stage stage = new Stage()
                .creature(
                        "rat",
                        "",
                        node("sequence", "", node("waitForEvent", "`event`: `hurt`, `into`: `it`"), log("it.x")))
                .place("rat", 2, 2)
                .place("hero", 5, 5)
                .place("hero", 9, 5);
        stage.life().combat.hurt(stage.being(0), stage.being(2), 1, "stab");
        stage.life().combat.hurt(stage.being(0), stage.being(1), 1, "stab");
        stage.assertRewindsAndSaves(0);

        assertThat(stage.run(1).logs()).containsExactly("9", "5");
    }

    @Test
    void allThatDieTogetherRespawnTogether() {
        Stage stage = new Stage()
                .file("rat.creature.json", "{}")
                .file("b.spawn.json", "{`creature`: `rat`, `cap`: 3, `interval`: 1, `respawnDelay`: 2}")
                .with("`spawners`: [{`rule`: `b`}]")
                .run(2.55);
        List.copyOf(stage.life().beings()).forEach(rat -> stage.life().deaths.kill(rat, null, "blast"));

        assertThat(stage.run(5).times(Kind.SPAWN)).containsExactly(0.0, 1.0, 2.0, 4.5, 4.5, 4.5);
    }
}
