package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Space;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.world.plan.MapReader;
import dev.deadwood.world.plan.Placement;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.terrain.Tile;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Changes a world's tiles, and keeps its legend to match. */
public final class TileEdits {
    private static final Json.Obj WALL = Json.Obj.EMPTY.with("kind", "wall");
    private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final Pattern SIZE =
            Pattern.compile("\\s*(\\d{1,9})\\s*[x×*, ]\\s*(\\d{1,9})\\s*", Pattern.CASE_INSENSITIVE);

    private final Map<String, Json> legend;
    private final List<int[]> rows;

    /** A tile, by its column and row. */
    public record Cell(int x, int y) {
        public static Cell at(Point place) {
            return new Cell((int) Math.floor(place.x()), (int) Math.floor(place.y()));
        }

        /** The tiles on a line from this one to another, each sharing a side with the last. */
        public Stream<Cell> lineTo(Cell end) {
            return Stream.iterate(this, Objects::nonNull, at -> {
                if (at.equals(end)) {
                    return null;
                }
                return at.y == end.y
                                || (at.x != end.x
                                        && (long) Math.abs(at.x - x) * Math.abs(end.y - y)
                                                <= (long) Math.abs(at.y - y) * Math.abs(end.x - x))
                        ? new Cell(at.x + Integer.signum(end.x - x), at.y)
                        : new Cell(at.x, at.y + Integer.signum(end.y - y));
            });
        }

        /** The tiles of the rectangle that has this one and another as corners. */
        public Stream<Cell> boxTo(Cell end) {
            return IntStream.rangeClosed(Math.min(y, end.y), Math.max(y, end.y))
                    .boxed()
                    .flatMap(row -> IntStream.rangeClosed(Math.min(x, end.x), Math.max(x, end.x))
                            .mapToObj(column -> new Cell(column, row)));
        }
    }

    private TileEdits(Json.Obj world, TileMap map) {
        legend = new TreeMap<>(world.object("legend").members());
        rows = new ArrayList<>((world.texts("tiles").isEmpty()
                        ? Collections.nCopies(map.height(), ".".repeat(map.width()))
                        : world.texts("tiles"))
                .stream().map(row -> row.codePoints().toArray()).toList());
    }

    /** Paints each of these tiles once. One on which something stands or lies is not made a wall. */
    public static SourceProject paint(SourceProject project, String world, TileBrush brush, Set<Cell> cells) {
        WorldPlan plan = PlacementEdits.plan(project, world);
        Set<Cell> taken = Stream.concat(
                        plan.placements().stream().map(Placement::at),
                        plan.items().stream().map(WorldPlan.Pile::at))
                .map(Cell::at)
                .collect(Collectors.toSet());
        return Documents.change(project, world, json -> {
            TileEdits painting = new TileEdits(json, plan.map());
            Set<String> used = painting.used();
            Map<Integer, Json.Obj> results = new HashMap<>();
            Map<Integer, Integer> symbols = new HashMap<>();
            cells.stream()
                    .sorted(Comparator.comparingInt(Cell::y).thenComparingInt(Cell::x))
                    .filter(painting::has)
                    .forEach(cell -> {
                        int old = painting.rows.get(cell.y())[cell.x()];
                        Json.Obj entry = results.computeIfAbsent(
                                old, symbol -> brush.change().apply(painting.entry(symbol)));
                        if (!taken.contains(cell) || !MapReader.tile(entry).blocks(Space.Route.USUAL)) {
                            painting.rows.get(cell.y())[cell.x()] =
                                    symbols.computeIfAbsent(old, symbol -> painting.symbolFor(entry, brush.id()));
                        }
                    });
            used.removeAll(painting.used());
            painting.legend.keySet().removeAll(used);
            return painting.into(json);
        });
    }

    /** Cuts the map, or adds grass, at its right and bottom. {@code size} is as a designer types it: 40 x 30. */
    public static SourceProject resize(SourceProject project, String world, String size) {
        Matcher match = SIZE.matcher(size);
        if (!match.matches()
                || Stream.of(match.group(1), match.group(2))
                        .map(Integer::valueOf)
                        .anyMatch(side -> side < 1 || side > MapReader.MAX_SIDE)) {
            throw new EditRefusedException(
                    say("Write two whole numbers from 1 to {0}, as in 40 x 30.", MapReader.MAX_SIDE));
        }
        int width = Integer.parseInt(match.group(1));
        int height = Integer.parseInt(match.group(2));
        return Documents.change(project, world, json -> {
            if (WorldEntry.allIn(json).stream()
                    .flatMap(worldEntry -> worldEntry.place().stream())
                    .anyMatch(place -> place.x() >= width || place.y() >= height)) {
                throw new EditRefusedException(say("Something stands outside that size. Move it first."));
            }
            TileEdits painting =
                    new TileEdits(json, PlacementEdits.plan(project, world).map());
            List<int[]> old = List.copyOf(painting.rows);
            painting.rows.clear();
            IntStream.range(0, height)
                    .forEach(y -> painting.rows.add(IntStream.range(0, width)
                            .map(x -> y < old.size() && x < old.get(y).length ? old.get(y)[x] : '.')
                            .toArray()));
            return painting.into(json);
        });
    }

    private boolean has(Cell cell) {
        return cell.y() >= 0 && cell.y() < rows.size() && cell.x() >= 0 && cell.x() < rows.get(cell.y()).length;
    }

    private Set<String> used() {
        return rows.stream()
                .flatMapToInt(IntStream::of)
                .distinct()
                .mapToObj(Character::toString)
                .collect(Collectors.toSet());
    }

    private Json.Obj entry(int symbol) {
        if (legend.get(Character.toString(symbol)) instanceof Json.Obj entry) {
            return entry;
        }
        return symbol == '#' ? WALL : Json.Obj.EMPTY;
    }

    /** The character that already stands for such a tile, or else a new one, if possible from the brush's name. */
    private int symbolFor(Json.Obj entry, String name) {
        Tile wanted = MapReader.tile(entry);
        return (".#" + String.join("", legend.keySet()))
                .codePoints()
                .filter(symbol -> MapReader.tile(entry(symbol)).equals(wanted))
                .findFirst()
                .orElseGet(() -> {
                    int fresh = IntStream.concat(
                                    (name + SYMBOLS).codePoints(),
                                    IntStream.range('À', Character.MIN_SURROGATE)
                                            .filter(Character::isLetter))
                            .filter(symbol -> !legend.containsKey(Character.toString(symbol)))
                            .findFirst()
                            .orElseThrow();
                    legend.put(Character.toString(fresh), entry);
                    return fresh;
                });
    }

    private Json.Obj into(Json.Obj world) {
        return world.with("legend", legend.isEmpty() ? null : new Json.Obj(legend))
                .with(
                        "tiles",
                        Json.of(rows.stream()
                                .map(row -> Json.of(new String(row, 0, row.length)))
                                .toList()));
    }
}
