package dev.deadwood.tools.model.edit;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.plan.Routes;
import dev.deadwood.world.plan.WorldPlan;
import dev.deadwood.world.plan.WorldSchema;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places creatures, and the points that their brains are given, in a world file. */
public final class PlacementEdits {
    private static final Pointer CREATURES = Pointer.of("creatures");

    private static final Pointer ROUTES = Pointer.of(WorldSchema.ROUTES.name());

    private PlacementEdits() {}

    /**
     * One of the world's routes, or a parameter of a placed creature's brain that holds a point or a list of points.
     *
     * @param at where in the world's file a change to it is written
     */
    public record Route(String name, boolean isList, List<Point> points, Pointer at) {}

    public static Pointer placement(int index) {
        return CREATURES.at(index);
    }

    /** Places a creature on the free ground nearest to the middle. */
    public static SourceProject placeInTheMiddle(SourceProject project, String world, String creature) {
        WorldPlan plan = plan(project, world);
        TileMap map = plan.map();
        Point middle = IntStream.range(0, map.width() * map.height())
                .mapToObj(tile -> new Point(tile % map.width() + 0.5, Math.floorDiv(tile, map.width()) + 0.5))
                .filter(point -> map.isOpenAt(point.x(), point.y())
                        && plan.placements().stream()
                                .noneMatch(other -> Point.length(
                                                other.at().x() - point.x(),
                                                other.at().y() - point.y())
                                        < 2))
                .min(Comparator.comparingDouble(
                        point -> Point.length(point.x() - map.width() / 2.0, point.y() - map.height() / 2.0)))
                .orElseThrow(() -> new EditRefusedException(say("There is no free ground in this world.")));
        return WorldEntry.add(project, world, CREATURES.last(), "creature", creature, middle);
    }

    /**
     * The routes of an entry of a world. A placed creature's have the points that hold for it: its own, else those of the world's route
     * that it names, else its creature's or its tree's.
     */
    public static List<Route> routes(SourceProject project, String world, Pointer entry) {
        Json.Obj file = project.file(world).orElseThrow().json();
        Json.Obj placed = entry.object(file);
        if (entry.parent().equals(ROUTES)) {
            return List.of(new Route(placed.text("name"), true, pointsOf(placed.get("points")), entry.at("points")));
        }
        List<Field> parameters =
                entry.parent().equals(CREATURES) ? parameters(project, placed.text("creature")) : List.of();
        List<Route> routes = new ArrayList<>();
        for (Field field : parameters) {
            Pointer at = entry.at("parameters").at(field.name());
            if (at.get(file) == null && Routes.parameterAmong(parameters).equals(Optional.of(field))) {
                at = pointsOfRoute(file, WorldSchema.ROUTE.text(placed)).orElse(at);
            }
            Json value = Optional.ofNullable(at.get(file)).orElse(field.preset());
            Type type = ((Shape.Value) field.shape()).type();
            if (type == Type.POINT) {
                routes.add(new Route(
                        field.name(), false, Positions.read(value).stream().toList(), at));
            } else if (type.equals(new Type.ListOf(Type.POINT))) {
                routes.add(new Route(field.name(), true, pointsOf(value), at));
            }
        }
        return routes;
    }

    /** Moves a point of a route, adds one past its end or, given no place, removes it. */
    public static SourceProject setPoint(
            SourceProject project, String world, Route route, int point, @Nullable Point to) {
        List<Json> points =
                new ArrayList<>(route.points().stream().map(Positions::write).toList());
        int at = route.isList() ? Math.min(point, points.size()) : 0;
        // The map is seen from above, so a drag leaves the height as it is.
        double height = at < points.size() ? route.points().get(at).z() : 0;
        if (at < points.size()) {
            points.remove(at);
        }
        if (to != null) {
            points.add(at, ground(project, world, new Point(to.x(), to.y(), height)));
        }
        Json value =
                route.isList() ? Json.of(points) : points.stream().findFirst().orElse(null);
        return Documents.change(project, world, json -> route.at().set(json, value));
    }

    /** The parameters of a creature's brain, each with the creature's own value as its default. */
    public static List<Field> parameters(SourceProject project, String creature) {
        Inheritance inheritance = Inheritance.of(creature, project.library(), new Problems());
        if (inheritance.files().isEmpty()) {
            return List.of();
        }
        return project
                .library()
                .tree(inheritance.at("brain").text())
                .map(project.library()::parametersOf)
                .orElse(List.of())
                .stream()
                .map(field -> inheritance.parameters().stream()
                        .filter(given -> given.key().equals(field.name()))
                        .map(Cursor::value)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(field::preset)
                        .orElse(field))
                .toList();
    }

    /** What can be made of a world file, whatever its problems. */
    public static WorldPlan plan(SourceProject project, String world) {
        return WorldPlan.read(project.file(world).orElseThrow(), project, new Problems());
    }

    /** The place to a tenth of a metre, if it is open ground. */
    static Json ground(SourceProject project, String world, Point at) {
        Point rounded = new Point(Math.rint(at.x() * 10) / 10, Math.rint(at.y() * 10) / 10, at.z());
        if (!plan(project, world).map().isOpenAt(rounded.x(), rounded.y())) {
            throw new EditRefusedException(say("Nothing can stand there."));
        }
        return Positions.write(rounded);
    }

    static List<Point> pointsOf(@Nullable Json value) {
        return value instanceof Json.Arr list
                ? list.items().stream()
                        .flatMap(item -> Positions.read(item).stream())
                        .toList()
                : List.of();
    }

    private static Optional<Pointer> pointsOfRoute(Json.Obj world, String name) {
        return IntStream.range(0, name.isEmpty() ? 0 : ROUTES.list(world).size())
                .mapToObj(ROUTES::at)
                .filter(route -> route.object(world).text("name").equals(name))
                .map(route -> route.at("points"))
                .findFirst();
    }
}
