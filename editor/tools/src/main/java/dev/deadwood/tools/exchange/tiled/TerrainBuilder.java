package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.model.asset.TileNumbers;
import dev.deadwood.world.plan.WorldSchema;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Computes each cell's terrain from the layers that are chosen for one, and from the properties of tiles. */
final class TerrainBuilder {
    /** The most cells that are tested against shapes, which takes a few seconds. */
    private static final long MAX_SHAPE_WORK = 100_000_000;

    /** The most tiles that may differ in their terrain and its details. */
    private static final int MAX_KINDS = 10_000;

    private final TiledMap map;
    private final CreatureClasses classes;
    private final Problems notes;
    private final TerrainGrid grid;
    private final Map<Integer, Marking> byTile = new HashMap<>();
    private final Map<Json.Obj, Json.Obj> distinct = new HashMap<>();
    private long shapeWork;

    /** What a tile or a shape does to its cell. It remembers its results, since a map has few distinct cells. */
    private final class Marking {
        private final Terrain terrain;
        private final Json.Obj details;
        private final IdentityHashMap<Json.Obj, Json.Obj> results = new IdentityHashMap<>();

        Marking(Terrain terrain, Json.Obj details) {
            this.terrain = terrain;
            this.details = details;
        }

        void apply(int x, int y) {
            Json.Obj old = grid.at(x, y);
            if (old != null) {
                grid.set(x, y, results.computeIfAbsent(old, this::over));
            }
        }

        private Json.Obj over(Json.Obj old) {
            Terrain below =
                    old.flag("low") && old.text("kind").equals("wall") ? Terrain.FENCE : Terrain.of(old.text("kind"));
            Map<String, Json> entry =
                    new HashMap<>(old.without("kind").without("low").members());
            entry.putAll(terrain.over(below).entry().members());
            entry.putAll(details.members());
            if (distinct.size() > MAX_KINDS) {
                throw tooComplex(map.place());
            }
            return distinct.computeIfAbsent(new Json.Obj(entry), same -> same);
        }
    }

    private TerrainBuilder(TiledMap map, CreatureClasses classes, Problems notes) {
        this.classes = classes;
        this.map = map;
        this.notes = notes;
        grid = new TerrainGrid(map.bounds().width, map.bounds().height);
    }

    /** Hidden layers count too, since a layer of collisions is usually hidden. */
    static TerrainGrid build(TiledMap map, Map<String, Terrain> chosen, CreatureClasses classes, Problems notes) {
        TerrainBuilder builder = new TerrainBuilder(map, classes, notes);
        map.layers().forEach(layer -> builder.add(layer, chosen.getOrDefault(layer.name(), Terrain.NONE)));
        return builder.grid;
    }

    private void add(TiledLayer layer, Terrain terrain) {
        byTile.clear();
        int shiftX = (int) Math.round(layer.offset().x() / map.tileWidth()) - map.bounds().x;
        int shiftY = (int) Math.round(layer.offset().y() / map.tileHeight()) - map.bounds().y;
        layer.forEachTile((x, y, tile) -> byTile.computeIfAbsent(
                        TileNumbers.numberOf(tile), number -> markingOf(number, terrain, layer))
                .apply(x + shiftX, y + shiftY));
        for (TiledObject object : layer.objects()) {
            if (isTerrain(object, terrain, classes)) {
                cover(object, marking(object.className(), object.properties(), terrain, object.place()));
            }
        }
    }

    /** Whether an object is part of the terrain, and so is nothing else. */
    static boolean isTerrain(TiledObject object, Terrain ofLayer, CreatureClasses classes) {
        boolean hasArea = object.kind() != TiledObject.Kind.POINT && object.kind() != TiledObject.Kind.TEXT;
        // A polyline has no inside to put a roof on, so it stays a route.
        boolean givesDetails = object.kind() != TiledObject.Kind.POLYLINE
                && !detailsOf(object.properties()).members().isEmpty();
        return hasArea
                && classes.find(object.className()).isEmpty()
                && (givesDetails || terrainOf(object.className(), object.properties(), ofLayer) != Terrain.NONE);
    }

    private Marking markingOf(int tile, Terrain ofLayer, TiledLayer layer) {
        return map.tilesets()
                .entryOf(tile)
                .map(entry -> marking(entry.className(), entry.properties(), ofLayer, layer.place()))
                .orElseGet(() -> new Marking(ofLayer, Json.Obj.EMPTY));
    }

    private Marking marking(String className, Map<String, String> properties, Terrain ofLayer, Place place) {
        properties.forEach((name, value) -> {
            if (name.equalsIgnoreCase("terrain") && !value.isBlank() && Terrain.of(value) == Terrain.NONE) {
                notes.add(Problem.warning(
                        place,
                        say("{0} is not a terrain, so it has no effect.", Element.quoted(value)),
                        say("Use one of: {0}.", "ground, water, fence, wall, door")));
            }
        });
        return new Marking(terrainOf(className, properties, ofLayer), detailsOf(properties));
    }

