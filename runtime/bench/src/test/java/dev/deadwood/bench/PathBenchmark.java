package dev.deadwood.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultConnection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.terrain.Grid;
import dev.deadwood.world.terrain.Pathfinder;
import dev.deadwood.world.terrain.TilePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times single searches between random places beside gdx-ai's A*, whose graph is built beforehand. It is run only by name. */
class PathBenchmark {
    private static final int SEARCHES = 200;
    private static final int ROUNDS = 7;

    private record Tile(int index, Point middle, Array<Connection<Tile>> steps) {}

    @ParameterizedTest
    @CsvSource({
        "open, 65",
        "rooms, 65",
        "maze, 65",
        "open, 257",
        "rooms, 257",
        "maze, 257",
        "open, 1025",
        "rooms, 1025",
        "maze, 1025"
    })
    void measure(String kind, int side) {
        Random random = new Random(side);
        boolean[] open = switch (kind) {
            case "open" -> scattered(side, random);
            case "rooms" -> rooms(side, random);
            default -> maze(side, random);
        };
        Pathfinder ours = new Pathfinder(new Grid(side, side, tile -> open[tile]));
        Tile[] tiles = graph(open, side);
        IndexedAStarPathFinder<Tile> theirs = new IndexedAStarPathFinder<>(indexed(tiles));
        List<Tile> ends = new ArrayList<>();
        while (ends.size() < 2 * (side > 1000 ? SEARCHES / 10 : SEARCHES)) {
            Tile from = tiles[random.nextInt(tiles.length)];
            Tile to = tiles[random.nextInt(tiles.length)];
            if (ours.hasPath(
                    from.middle().x(),
                    from.middle().y(),
                    to.middle().x(),
                    to.middle().y())) {
                ends.addAll(List.of(from, to));
            }
        }
        long[] best = {Long.MAX_VALUE, Long.MAX_VALUE};
        double[] metres = new double[2];
        for (int round = 0; round < ROUNDS * (side < 100 ? 20 : 1); round++) {
            List<TilePath> paths = new ArrayList<>();
            List<DefaultGraphPath<Tile>> theirPaths = new ArrayList<>();
            long start = System.nanoTime();
            for (int i = 0; i < ends.size(); i += 2) {
                Point goal = ends.get(i + 1).middle();
                paths.addAll(ours.find(List.of(ends.get(i).middle()), goal.x(), goal.y()));
            }
            long between = System.nanoTime();
            for (int i = 0; i < ends.size(); i += 2) {
                DefaultGraphPath<Tile> path = new DefaultGraphPath<>();
                theirs.searchNodePath(
                        ends.get(i), ends.get(i + 1), (from, to) -> (float) octile(from.middle(), to.middle()), path);
                theirPaths.add(path);
            }
            best[1] = Math.min(best[1], System.nanoTime() - between);
            best[0] = Math.min(best[0], between - start);
            Arrays.fill(metres, 0);
            for (int i = 0; i < paths.size(); i++) {
                Point from = ends.get(2 * i).middle();
                Point to = ends.get(2 * i + 1).middle();
                // A walker keeps only the start of a long path.
                metres[0] += Math.max(octile(from, to), ours.length(from.x(), from.y(), to.x(), to.y(), 0.3));
                metres[1] += length(
                        from,
                        StreamSupport.stream(theirPaths.get(i).spliterator(), false)
                                .map(Tile::middle)
                                .toList());
            }
        }
        System.out.printf(
                Locale.ROOT,
                "path: %s, side %d: %.1f µs, gdx-ai %.1f µs, %.1f times as fast; length %.4f of theirs%n",
                kind,
                side,
                best[0] / 500.0 / ends.size(),
                best[1] / 500.0 / ends.size(),
                (double) best[1] / best[0],
                metres[0] / metres[1]);
        assertThat(metres[0] / metres[1]).isBetween(0.999, 1.001);
    }

    private static double length(Point start, List<Point> points) {
        double sum = 0;
        for (int i = 0; i < points.size(); i++) {
            sum += octile(i == 0 ? start : points.get(i - 1), points.get(i));
        }
        return sum;
    }

    private static double octile(Point from, Point to) {
        double dx = Math.abs(from.x() - to.x());
        double dy = Math.abs(from.y() - to.y());
        return Math.max(dx, dy) + (Math.sqrt(2) - 1) * Math.min(dx, dy);
    }

    /** Open ground with a tree on one tile in a hundred. */
    private static boolean[] scattered(int side, Random random) {
        boolean[] open = new boolean[side * side];
        for (int tile = 0; tile < open.length; tile++) {
            open[tile] = random.nextInt(100) > 0;
        }
        return open;
    }

    /** Rooms of 15 by 15, with a doorway in each wall. */
    private static boolean[] rooms(int side, Random random) {
        boolean[] open = new boolean[side * side];
        for (int tile = 0; tile < open.length; tile++) {
            open[tile] = tile % side % 16 != 0 && tile / side % 16 != 0;
        }
        for (int y = 0; y < side - 1; y += 16) {
            for (int x = 0; x < side - 1; x += 16) {
                open[y * side + x + 1 + random.nextInt(15)] = true;
                open[(y + 1 + random.nextInt(15)) * side + x] = true;
            }
        }
        return open;
    }

    /** Corridors one tile wide, with one path between any two places. */
    private static boolean[] maze(int side, Random random) {
        boolean[] open = new boolean[side * side];
        Deque<Integer> trail = new ArrayDeque<>(List.of(side + 1));
        open[side + 1] = true;
        while (!trail.isEmpty()) {
            int at = trail.peek();
            int[] ahead = IntStream.of(at + 2, at - 2, at + 2 * side, at - 2 * side)
                    .filter(next -> next > 0
                            && next < open.length
                            && next % side % 2 == 1
                            && next / side % 2 == 1
                            && !open[next])
                    .toArray();
            if (ahead.length == 0) {
                trail.pop();
            } else {
                trail.push(ahead[random.nextInt(ahead.length)]);
                open[trail.peek()] = true;
                open[(at + trail.peek()) / 2] = true;
            }
        }
        return open;
    }

    /** Steps in eight directions, which cut no corner. */
    private static Tile[] graph(boolean[] open, int side) {
        Tile[] tiles = new Tile[open.length];
        Arrays.setAll(
                tiles,
                tile -> new Tile(tile, new Point(tile % side + 0.5, Math.floorDiv(tile, side) + 0.5), new Array<>(8)));
        for (Tile from : tiles) {
            int x = from.index() % side;
            int y = from.index() / side;
            for (int toY = Math.max(0, y - 1); toY <= Math.min(side - 1, y + 1); toY++) {
                for (int toX = Math.max(0, x - 1); toX <= Math.min(side - 1, x + 1); toX++) {
                    Tile to = tiles[toY * side + toX];
                    if (to.index() != from.index()
                            && open[from.index()]
                            && open[to.index()]
                            && open[y * side + toX]
                            && open[toY * side + x]) {
                        float cost = (float) octile(from.middle(), to.middle());
                        from.steps().add(new DefaultConnection<>(from, to) {
                            @Override
                            public float getCost() {
                                return cost;
                            }
                        });
                    }
                }
            }
        }
        return tiles;
    }

    private static IndexedGraph<Tile> indexed(Tile[] tiles) {
        return new IndexedGraph<>() {
            @Override
            public int getIndex(Tile tile) {
                return tile.index();
            }

            @Override
            public int getNodeCount() {
                return tiles.length;
            }

            @Override
            public Array<Connection<Tile>> getConnections(Tile from) {
                return from.steps();
            }
        };
    }
}
