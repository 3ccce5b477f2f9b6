package dev.deadwood.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.tools.Samples;
import dev.deadwood.world.sim.World;
import org.junit.jupiter.api.Test;

class RunSummaryTest {
    @Test
    void shotsGetAColumnOnlyOnceThereAreAny() {
        SourceProject project = Samples.inline(
                "archer.creature.json", "{`brain`: `fire`}",
                "fire.tree.json",
                        "{`root`: {`id`: `a`, `type`: `shoot`, `args`: {`projectile`: `dart`, `at`: [9, 9]}}}",
                "dart.projectile.json", "{`count`: 3}",
                "w.world.json", "{`creatures`: [{`creature`: `archer`, `at`: [2, 2]}]}");
        RunSummary summary = new RunSummary();
        World world = new World(
                project, World.plan(project, project.file("w.world.json").orElseThrow()), 0, 1, summary::count);
        assertThat(summary.lines(world, "w", 0).get(1)).endsWith("hits");
        world.tick();
        assertThat(summary.lines(world, "w", 0).subList(1, 3))
                .containsExactly(
                        "creature   start spawned   alive    died    hits   shots",
                        "archer         1       0       1       0       0       3");
    }
}
