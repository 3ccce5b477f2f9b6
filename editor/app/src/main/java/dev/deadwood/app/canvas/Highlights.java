package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.document.Entry;
import dev.deadwood.tools.document.Item;
import dev.deadwood.tools.document.Outline;
import dev.deadwood.tools.document.Pointer;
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
 * @param probing what the debugger shows
 * @param problems the problems of each card, with those of the nodes hidden inside it
 */
record Highlights(Set<Item> selected, Probing probing, Map<Card, List<Problem>> problems) {
    static Map<Card, List<Problem>> place(Stream<Problem> problems, Outline outline, Diagram diagram) {
        Map<Card, List<Problem>> placed = new HashMap<>();
        problems.forEach(problem -> outline.itemAt(Pointer.parse(problem.place().pointer()))
                .ifPresent(item -> {
                    String handle = item instanceof Item.Node node
                            ? node.handle()
                            : item instanceof Item.Transition transition ? transition.owner() : null;
                    Stream<Entry> lineage = outline.find(handle).stream().flatMap(Entry::lineage);

                    Stream.concat(Stream.of(item), lineage.map(Entry::item))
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
        return card.entry == null || anyState ? null : probing.marks().get(card.entry.handle());
    }

    boolean isSelected(Card card) {
        return card.item != null && selected.contains(card.item);
    }
}