    /** The fields of the legend that these properties give, apart from the kind of terrain. */
    private static Json.Obj detailsOf(Map<String, String> properties) {
        Json.Obj details = Json.Obj.EMPTY;
        for (Map.Entry<String, String> property : properties.entrySet()) {
            String name = property.getKey().toLowerCase(Locale.ROOT);
            String value = property.getValue();
            if (name.equals("roof") && Element.isTrue(value)) {
                details = details.with(name, Json.of(true));
            } else if (List.of("light", "height", "depth").contains(name)
                    && Element.toNumber(value).isPresent()) {
                Shape.Value shape =
                        (Shape.Value) WorldSchema.TILE.field(name).orElseThrow().shape();
                details = details.with(
                        name, shape.range().clamp(Element.toNumber(value).getAsDouble()));
            }
        }
        return details;
    }

    /** What a tile or a shape says of itself comes before what its layer is. */
    private static Terrain terrainOf(String className, Map<String, String> properties, Terrain ofLayer) {
        Terrain own = Terrain.ofLayer(className);
        for (Map.Entry<String, String> property : properties.entrySet()) {
            boolean namesOne = property.getKey().equalsIgnoreCase("terrain")
                    || property.getKey().equalsIgnoreCase("kind");
            if (namesOne && Terrain.of(property.getValue()) != Terrain.NONE) {
                return Terrain.of(property.getValue());
            }
            if (Element.isTrue(property.getValue())) {
                own = Terrain.ofLayer(property.getKey()).over(own);
            }
        }
        return own == Terrain.NONE ? ofLayer : own;
    }

    /** Marks the cells whose middles are in a shape. A line, or a shape too thin to hold a middle, marks those that it runs through. */
    private void cover(TiledObject object, Marking marking) {
        Path2D shape = shapeOf(object);
        Rectangle box = shape.getBounds()
                .union(new Rectangle(shape.getBounds().x, shape.getBounds().y, 1, 1))
                .intersection(new Rectangle(grid.width, grid.height));
        if (box.isEmpty()) {
            return;
        }
        shapeWork +=
                (long) box.width * box.height * Math.max(4, object.outline().size());
        if (shapeWork > MAX_SHAPE_WORK) {
            throw tooComplex(object.place());
        }
        if (object.kind() == TiledObject.Kind.POLYLINE) {
            List<Point> points = object.points().stream().map(map::inWorld).toList();
            mark(
                    box,
                    marking,
                    (x, y) -> IntStream.range(1, points.size())
                            .anyMatch(i -> crosses(points.get(i - 1), points.get(i), x, y)));
        } else if (!mark(box, marking, (x, y) -> shape.contains(x + 0.5, y + 0.5))) {
            mark(box, marking, (x, y) -> shape.intersects(x, y, 1, 1));
        }
    }

    private static boolean crosses(Point from, Point to, int x, int y) {
        // A line along the edge between two cells belongs to the one below it or to its right.
        return new Rectangle2D.Double(x, y, 0.999, 0.999).intersectsLine(from.x(), from.y(), to.x(), to.y());
    }

    private static boolean mark(Rectangle box, Marking marking, BiPredicate<Integer, Integer> isCovered) {
        boolean any = false;
        for (int y = box.y; y <= box.y + box.height; y++) {
            for (int x = box.x; x <= box.x + box.width; x++) {
                if (isCovered.test(x, y)) {
                    marking.apply(x, y);
                    any = true;
                }
            }
        }
        return any;
    }

    private Path2D shapeOf(TiledObject object) {
        Path2D shape = new Path2D.Double();
        if (object.isLine()) {
            shape.moveTo(object.outline().get(0).x(), object.outline().get(0).y());
            object.outline().forEach(point -> shape.lineTo(point.x(), point.y()));
        } else if (object.kind() == TiledObject.Kind.ELLIPSE) {
            shape.append(
                    new Ellipse2D.Double(0, 0, object.size().x(), object.size().y()), false);
        } else {
            shape.append(
                    new Rectangle2D.Double(
                            0, 0, object.size().x(), object.size().y()),
                    false);
        }
        AffineTransform toWorld = AffineTransform.getTranslateInstance(-map.bounds().x, -map.bounds().y);
        toWorld.scale(1.0 / map.tileWidth(), 1.0 / map.tileHeight());
        toWorld.translate(object.corner().x(), object.corner().y());
        toWorld.rotate(Math.toRadians(object.degrees()));
        shape.transform(toWorld);
        return shape;
    }

    private static ProblemException tooComplex(Place place) {
        return ForeignFiles.refusal(
                place,
                say("The terrain has too many large shapes, or too many different tiles."),
                say("Paint it on a tile layer, with fewer kinds of tile."));
    }
}
