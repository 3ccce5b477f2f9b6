package dev.deadwood.world.sim;

import static dev.deadwood.world.sim.Stage.node;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Times two factions of guards among pillars. Each looks, listens, makes footsteps, walks, and has about one projectile in flight.
 * The map grows with their number. It is run only by name.
 */
class GuardsBenchmark {
    private static final int TICKS = 400;

    @ParameterizedTest
    @ValueSource(ints = {1000, 100, 1000, 10_000})
    void measure(int guards) {
        SourceProject project = project(guards);
        Set<String> hashes = new HashSet<>();
        for (int threads : new int[] {2, 1}) {
            World world = Worlds.run(Worlds.start(project, 0, threads), 10);
            long start = System.nanoTime();
            long flying = 0;
            for (int tick = 0; tick < TICKS; tick++) {
                world.tick();
                flying += tick % 20 == 0 ? world.life().projectiles.all().size() : 0;
            }
            double millis = (System.nanoTime() - start) / 1e6 / TICKS;
            long aware = world.life().beings().stream()
                    .filter(being -> !being.contacts().isEmpty())
                    .count();
            System.out.printf(
                    Locale.ROOT,
                    "guards: %d, %d with contacts, %d projectiles, %d threads, %.2f ms a tick, %.1f times real time%n",
                    guards,
                    aware,
                    flying * 20 / TICKS,
                    threads,
                    millis,
                    50 / millis);
            assertThat(flying * 20 / TICKS).isGreaterThanOrEqualTo(guards);
            hashes.add(world.snapshot().hash());
        }
        assertThat(hashes).hasSize(1);
    }

    private static SourceProject project(int guards) {
        int side = (int) Math.sqrt(guards * 30.0);
        List<String> rows = IntStream.range(0, side)
                .mapToObj(y -> IntStream.range(0, side)
                        .mapToObj(x -> x % 11 > 8 && y % 9 > 6 ? "#" : ".")
                        .collect(Collectors.joining("", "`", "`")))
                .toList();
        String walk = node(
                "forceSuccess",
                "",
                node("sequence", "", node("pickPoint", "`into`: `spot`, `range`: 8"), node("moveTo", "`to`: `=spot`")));
        String shoot = node(
                "selector",
                "",
                node(
                        "sequence",
                        "",
                        node("findContact", "`into`: `it`"),
                        node("shoot", "`projectile`: `arrow`, `at`: `=it`")),
                node("shoot", "`projectile`: `arrow`, `at`: `=self.position + self.facing`"));
        String volley = node("sequence", "", node("wait", "`seconds`: `=uniform(0.3, 0.8)`"), shoot);
        return new Stage()
                .file("arrow.projectile.json", "{`speed`: 12, `lifeSpan`: 2, `lead`: 1, `spread`: 20, `damage`: 1}")
                .creature(
                        "red",
                        "`faction`: `red`, `attributes`: {`maxHealth`: 1e6}, `senses`: {`sightRange`: 12, `loseRange`: 16, `darkRange`: 4, `hearingRange`: 8, `footsteps`: 4, `alertRange`: 6}",
                        node("parallel", "", node("repeat", "", walk), node("repeat", "", volley)))
                .file("blue.creature.json", "{`extends`: `red`, `faction`: `blue`}")
                .with("`tiles`: " + rows)
                .with("`crowds`: [{`creature`: `red`, `count`: %d}, {`creature`: `blue`, `count`: %d}]"
                        .formatted(guards / 2, guards / 2))
                .project();
    }
}
