package dev.deadwood.app.diagram;

import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;

/**
 * Where an automatic layout puts the parts of a {@link MachineGraph}.
 *
 * @param boxes the top left corner of each, by handle
 * @param labels the middle of the room left for each link's label, in the order of the links; empty if that is not known
 */
record MachinePlaces(Map<String, Point> boxes, List<Point2D> labels) {}
