package dev.deadwood.app.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.tools.model.edit.Draft;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Times the layout of random state machines. It asserts nothing about time, and is run only by name. */
class MachineBenchmark {
    @Test
    void measure() {
        for (int states : new int[] {5, 5, 12, 12, 30, 60, 120, 1200}) {
            Draft draft = MachineLayoutTest.machine(new Random(states), states);
            AutomaticPlaces places = new AutomaticPlaces(Runnable::run);
            CardText text = new CardText();
            long start = System.nanoTime();
            Diagram.of(draft, draft.outline().root(), Set.of(), 0, text, places);
            long placed = System.nanoTime();
            Diagram diagram = Diagram.of(draft, draft.outline().root(), Set.of(), 0, text, places);
            long routed = System.nanoTime();
            assertThat(diagram.cards).hasSize(states + 1 + diagram.arrows.size());
            System.out.printf(
                    Locale.ROOT,
                    "%4d states, %4d arrows (%4d straight): first layout %5.0f ms, each edit %5.0f ms%n",
                    states,
                    diagram.arrows.size(),
                    diagram.arrows.stream()
                            .filter(arrow -> arrow.points().size() < 4)
                            .count(),
                    (placed - start) / 1e6,
                    (routed - placed) / 1e6);
        }
    }
}
