package dev.deadwood.tools.edit;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.document.Documents;
import dev.deadwood.tools.document.Pointer;
import dev.deadwood.tools.document.Positions;
import dev.deadwood.tools.document.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An entry of a world file that has a place or an area: a creature, an item, a point of interest, a spawner or a crowd. */
public record Fixture(Pointer at, Json.Obj json) {
    private static final List<String> LISTS = List.of("creatures", "items", "places", "spawners", "crowds");

    public static List<Fixture> allIn(Json.Obj world) {
        return LISTS.stream()
                .flatMap(list -> IntStream.range(0, world.list(list).size()).mapToObj(Pointer.of(list)::at))
                .map(at -> new Fixture(at, at.object(world)))
                .toList();
    }

    /** Adds an item or a point of interest, whose {@code field} is {@code name}. */
    public static Project add(Project project, String world, String list, String field, String name, Point at) {
        Json place = Arranging.ground(project, world, at);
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
        return Stream.of("creature", "item", "tag", "rule")
                .map(json::text)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    public Optional<Point> place() {
        return Positions.read(json.get("at"));
    }

    public Optional<Area> area() {
        return Area.of(json.object("area"));
    }

    /** The project with it moved by an offset. Throws a {@link Refusal} if it cannot be there. */
    public Project moved(Project project, String world, double dx, double dy) {
        Optional<Json> place =
                place().map(old -> Arranging.ground(project, world, new Point(old.x() + dx, old.y() + dy)));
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
