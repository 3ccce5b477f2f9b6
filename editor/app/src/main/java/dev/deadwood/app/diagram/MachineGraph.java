package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** All that the automatic layout of a machine depends on. The first box is the first state, and the last is Any state. */
record MachineGraph(List<Box> boxes, List<Link> links) {
    /** A card, by the handle of its state or, for Any state, of the machine. */
    record Box(String handle, double width, double height) {}

    /** An arrow between two boxes, with the size of its label. */
    record Link(String from, String to, double width, double height) {}

    /** How many transitions each state is from the first state, or from Any state. One that neither leads to is left out. */
    Map<String, Integer> depths() {
        Map<String, List<Link>> leaving = links.stream().collect(Collectors.groupingBy(Link::from));
        Map<String, Integer> depths = new HashMap<>();
        for (Box start : List.of(boxes.get(0), boxes.get(boxes.size() - 1))) {
            depths.put(start.handle(), 0);
            for (Deque<String> waiting = new ArrayDeque<>(List.of(start.handle())); !waiting.isEmpty(); ) {
                String from = waiting.remove();
                for (Link link : leaving.getOrDefault(from, List.of())) {
                    if (depths.putIfAbsent(link.to(), requireNonNull(depths.get(from)) + 1) == null) {
                        waiting.add(link.to());
                    }
                }
            }
        }
        return depths;
    }
}
