package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Pointer;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.tools.model.edit.PlacementEdits;
import dev.deadwood.tools.model.edit.TileEdits;
import dev.deadwood.world.plan.Routes;
import dev.deadwood.world.plan.WorldSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Turns a map's objects into a world's creatures, places and routes. */
final class ObjectEntries {
    /** A route that starts within this many metres of a creature is that creature's. */
    private static final double NEAR = 1;

    private final TiledMap map;
    private final SourceProject project;
    private final CreatureClasses classes;
    private final Problems notes;
    private final Map<Integer, TiledObject> byId = new TreeMap<>();
    private final Map<Integer, String> routeNames = new HashMap<>();
    private final Set<String> takenNames = new HashSet<>();
    private final Map<TileEdits.Cell, List<TiledObject>> routesByStart = new HashMap<>();
    private final Map<String, List<Json>> lists = new TreeMap<>();
    private final Set<String> unknownClasses = new HashSet<>();

    private ObjectEntries(TiledMap map, SourceProject project, CreatureClasses classes, Problems notes) {
        this.map = map;
        this.project = project;
        this.classes = classes;
        this.notes = notes;
    }

    /** The three lists, under their keys in a world. */
    static Json.Obj of(
            TiledMap map, Map<String, Terrain> chosen, SourceProject project, CreatureClasses classes, Problems notes) {
        ObjectEntries entries = new ObjectEntries(map, project, classes, notes);
        for (TiledLayer layer : map.layers()) {
            Terrain terrain = chosen.getOrDefault(layer.name(), Terrain.NONE);
            layer.objects().stream()
                    .filter(object -> !TerrainBuilder.isTerrain(object, terrain, classes))
                    .forEach(object -> entries.byId.put(object.id(), object));
        }
        entries.byId.values().stream().filter(TiledObject::isLine).forEach(entries::route);
        entries.byId.values().forEach(entries::place);
        Json.Obj json = Json.Obj.EMPTY;
        for (Map.Entry<String, List<Json>> list : entries.lists.entrySet()) {
            json = json.with(list.getKey(), Json.of(list.getValue()));
        }
        return json;
    }

    private void route(TiledObject line) {
        String name = line.name().isEmpty() ? "route" + line.id() : line.name();
        while (!takenNames.add(name)) {
            name += " " + line.id();
        }
        routeNames.put(line.id(), name);
        routesByStart
                .computeIfAbsent(TileEdits.Cell.at(positionOf(line)), cell -> new ArrayList<>())
                .add(line);
        add("routes", line, Json.Obj.EMPTY.with("name", name).with("points", pointsOf(line)));
    }

    private void place(TiledObject object) {
        Optional<String> creature = classes.find(object.className());
        if (creature.isEmpty()) {
            noteUnknownClass(object);
        }
        if (creature.isEmpty() && object.kind() != TiledObject.Kind.POINT) {
            return;
        }
        Point at = positionOf(object);
        if (at.x() < 0 || at.y() < 0 || at.x() > map.bounds().width || at.y() > map.bounds().height) {
            warn(
                    object,
                    say("{0} is off the map, so it is left out.", object.title()),
                    say("Move it onto the map in Tiled."));
        } else if (creature.isPresent()) {
            add("creatures", object, creature(object, creature.get()).with("at", Positions.write(at)));
        } else {
            String tag = Stream.of(object.name(), object.className())
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("place");
            add("places", object, Json.Obj.EMPTY.with("tag", tag).with("at", Positions.write(at)));
        }
    }

    /** A class is often the game's own, so each is mentioned only once. */
    private void noteUnknownClass(TiledObject object) {
        String className = object.className();
        if (className.isEmpty() || object.isLine() || !unknownClasses.add(className)) {
            return;
        }
        Message outcome = switch (object.kind()) {
            case POINT -> say("No creature is named `{0}`, so points of that class are places.", className);
            case TILE -> say("No creature is named `{0}`, so tiles of that class are only drawn.", className);
            default -> say("No creature is named `{0}`, so shapes of that class are left out.", className);
        };
        warn(
                object,
                outcome,
                classes.didYouMean(className).orElse(say("If it is a creature, create it and import the map again.")));
    }

