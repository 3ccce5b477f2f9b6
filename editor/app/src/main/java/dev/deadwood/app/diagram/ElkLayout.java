package dev.deadwood.app.diagram;

import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Places the states of a machine and their labels with the Eclipse Layout Kernel. ELK cannot draw arrows between places that a
 * designer chose, so {@link ArrowRouter} draws them for every machine.
 */
final class ElkLayout {
    /** The width of a usual canvas over its height. Of the two directions, the one that fits such a canvas better is used. */
    private static final double CANVAS_SHAPE = 1.8;

    private ElkLayout() {}

    /** The first call takes about a second, to load ELK. */
    static MachinePlaces places(MachineGraph machine) {
        ElkNode graph = Stream.of(Direction.DOWN, Direction.RIGHT)
                .map(direction -> layOut(machine, direction))
                .min(Comparator.comparingDouble(each -> canvasWidthFor(each.getWidth(), each.getHeight())))
                .orElseThrow();
        Map<String, Point> boxes = graph.getChildren().stream()
                .collect(Collectors.toMap(
                        ElkNode::getIdentifier,
                        node -> new Point(RouteGrid.snap(node.getX()), RouteGrid.snap(node.getY()))));
        List<Point2D> labels = graph.getContainedEdges().stream()
                .map(edge -> edge.getLabels().get(0))
                .map(label -> new Point2D(label.getX() + label.getWidth() / 2, label.getY() + label.getHeight() / 2))
                .toList();
        return new MachinePlaces(boxes, labels);
    }

    /** How wide a canvas of the usual shape must be to hold a drawing of this size. */
    static double canvasWidthFor(double width, double height) {
        return Math.max(width, height * CANVAS_SHAPE);
    }

    private static ElkNode layOut(MachineGraph machine, Direction direction) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        graph.setProperty(CoreOptions.DIRECTION, direction);
        graph.setProperty(CoreOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.GREEDY_MODEL_ORDER);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.BRANDES_KOEPF);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 60.0);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 60.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 36.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 38.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE, 32.0);
        Map<String, ElkNode> nodes = new HashMap<>();
        for (MachineGraph.Box box : machine.boxes()) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setIdentifier(box.handle());
            node.setDimensions(box.width(), box.height());
            nodes.put(box.handle(), node);
        }
        Map<String, Integer> depths = machine.depths();
        for (MachineGraph.Link link : machine.links()) {
            // Arrows that lead back towards the first state are turned round, so that the machine reads from there.
            boolean leadsBack = depths.getOrDefault(link.to(), 0) < depths.getOrDefault(link.from(), 0);
            ElkEdge edge = leadsBack
                    ? ElkGraphUtil.createSimpleEdge(nodes.get(link.to()), nodes.get(link.from()))
                    : ElkGraphUtil.createSimpleEdge(nodes.get(link.from()), nodes.get(link.to()));
            // ELK ignores a label that has no text.
            ElkLabel label = ElkGraphUtil.createLabel("label", edge);
            label.setDimensions(link.width(), link.height());
            label.setProperty(CoreOptions.EDGE_LABELS_INLINE, true);
        }
        new RecursiveGraphLayoutEngine().layout(graph, new NullElkProgressMonitor());
        return graph;
    }
}
