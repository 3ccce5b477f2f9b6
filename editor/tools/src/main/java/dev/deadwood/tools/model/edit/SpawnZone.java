package dev.deadwood.tools.model.edit;

import dev.deadwood.core.internal.creatures.config.AreaSchema;
import dev.deadwood.core.internal.creatures.config.SpawnSchema;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Documents;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * Where a spawn rule spawns in one world.
 *
 * @param playerDistances the least and the greatest distance from a player, as far as the rule sets them
 */
public record SpawnZone(
        String rule, List<Area> areas, List<Point> points, double spread, List<Double> playerDistances) {
    private static final Pointer SPAWNERS = Pointer.of("spawners");

    /** The rule's own places, unless the world gives it others. With none, it is the whole map. */
    public static SpawnZone of(SourceFile rule, Json.Obj world, TileMap map) {
        Json.Obj json = rule.json();
        List<Optional<Area>> given = world.objects(SPAWNERS.last()).stream()
                .filter(spawner -> spawner.text("rule").equals(rule.name()))
                .map(spawner -> AreaSchema.of(spawner.object("area")))
                .toList();
        List<Area> areas =
                new ArrayList<>(given.stream().flatMap(Optional::stream).toList());
        boolean usesOwn = areas.size() < Math.max(1, given.size());
        List<Json> ownPoints = usesOwn ? json.list(SpawnSchema.POINTS.name()) : List.of();
        List<Point> points = ownPoints.stream()
                .flatMap(point -> Positions.read(point).stream())
                .toList();
        if (usesOwn && points.isEmpty()) {
            areas.add(AreaSchema.of(json.object("area")).orElse(new Area(0, 0, map.width(), map.height())));
        }
        return new SpawnZone(
                rule.name(),
                areas.stream()
                        .map(area -> Area.between(
                                within(map, area.left(), area.top()), within(map, area.right(), area.bottom())))
                        .toList(),
                points,
                SpawnSchema.SPREAD.number(json),
                Stream.of(SpawnSchema.MIN_DISTANCE, SpawnSchema.MAX_DISTANCE)
                        .map(field -> field.number(json))
                        .filter(distance -> distance > 0)
                        .toList());
    }

    public static boolean isUsed(SourceProject project, String world, String rule) {
        return project.file(world).stream()
                .flatMap(file -> file.json().objects(SPAWNERS.last()).stream())
                .anyMatch(spawner -> spawner.text("rule").equals(rule));
    }

    /** Sets a rule to work in a world: in {@code area}, or else where the rule says. */
    public static SourceProject use(SourceProject project, String world, String rule, Optional<Area> area) {
        return Documents.change(
                project,
                world,
                json -> SPAWNERS.append(
                        json,
                        Json.Obj.EMPTY
                                .with("rule", rule)
                                .with("area", area.map(SpawnZone::toJson).orElse(null))));
    }

    /** Gives a rule an area, in place of any points. */
    public static SourceProject setArea(SourceProject project, String rule, Area area) {
        return Documents.change(
                project, rule, json -> json.without(SpawnSchema.POINTS.name()).with("area", toJson(area)));
    }

    /** To half a metre. */
    static Json toJson(Area area) {
        DoubleUnaryOperator round = metres -> Math.rint(metres * 2) / 2;
        return Json.Obj.EMPTY
                .with(
                        "from",
                        Positions.write(new Point(round.applyAsDouble(area.left()), round.applyAsDouble(area.top()))))
                .with(
                        "to",
                        Positions.write(
                                new Point(round.applyAsDouble(area.right()), round.applyAsDouble(area.bottom()))));
    }

    private static Point within(TileMap map, double x, double y) {
        return new Point(Math.max(0, Math.min(map.width(), x)), Math.max(0, Math.min(map.height(), y)));
    }
}
