package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who is credited with a death that has no attacker. */
class KillCreditTest {
    private final List<LifeEvent> events = new ArrayList<>();

    private World start(String ratFields, String heroRoot) {
        World world = Worlds.start(
                Worlds.project(
                        "hero.creature.json", "{`tags`: [`player`], `brain`: `hero`, `reactions`: {`killed`: `cheer`}}",
                        "hero.tree.json",
                                "{`blackboard`: {`it`: {`type`: `entity`}}, `root`: {`id`: `r`, `type`: `sequence`, `children`: [{`id`: `f`, `type`: `findNearest`, `args`: {`into`: `it`}}, "
                                        + heroRoot + ", {`id`: `i`, `type`: `idle`}]}}",
                        "cheer.tree.json", "{`root`: {`id`: `r`, `type`: `log`, `args`: {`message`: `mine`}}}",
                        "rat.creature.json", "{`death`: `rat`, `attributes`: {`maxHealth`: 8}" + ratFields + "}",
                        "rat.death.json", "{`spawnLoot`: [{`table`: `rat`}], `disableDeathSpawnOnSuicide`: false}",
                        "rat.loot.json", "{`pools`: [{`killedByPlayer`: true, `entries`: [{`item`: `gem`}]}]}",
                        "gem.item.json", "{}",
                        "w.world.json",
                                "{`creatures`: [{`creature`: `hero`, `at`: [3, 3]}, {`creature`: `rat`, `at`: [5, 3]}]}"),
                1,
                1);
        world.onEvent(events::add);
        return world;
    }

    @Test
    void aFireIsCreditedToWhoeverLitItHoweverLongItBurns() {
        Worlds.run(start("", "{`id`: `a`, `type`: `ignite`, `args`: {`who`: `=it`, `seconds`: 20}}"), 9);
        assertThat(events)
                .filteredOn(event -> event.kind() == LifeEvent.Kind.DEATH)
                .singleElement()
                .asString()
                .contains("\"cause\":\"fire\"", "\"killer\":0");
        assertThat(events)
                .extracting(LifeEvent::kind)
                .contains(LifeEvent.Kind.LOG, LifeEvent.Kind.ITEM)
                .doesNotContain(LifeEvent.Kind.HIT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                 | 5   | fall    | true
        ''                 | 5.1 | fall    | false
        ', `killCredit`: 9' | 8   | fall    | true
        ', `killCredit`: 0' | 1   | fall    | false
        ''                 | 1   | suicide | false
        """)
    void aRecentAttackerIsCredited(String fields, double seconds, String cause, boolean credited) {
        World world =
                Worlds.run(start(fields, "{`id`: `a`, `type`: `damage`, `args`: {`who`: `=it`}}"), seconds + 0.05);
        SimulatedBeing rat = world.life().find(1);
        if (cause.equals("suicide")) {
            world.life().deaths.suicide(rat);
        } else {
            world.life().combat.hurt(rat, null, 100, cause);
        }
        assertThat(rat.dying().hitDirection()).isEqualTo(new Point(0, 0));
        Worlds.run(world, 1);
        assertThat(events)
                .filteredOn(
                        event -> Set.of(LifeEvent.Kind.LOG, LifeEvent.Kind.ITEM).contains(event.kind()))
                .hasSize(credited ? 2 : 0);
    }
}
