package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.creatures.config.AreaSchema;
import dev.deadwood.core.internal.creatures.config.Inheritance;
import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Spawners;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.game.PluginJar;
import dev.deadwood.world.terrain.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A world before its first tick. {@link WorldSchema} says what each part means.
 *
 * @param tickRate the project's
 * @param plugin the project's trusted plugin, as it was last built
 * @param places the points of interest, by tag
 */
public record WorldPlan(
        TileMap map,
        TickRate tickRate,
        Optional<Json.Obj> plugin,
        WorldSettings settings,
        Json.Obj constants,
        int populationCap,
        List<Placement> placements,
        List<Crowd> crowds,
        List<Spawners.Spawner> spawners,
        List<Pile> items,
        Map<String, List<Point>> places) {
    /** The most creatures that a world may hold. */
    public static final int MAX_POPULATION = 200_000;

    /** Many of one creature. */
    public record Crowd(String creature, int count, String rule, Area area) {}

    /** Items on the ground. */
    public record Pile(String item, int count, Point at) {}

    /** Reads a world file, reporting what is wrong with it. What has a problem is left out. */
    public static WorldPlan read(SourceFile file, SourceProject project, Problems problems) {
        return read(
                file.open(problems)
                        .orElseGet(() -> Source.of(file.path(), Json.Obj.EMPTY, KeyOrder.SORTED)
                                .root(problems)),
                project);
    }

    /** As above, for a world whose shape has been checked. */
    public static WorldPlan read(Cursor root, SourceProject project) {
        Library library = project.library();
        TileMap map = MapReader.read(root);
        Routes routes = new Routes(root);
        List<Placement> placements = root.at("creatures").items().stream()
                .flatMap(at -> Placement.read(at, Integer.parseInt(at.key()), map, routes, library).stream())
                .toList();
        List<Crowd> crowds = root.at("crowds").items().stream()
                .flatMap(at -> crowd(at, map, library).stream())
                .toList();
        long population =
                placements.size() + crowds.stream().mapToLong(Crowd::count).sum();
        double cap = root.object().number(WorldSchema.POPULATION_CAP.name(), (double)
                Math.min(MAX_POPULATION, population + SafetyLimit.POPULATION.limit()));
        if (population > cap) {
            root.at(population > MAX_POPULATION ? "crowds" : WorldSchema.POPULATION_CAP.name())
                    .error(
                            say("The world starts with {0} creatures, but may hold only {1}.", population, (long) cap),
                            say("Start with fewer."));
        }
        Map<String, List<Point>> places = new TreeMap<>();
        root.at("places")
                .items()
                .forEach(at -> Placement.place(at, map, true)
                        .ifPresent(point -> places.computeIfAbsent(at.at("tag").text(), tag -> new ArrayList<>())
                                .add(point)));
        return new WorldPlan(
                map,
                TickRate.of(project),
                PluginJar.trustedIn(project).map(SourceFile::json),
                WorldSettings.read(root),
                constants(WorldSchema.CONSTANTS.in(root), library),
                (int) cap,
                placements,
                crowds,
                root.at("spawners").items().stream()
                        .flatMap(at -> spawner(at, map, library).stream())
                        .toList(),
                root.at("items").items().stream()
                        .flatMap(at -> library
                                .find(Shape.Text.ITEM_NAME, at.at("item"))
                                .flatMap(item -> Placement.place(at, map, false))
                                .map(point -> new Pile(
                                        at.at("item").text(), (int) WorldSchema.COUNT.number(at.object()), point))
                                .stream())
                        .toList(),
                places);
    }

    /** Whether a world that is running this plan can follow an edit to another, or must start again. */
    public boolean canBecome(WorldPlan edited) {
        Function<WorldPlan, List<Object>> start = plan -> List.of(
                plan.map,
                plan.tickRate,
                plan.plugin,
                plan.crowds,
                plan.items,
                plan.placements.stream()
                        .map(each -> List.of(
                                each.creature(),
                                each.at(),
                                each.facing(),
                                each.rule(),
                                each.equipment(),
                                each.modifiers()))
                        .toList());
        return start.apply(this).equals(start.apply(edited));
    }

    private static Optional<Crowd> crowd(Cursor at, TileMap map, Library library) {
        String creature = at.at("creature").text();
        Area area = AreaSchema.read(at.at("area")).orElse(new Area(0, 0, map.width(), map.height()));
        Inheritance inheritance = Inheritance.of(creature, library, new Problems());
        if (!inheritance.files().isEmpty()
                && map.standingPlaces(area, inheritance.usualWidth()).findAny().isEmpty()) {
            at.at("area")
                    .error(
                            say(
                                    "There is no room for `{0}` in this area: it has no open ground that is wide enough.",
                                    creature),
                            say("Choose open ground within {0} by {1} metres.", map.width(), map.height()));
        }
        return library.find(Shape.Text.CREATURE_NAME, at.at("creature"))
                .map(found -> new Crowd(
                        creature,
                        (int) WorldSchema.COUNT.number(at.object()),
                        Placement.ruleFor(creature, at.at("rule"), library),
                        area));
    }

    private static Optional<Spawners.Spawner> spawner(Cursor at, TileMap map, Library library) {
        Optional<Area> own = AreaSchema.read(at.at("area"));
        return library.find(Shape.Text.SPAWN_NAME, at.at("rule")).map(rule -> {
            if (own.or(() -> AreaSchema.of(rule.json().object("area")))
                    .filter(area -> map.standingPlaces(area, 0).findAny().isEmpty())
                    .isPresent()) {
                at.at("area")
                        .warning(
                                say("There is no open ground in this area."),
                                say("Choose open ground within {0} by {1} metres.", map.width(), map.height()));
            }
            return new Spawners.Spawner(
                    at.at("rule").text(),
                    own,
                    Optional.of(at.at("cap")).filter(Cursor::isPresent).map(cap ->
                            (int) at.object().number("cap", 0)));
        });
    }

    /** Each must stand in for a constant or a formula, and be of its type. */
    private static Json.Obj constants(Cursor given, Library library) {
        ProjectNames projectNames = library.vocabulary().projectNames();
        Set<String> names = Stream.of(projectNames.constants(), projectNames.formulas())
                .flatMap(named -> named.keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        for (Cursor at : given.members()) {
            if (names.contains(at.key())) {
                ProgramBuilder.scope(given.asSource(), Map.of(), library)
                        .value(at.key())
                        .ifPresent(value -> Literals.read(at, Shape.fixed(value.type())));
            } else {
                at.error(
                        say("The project has no constant or formula `{0}`.", new UnknownName(at.key())),
                        Hints.choose(at.key(), names, say("Add it to deadwood.json.")));
            }
        }
        return given.object();
    }
}
