package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Arrow;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Outline;
import dev.deadwood.tools.model.document.OutlineEntry;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Selectable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is shown on the cards beside their content.
 *
 * @param overlay what the debugger shows
 * @param problems the problems of each card, with those of the nodes hidden inside it
 */
record Highlights(Set<Selectable> selected, DebugOverlay overlay, Map<Card, List<Problem>> problems) {
    static Map<Card, List<Problem>> place(Stream<Problem> problems, Outline outline, Diagram diagram) {
        Map<Card, List<Problem>> placed = new HashMap<>();
        problems.forEach(problem -> outline.itemAt(Pointer.parse(problem.place().pointer()))
                .ifPresent(item -> {
                    String handle;
                    if (item instanceof Selectable.Node node) {
                        handle = node.handle();
                    } else if (item instanceof Selectable.Transition transition) {
                        handle = transition.owner();
                    } else {
                        handle = null;
                    }
                    Stream<OutlineEntry> selfAndAncestors =
                            outline.find(handle).stream().flatMap(OutlineEntry::selfAndAncestors);

                    Stream.concat(Stream.of(item), selfAndAncestors.map(OutlineEntry::item))
                            .flatMap(each -> diagram.card(each).stream())
                            .findFirst()
                            .ifPresent(card -> placed.computeIfAbsent(card, same -> new ArrayList<>())
                                    .add(problem));
                }));
        return placed;
    }

    @Nullable
    Status mark(Card card) {
        // A machine's card can be moved only on its own canvas, where it stands for "any state".
        boolean anyState = card.position != null && card.position.last().equals("anyStatePosition");
        return card.entry == null || anyState ? null : overlay.marks().get(card.entry.handle());
    }

    boolean isSelected(Card card) {
        return card.item != null && selected.contains(card.item);
    }

    /** Whether an arrow is selected, or leaves a state that is. */
    boolean concerns(Arrow arrow) {
        return arrow.label().item instanceof Selectable.Transition transition
                && (selected.contains(transition) || selected.contains(new Selectable.Node(transition.owner())));
    }
}
