package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.workingcopy.Template;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.Body;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two simulated hours of the village, with random edits, undos and rewinds. The heap must have stopped growing by the second. */
class SoakBenchmark {
    private static final int MINUTE = TickRate.DEFAULT.ticks(60);
    private static final String WORLD = "worlds/village.world.json";

    private final Random random = new Random(1);
    private final Debugger debugger = new Debugger(Debugger.BUDGET);

    @Test
    void measure(@TempDir Path folder) {
        Template.VILLAGE.create(folder);
        WorkingCopy workingCopy = new WorkingCopy(folder);
        debugger.show(workingCopy.project(), WORLD, 0);
        List<Long> megabytes = new ArrayList<>();
        int rounds = 0;
        for (int minute = 10; minute <= 120; minute += 10) {
            for (; debugger.debugFrame().ticks() < minute * MINUTE; rounds++) {
                debugger.play(random.nextInt(MINUTE / 2), () -> true);
                meddle(workingCopy);
                debugger.show(workingCopy.project(), WORLD, 0);
            }
            System.gc();
            megabytes.add(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
        System.out.println("soak: " + rounds + " rounds; MB in use after each ten minutes: " + megabytes);
        assertThat(Collections.max(megabytes.subList(9, 12)))
                .isLessThanOrEqualTo(Collections.max(megabytes.subList(0, 6)) * 11 / 10);
    }

    private void meddle(WorkingCopy workingCopy) {
        List<Body> bodies = debugger.debugFrame().bodies();
        debugger.watch(bodies.get(random.nextInt(bodies.size())).id());
        if (random.nextBoolean()) {
            debugger.step(-random.nextInt(MINUTE / 4));
        }
        if (random.nextInt(4) == 0) {
            debugger.input(Input.place("villager", new Point(20 + random.nextInt(8), 18)));
        }
        if (random.nextInt(3) == 0 && workingCopy.nextUndo().isPresent()) {
            workingCopy.undo();
        } else if (random.nextBoolean()) {
            edit(
                    workingCopy,
                    "creatures/zombie.creature.json",
                    Pointer.of("attributes", "attackDamage"),
                    Json.of(1 + random.nextInt(6)));
        } else {
            edit(
                    workingCopy,
                    "trees/zombie/actions/melee.tree.json",
                    Pointer.of("root", "when"),
                    Json.of("chance(0." + (50 + random.nextInt(50)) + ")"));
        }
    }

    private static void edit(WorkingCopy workingCopy, String path, Pointer at, Json value) {
        workingCopy.edit(say("Edit"), project -> Documents.change(project, path, json -> at.set(json, value)));
    }
}
