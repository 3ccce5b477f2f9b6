package dev.deadwood.app.diagram;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * The level and upright lines along which arrows may run, and what already lies on them. There are lines only near the obstacles,
 * so empty space costs nothing. A crossing of two lines is a <i>node</i>, numbered row by row.
 */
final class RouteGrid {
    /** How far apart the lines are. */
    static final int PITCH = 10;

    /** How far from a card's corner an arrow meets it at the least. */
    static final double CORNER_ROOM = 9;

    private static final int LINES_AROUND = 5;
    private static final byte BLOCKED = 1;
    private static final byte USED_ACROSS = 2;
    private static final byte USED_DOWN = 4;

    private final int[] xs;
    private final int[] ys;
    private final byte[] marks;

    /** The four ways along the lines. */
    enum Heading {
        RIGHT,
        DOWN,
        LEFT,
        UP;

        static final List<Heading> ALL = List.of(values());

        boolean isAcross() {
            return this == RIGHT || this == LEFT;
        }

        Heading opposite() {
            return switch (this) {
                case RIGHT -> LEFT;
                case DOWN -> UP;
                case LEFT -> RIGHT;
                case UP -> DOWN;
            };
        }
    }

    /** Where an arrow can meet a box: a point of its edge, the first free node outside it, and how far from the side's middle that is. */
    record Port(Point2D edge, int node, Heading outwards, double offCentre) {}

    private RouteGrid(int[] xs, int[] ys) {
        this.xs = xs;
        this.ys = ys;
        marks = new byte[xs.length * ys.length];
    }

    /** A grid on which these areas are blocked; nothing if it would have more than {@code mostNodes}. */
    static Optional<RouteGrid> around(List<Rectangle2D> blocked, int mostNodes) {
        int[] xs = lines(blocked, Rectangle2D::getMinX, Rectangle2D::getMaxX);
        int[] ys = lines(blocked, Rectangle2D::getMinY, Rectangle2D::getMaxY);
        if ((long) xs.length * ys.length > mostNodes) {
            return Optional.empty();
        }
        RouteGrid grid = new RouteGrid(xs, ys);
        for (Rectangle2D area : blocked) {
            for (int row = after(ys, area.getMinY()); ys[row] <= area.getMaxY(); row++) {
                Arrays.fill(
                        grid.marks,
                        row * xs.length + after(xs, area.getMinX()),
                        row * xs.length + after(xs, area.getMaxX()),
                        BLOCKED);
            }
        }
        return Optional.of(grid);
    }

    static double snap(double value) {
        return Math.rint(value / PITCH) * PITCH;
    }

    static Rectangle2D grown(Rectangle2D box, double by) {
        return new Rectangle2D(
                box.getMinX() - by, box.getMinY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
    }

    int size() {
        return marks.length;
    }

    int x(int node) {
        return xs[node % xs.length];
    }

    int y(int node) {
        return ys[node / xs.length];
    }

    /** The next node that way, or -1 if there is none or it is blocked. */
    int next(int node, Heading heading) {
        int column = node % xs.length;
        int next = switch (heading) {
            case RIGHT -> column + 1 < xs.length ? node + 1 : -1;
            case LEFT -> column > 0 ? node - 1 : -1;
            case DOWN -> node + xs.length;
            case UP -> node - xs.length;
        };
        return next >= 0 && next < marks.length && marks[next] != BLOCKED ? next : -1;
    }

    /** Whether an arrow runs through a node, across or else up and down. */
    boolean isUsed(int node, boolean across) {
        return (marks[node] & (across ? USED_ACROSS : USED_DOWN)) != 0;
    }

    void use(int node, Heading heading) {
        marks[node] = (byte) (marks[node] | (heading.isAcross() ? USED_ACROSS : USED_DOWN));
    }

    /** The free ports of a box that was blocked with this much room around it. */
    List<Port> ports(Rectangle2D box, double room) {
        List<Port> ports = new ArrayList<>();
        Rectangle2D outer = grown(box, room);
        for (int column = after(xs, box.getMinX() + CORNER_ROOM); xs[column] <= box.getMaxX() - CORNER_ROOM; column++) {
            double off = Math.abs(xs[column] - box.getMinX() - box.getWidth() / 2);
            ports.add(new Port(
                    new Point2D(xs[column], box.getMinY()),
                    (after(ys, outer.getMinY()) - 1) * xs.length + column,
                    Heading.UP,
                    off));
            ports.add(new Port(
                    new Point2D(xs[column], box.getMaxY()),
                    after(ys, outer.getMaxY()) * xs.length + column,
                    Heading.DOWN,
                    off));
        }
        for (int row = after(ys, box.getMinY() + CORNER_ROOM); ys[row] <= box.getMaxY() - CORNER_ROOM; row++) {
            double off = Math.abs(ys[row] - box.getMinY() - box.getHeight() / 2);
            ports.add(new Port(
                    new Point2D(box.getMinX(), ys[row]),
                    row * xs.length + after(xs, outer.getMinX()) - 1,
                    Heading.LEFT,
                    off));
            ports.add(new Port(
                    new Point2D(box.getMaxX(), ys[row]),
                    row * xs.length + after(xs, outer.getMaxX()),
                    Heading.RIGHT,
                    off));
        }
        ports.removeIf(port -> marks[port.node()] == BLOCKED);
        return ports;
    }

    private static int[] lines(
            List<Rectangle2D> areas, ToDoubleFunction<Rectangle2D> least, ToDoubleFunction<Rectangle2D> most) {
        return areas.stream()
                .flatMapToInt(area -> IntStream.rangeClosed(
                        (int) (least.applyAsDouble(area) / PITCH) - LINES_AROUND,
                        (int) (most.applyAsDouble(area) / PITCH) + LINES_AROUND))
                .sorted()
                .distinct()
                .map(line -> line * PITCH)
                .toArray();
    }

    /** The index of the first line past a value. */
    private static int after(int[] lines, double value) {
        int found = Arrays.binarySearch(lines, (int) Math.floor(value));
        return found >= 0 ? found + 1 : -found - 1;
    }
}
