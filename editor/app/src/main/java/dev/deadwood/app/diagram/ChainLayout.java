package dev.deadwood.app.diagram;

import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Folds a machine whose states follow one another into rows, which run to the right and to the left in turn. */
final class ChainLayout {
    private static final int FEWEST_STATES = 4;

    /** The length of an arrow beside its label, both ends together. */
    private static final double ARROW_ROOM = 70;

    private ChainLayout() {}

    /** The folding that fits a canvas best; nothing if the machine is no chain, or a short one. */
    static Optional<MachinePlaces> places(MachineGraph machine) {
        List<MachineGraph.Box> chain = chainOf(machine);
        if (chain.size() <= FEWEST_STATES) {
            return Optional.empty();
        }
        double boxWidth =
                chain.stream().mapToDouble(MachineGraph.Box::width).max().orElse(0);
        double boxHeight =
                chain.stream().mapToDouble(MachineGraph.Box::height).max().orElse(0);
        double labelWidth = machine.links().stream()
                .mapToDouble(MachineGraph.Link::width)
                .max()
                .orElse(0);
        double labelHeight = machine.links().stream()
                .mapToDouble(MachineGraph.Link::height)
                .max()
                .orElse(0);
        double across = RouteGrid.snap(boxWidth + labelWidth + ARROW_ROOM);
        double down = RouteGrid.snap(boxHeight + labelHeight + 1.5 * ARROW_ROOM);
        int columns = IntStream.rangeClosed(2, chain.size())
                .boxed()
                .min(Comparator.comparingDouble(count -> ElkLayout.canvasWidthFor(
                        (count - 1) * across + boxWidth, Math.floorDiv(chain.size() - 1, count) * down + boxHeight)))
                .orElseThrow();
        Map<String, Point> places = new HashMap<>();
        for (int i = 0; i < chain.size(); i++) {
            MachineGraph.Box box = chain.get(i);
            int row = i / columns;
            int column = row % 2 == 0 ? i % columns : columns - 1 - i % columns;
            places.put(
                    box.handle(),
                    new Point(RouteGrid.snap(column * across + (boxWidth - box.width()) / 2), row * down));
        }
        return Optional.of(new MachinePlaces(places, List.of()));
    }

    /** The states in the order in which they are reached, then Any state; empty unless each step reaches one new state. */
    private static List<MachineGraph.Box> chainOf(MachineGraph machine) {
        List<MachineGraph.Box> states =
                machine.boxes().subList(0, machine.boxes().size() - 1);
        MachineGraph.Box anyState = machine.boxes().get(states.size());
        Map<String, Integer> depths = machine.depths();
        Map<Integer, MachineGraph.Box> byDepth = new TreeMap<>();
        for (MachineGraph.Box state : states) {
            Integer depth = depths.get(state.handle());
            if (depth == null || byDepth.put(depth, state) != null) {
                return List.of();
            }
        }
        return Stream.concat(byDepth.values().stream(), Stream.of(anyState)).toList();
    }
}
