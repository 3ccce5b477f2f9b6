package dev.deadwood.world.terrain;

import static dev.deadwood.world.terrain.ScanLines.isOpen;

import java.util.Arrays;

/**
 * Finds one shortest path at a time, with A* over jump points (Harabor and Grastien, 2014) and no cutting of corners. A jump is never
 * long, so that a short path costs the same on any map. Use it from one thread.
 */
final class JumpPointSearch {
    private static final int LONGEST_DIAGONAL = 32;
    private static final int LONGEST_CORRIDOR = 12;

    private final Grid map;
    private final ScanLines rows;
    private final ScanLines columns;
    private final SearchNodes nodes = new SearchNodes();
    /** Is filled from its end. */
    private int[] corners = new int[64];

    private int goal;
    private int last;
    private long work;

    JumpPointSearch(Grid map, ScanLines rows, ScanLines columns) {
        this.map = map;
        this.rows = rows;
        this.columns = columns;
    }

    /** Searches between two connected tiles, and returns the cost of the path. */
    int search(int start, int newGoal) {
        goal = newGoal;
        work = 0;
        nodes.clear();
        nodes.offer(start, 0, 0, SearchNodes.NONE);
        for (last = nodes.poll(); nodes.tile(last) != goal; last = nodes.poll()) {
            // A corridor is followed for a while without the queue. Should a shorter way into it be found, it is
            // followed again.
            int node = last;
            for (int turns = 1; node != SearchNodes.NONE; turns++) {
                expand(node);
                node = turns < LONGEST_CORRIDOR ? nodes.pollOnlyOffer(goal) : SearchNodes.NONE;
            }
        }
        return nodes.cost(last);
    }

    /** How many lines the latest search scanned. Each takes about as long as a tile of a {@link FlowField}. */
    long work() {
        return work;
    }

    /** The corners of the latest search's path, with both ends. */
    int[] corners() {
        int first = corners.length;
        for (int node = last; node != SearchNodes.NONE; node = nodes.parent(node)) {
            if (first < 2) {
                int[] larger = new int[2 * corners.length];
                System.arraycopy(corners, 0, larger, corners.length, corners.length);
                first += corners.length;
                corners = larger;
            }
            int tile = nodes.tile(node);
            corners[--first] = tile;
            if (nodes.parent(node) != SearchNodes.NONE) {
                int bend = bend(nodes.tile(nodes.parent(node)), tile);
                if (bend != tile && bend != nodes.tile(nodes.parent(node))) {
                    corners[--first] = bend;
                }
            }
        }
        return Arrays.copyOfRange(corners, first, corners.length);
    }

    /** A node is reached from its parent diagonally up to this tile, and then straight. */
    private static int bend(int from, int to) {
        int dx = Tiles.x(to) - Tiles.x(from);
        int dy = Tiles.y(to) - Tiles.y(from);
        int steps = Math.min(Math.abs(dx), Math.abs(dy));
        return Tiles.of(Tiles.x(from) + Integer.signum(dx) * steps, Tiles.y(from) + Integer.signum(dy) * steps);
    }

    private void expand(int node) {
        int x = Tiles.x(nodes.tile(node));
        int y = Tiles.y(nodes.tile(node));
        if (nodes.parent(node) == SearchNodes.NONE) {
            for (int step = -1; step <= 1; step += 2) {
                jumpAcross(node, x, y, step);
                jumpDown(node, x, y, step);
                jumpDiagonally(node, x, y, step, 1);
                jumpDiagonally(node, x, y, step, -1);
            }
            return;
        }
        int across = x - Tiles.x(nodes.tile(nodes.parent(node)));
        int down = y - Tiles.y(nodes.tile(nodes.parent(node)));
        int dx = Integer.signum(across);
        int dy = Integer.signum(down);
        int around = rows.around(y, x);
        if (Math.abs(across) >= Math.abs(down) && isOpen(around, dx, 0)) {
            jumpAcross(node, x, y, dx);
        }
        if (Math.abs(down) >= Math.abs(across) && isOpen(around, 0, dy)) {
            jumpDown(node, x, y, dy);
        }
        if (Math.abs(across) == Math.abs(down)) {
            jumpDiagonally(node, x, y, dx, dy);
            return;
        }
        // It turns where a wall beside it has just ended.
        for (int side = -1; side <= 1; side += 2) {
            if (Math.abs(across) > Math.abs(down)) {
                if (isOpen(around, 0, side) && !isOpen(around, -dx, side)) {
                    jumpDown(node, x, y, side);
                    if (isOpen(around, dx, side)) {
                        jumpDiagonally(node, x, y, dx, side);
                    }
                }
            } else if (isOpen(around, side, 0) && !isOpen(around, side, -dy)) {
                jumpAcross(node, x, y, side);
                if (isOpen(around, side, dy)) {
                    jumpDiagonally(node, x, y, side, dy);
                }
            }
        }
    }

    private void jumpAcross(int parent, int x, int y, int dx) {
        int steps = rows.jump(y, x, dx, y == Tiles.y(goal) ? (Tiles.x(goal) - x) * dx : 0);
        work++;
        if (steps > 0) {
            offer(parent, Tiles.of(x + steps * dx, y));
        }
    }

    private void jumpDown(int parent, int x, int y, int dy) {
        int steps = columns.jump(x, y, dy, x == Tiles.x(goal) ? (Tiles.y(goal) - y) * dy : 0);
        work++;
        if (steps > 0) {
            offer(parent, Tiles.of(x, y + steps * dy));
        }
    }

    /** It looks both ways from each tile, for as long as it comes nearer to the goal. The rest waits for its turn in the queue. */
    private void jumpDiagonally(int parent, int fromX, int fromY, int dx, int dy) {
        int x = fromX;
        int y = fromY;
        for (int steps = 1; map.isOpen(x + dx, y + dy) && map.isOpen(x + dx, y) && map.isOpen(x, y + dy); steps++) {
            int left = Tiles.cost(Tiles.of(x, y), goal);
            x += dx;
            y += dy;
            int tile = Tiles.of(x, y);
            if (tile == goal || steps == LONGEST_DIAGONAL || Tiles.cost(tile, goal) > left) {
                offer(parent, tile);
                return;
            }
            jumpAcross(parent, x, y, dx);
            jumpDown(parent, x, y, dy);
        }
    }

    private void offer(int parent, int tile) {
        int cost = nodes.cost(parent) + Tiles.cost(nodes.tile(parent), tile);
        nodes.offer(tile, cost, cost + Tiles.cost(tile, goal), parent);
    }
}