    private Json.Obj creature(TiledObject object, String recordedName) {
        String creature = classes.current(recordedName);
        List<Field> parameters = PlacementEdits.parameters(project, creature);
        Optional<Field> routeParameter = Routes.parameterAmong(parameters);
        Json.Obj entry = Json.Obj.EMPTY
                .with("creature", recordedName)
                .with("label", object.name().isEmpty() ? null : Json.of(object.name()));
        Optional<String> route = routeParameter.flatMap(any -> impliedRoute(object));
        for (Map.Entry<String, String> property : object.properties().entrySet()) {
            String name = property.getKey();
            String text = property.getValue();
            if (text.isEmpty()) {
                continue;
            }
            if (name.equalsIgnoreCase("route")
                    || routeParameter.map(Field::name).equals(Optional.of(name))) {
                route = isUnsetReference(text) ? route : namedRoute(object, name, text);
                continue;
            }
            Optional<Field> parameter = new Shape.Group(parameters).field(name);
            Optional<Type> type =
                    parameter.map(field -> ((Shape.Value) field.shape()).type()).or(() -> variableType(creature, name));
            Optional<Json> value = type.flatMap(wanted -> valueOf(text, wanted));
            if (value.isPresent()) {
                entry = Pointer.of(parameter.isPresent() ? "parameters" : "variables", name)
                        .set(entry, value.get());
            } else if (type.isPresent() && !isUnsetReference(text)) {
                warn(
                        object,
                        say("The property `{0}` of {1} is left out.", name, object.title()),
                        say("`{0}` must be {1}, not {2}.", name, Literals.describe(type.get()), Element.quoted(text)));
            }
        }
        return entry.with("route", route.map(Json::of).orElse(null));
    }

    private Optional<Type> variableType(String creature, String name) {
        return Optional.ofNullable(project.library()
                        .vocabulary()
                        .projectNames()
                        .variables()
                        .get(name))
                .filter(type -> Inheritance.of(creature, project.library(), new Problems())
                        .keys("variables")
                        .contains(name));
    }

    /** A point, or a list of them, is given as a reference to another object. */
    private Optional<Json> valueOf(String text, Type type) {
        Optional<Json> value;
        if (type == Type.NUMBER) {
            value = Element.toNumber(text).stream().<Json>mapToObj(Json::of).findFirst();
        } else if (type == Type.BOOL) {
            value = text.matches("(?i)true|false|0|1") ? Optional.of(Json.of(Element.isTrue(text))) : Optional.empty();
        } else if (type == Type.POINT) {
            value = referenced(text).map(target -> Positions.write(positionOf(target)));
        } else if (type instanceof Type.ListOf) {
            value = referenced(text).filter(TiledObject::isLine).map(this::pointsOf);
        } else {
            value = Optional.of(Json.of(text));
        }
        return value.filter(json -> Values.read(json, type).isPresent());
    }

    private Optional<String> namedRoute(TiledObject object, String property, String text) {
        Optional<String> route =
                takenNames.contains(text) ? Optional.of(text) : referenced(text).map(line -> routeNames.get(line.id()));
        if (route.isEmpty()) {
            warn(
                    object,
                    say("The property `{0}` of {1} is left out.", property, object.title()),
                    say("It must name a polyline, or refer to one."));
        }
        return route;
    }

    /** The line that it is itself, else the one with its name, else the one that starts nearest to it. */
    private Optional<String> impliedRoute(TiledObject creature) {
        if (creature.isLine()) {
            return Optional.ofNullable(routeNames.get(creature.id()));
        }
        if (takenNames.contains(creature.name())) {
            return Optional.of(creature.name());
        }
        Point at = positionOf(creature);
        ToDoubleFunction<TiledObject> distance = line ->
                Point.length(positionOf(line).x() - at.x(), positionOf(line).y() - at.y());
        return TileEdits.Cell.at(new Point(at.x() - NEAR, at.y() - NEAR))
                .boxTo(TileEdits.Cell.at(new Point(at.x() + NEAR, at.y() + NEAR)))
                .flatMap(cell -> routesByStart.getOrDefault(cell, List.of()).stream())
                .filter(line -> distance.applyAsDouble(line) <= NEAR)
                .min(Comparator.comparingDouble(distance))
                .map(line -> routeNames.get(line.id()));
    }

    private Optional<TiledObject> referenced(String id) {
        return id.matches("\\d{1,9}") ? Optional.ofNullable(byId.get(Integer.valueOf(id))) : Optional.empty();
    }

    private static boolean isUnsetReference(String text) {
        return text.equals("0");
    }

    private Point positionOf(TiledObject object) {
        return map.inWorld(object.position(map.tileHeight()));
    }

    private Json pointsOf(TiledObject line) {
        return Json.of(
                line.points().stream().map(map::inWorld).map(Positions::write).toList());
    }

    private void add(String list, TiledObject object, Json.Obj entry) {
        lists.computeIfAbsent(list, same -> new ArrayList<>())
                .add(entry.with(WorldSchema.TILED_ID.name(), object.id()));
    }

    private void warn(TiledObject object, Message message, Message hint) {
        notes.add(Problem.warning(object.place(), message, hint));
    }
}
