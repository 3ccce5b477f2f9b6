package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CountNearTest {
    @Property(tries = 20, seed = "2")
    void countsTheLivingWithTheTagInRange(@ForAll long seed) {
        Random random = new Random(seed);
        double range = 30 * random.nextDouble();
        Stage stage = new Stage()
                .creature("rat", "`tags`: [`rat`]", Stage.log("countNear(self, " + range + ", 'rat')"))
                .with("`crowds`: [{`creature`: `rat`, `count`: 300}, {`creature`: `hero`, `count`: 50}]")
                .walled();
        for (int tick = 0; tick < 3; tick++) {
            List<SimulatedBeing> rats = stage.life().beings().stream()
                    .filter(being -> being.isAlive() && being.creature().name().equals("rat"))
                    .toList();
            List<String> counts = rats.stream()
                    .map(rat -> ""
                            + rats.stream()
                                    .filter(other -> other.distanceTo(rat.x(), rat.y()) <= range)
                                    .count())
                    .toList();
            stage.events.clear();
            assertThat(stage.run(0.05).logs()).isEqualTo(counts);
            stage.life().deaths.remove(rats.get(0));
        }
    }
}
