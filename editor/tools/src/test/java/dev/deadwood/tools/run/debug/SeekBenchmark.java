package dev.deadwood.tools.run.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.tools.Samples;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.world.plan.TickRate;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Times seeks in a ten-minute run of 200 zombies and villagers. It asserts nothing about time, and is run only by name. */
class SeekBenchmark {
    private static final int TICKS = TickRate.DEFAULT.ticks(600);

    @Test
    void measure() {
        String crowds =
                "[{`creature`: `zombie`, `count`: 150, `rule`: `zombie`}, {`creature`: `villager`, `count`: 50}]";
        SourceProject village = Samples.load("village");
        SourceProject lasting = Documents.change(
                village,
                "creatures/mob.creature.json",
                json -> Pointer.of("variables", "invulnerable", "default").set(json, Json.of(true)));
        SourceProject project = Documents.change(
                lasting,
                "worlds/village.world.json",
                json -> json.without("creatures")
                        .without("spawners")
                        .with("crowds", JsonReader.parse(crowds.replace('`', '"'))));
        Debugger debugger = new Debugger(Debugger.BUDGET);
        debugger.show(project, "worlds/village.world.json", 0);
        debugger.watch(0);
        debugger.play(TICKS, () -> true);
        assertThat(debugger.debugFrame().bodies()).hasSizeGreaterThanOrEqualTo(200);
        assertThat(debugger.debugFrame().timeline().first()).isZero();
        double[] millis = new Random(1)
                .ints(200, 0, TICKS)
                .mapToDouble(tick -> {
                    long start = System.nanoTime();
                    debugger.seek(tick);
                    return (System.nanoTime() - start) / 1e6;
                })
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "seek: median %.0f ms, 90%% %.0f ms, worst %.0f ms; past states take about %d MB%n",
                millis[100],
                millis[180],
                millis[199],
                debugger.bytes() >> 20);
    }
}
