package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.creatures.config.AreaSchema;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An entry of a world file that is somewhere on its map: a creature, an item, a point of interest, a spawner, a crowd or a route. */
public record WorldEntry(Pointer at, Json.Obj json) {
    private static final List<String> LISTS = List.of("creatures", "items", "places", "spawners", "crowds", "routes");

    public static List<WorldEntry> allIn(Json.Obj world) {
        return LISTS.stream()
                .flatMap(list -> IntStream.range(0, world.list(list).size()).mapToObj(Pointer.of(list)::at))
                .map(at -> new WorldEntry(at, at.object(world)))
                .toList();
    }

    /** Adds an item or a point of interest, whose {@code field} is {@code name}. */
    public static SourceProject add(
            SourceProject project, String world, String list, String field, String name, Point at) {
        Json place = PlacementEdits.ground(project, world, at);
        return Documents.change(
                project,
                world,
                json -> Pointer.of(list)
                        .append(json, Json.Obj.EMPTY.with(field, name).with("at", place)));
    }

    /** The name of the list that holds it. */
    public String list() {
        return at.parent().last();
    }

    public String name() {
        return Stream.of("creature", "item", "tag", "rule", "name")
                .map(json::text)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    public Optional<Point> place() {
        return Positions.read(json.get("at"));
    }

    /** The points of a route; none for anything else. */
    public List<Point> points() {
        return PlacementEdits.pointsOf(json.get("points"));
    }

    /** Whether it is a route that passes within {@code reach} of a point. */
    public boolean passes(Point near, double reach) {
        List<Point> points = points();
        for (int i = 0; i < points.size(); i++) {
            Point from = points.get(Math.max(0, i - 1));
            if (Line2D.ptSegDist(
                            from.x(), from.y(), points.get(i).x(), points.get(i).y(), near.x(), near.y())
                    < reach) {
                return true;
            }
        }
        return false;
    }

    public Optional<Area> area() {
        return AreaSchema.of(json.object("area"));
    }

    /** The project with it moved by an offset. Throws an {@link EditRefusedException} if it cannot be there. */
    public SourceProject moved(SourceProject project, String world, double dx, double dy) {
        Optional<Json> place = place().map(
                        old -> PlacementEdits.ground(project, world, new Point(old.x() + dx, old.y() + dy, old.z())));
        Optional<Json> area = area().map(old ->
                SpawnZone.toJson(new Area(old.left() + dx, old.top() + dy, old.right() + dx, old.bottom() + dy)));
        return Documents.change(
                project,
                world,
                file -> place.map(moved -> at.at("at").set(file, moved))
                        .or(() -> area.map(moved -> at.at("area").set(file, moved)))
                        .orElse(file));
    }
}
