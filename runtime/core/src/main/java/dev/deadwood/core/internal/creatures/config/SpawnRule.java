package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Weights;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A compiled spawn config. {@link SpawnSchema} says what each part means.
 *
 * @param maxPlayerDistance infinite if no player need be near
 * @param program where {@code when} and {@code groupSize} keep the names that they read
 */
public record SpawnRule(
        String name,
        List<Choice> choices,
        Optional<Area> area,
        List<Point> points,
        double spread,
        double minPlayerDistance,
        double maxPlayerDistance,
        Expression when,
        Expression groupSize,
        Schedule schedule,
        int cap,
        CompiledProgram<Object> program) {
    /** One of the creatures that it chooses from. */
    public record Choice(String creature, double weight) {}

    /** Compiles a file whose shape has been checked. */
    public static SpawnRule read(String name, Cursor file, Library library, ProgramBuilder builder) {
        Json.Obj json = file.object();
        builder.belongToNobody();
        new TreeMap<>(SpawnSchema.NAMES).forEach((key, type) -> builder.variable(key, type, type.blank()));
        library.find(Shape.Text.TREE_NAME, SpawnSchema.ON_SPAWN.in(file));
        Optional<Area> area = AreaSchema.read(SpawnSchema.AREA.in(file));
        List<Point> points = SpawnSchema.POINTS.in(file).items().stream()
                .flatMap(at -> Values.read(at.value(), Type.POINT).stream())
                .map(Point.class::cast)
                .toList();
        if (area.isPresent() && !points.isEmpty()) {
            SpawnSchema.POINTS
                    .in(file)
                    .error(say("There is both an area and a list of points."), say("Remove one of the two."));
        }
        double farthest = json.number(SpawnSchema.MAX_DISTANCE.name(), Double.POSITIVE_INFINITY);
        if (farthest < SpawnSchema.MIN_DISTANCE.number(json)) {
            SpawnSchema.MAX_DISTANCE
                    .in(file)
                    .error(say("The greatest distance is less than the least."), say("Swap them."));
        }
        return new SpawnRule(
                name,
                choices(file, library),
                area,
                points,
                SpawnSchema.SPREAD.number(json),
                SpawnSchema.MIN_DISTANCE.number(json),
                farthest,
                builder.condition(file, SpawnSchema.WHEN),
                builder.number(file, SpawnSchema.GROUP_SIZE),
                Schedule.read(json),
                (int) SpawnSchema.CAP.number(json),
                builder.finish());
    }

    private static List<Choice> choices(Cursor file, Library library) {
        Cursor single = SpawnSchema.CREATURE.in(file);
        Cursor several = SpawnSchema.CREATURES.in(file);
        List<Cursor> waves = SpawnSchema.WAVES.in(file).items();
        Stream.of(List.of(file), several.items(), waves)
                .flatMap(List::stream)
                .forEach(owner -> library.find(Shape.Text.CREATURE_NAME, SpawnSchema.CREATURE.in(owner)));
        List<Choice> choices = several.items().stream()
                .map(at -> new Choice(SpawnSchema.CREATURE.text(at.object()), SpawnSchema.WEIGHT.number(at.object())))
                .toList();
        if (!choices.isEmpty()) {
            Weights.check(several, choices.stream().mapToDouble(Choice::weight).sum());
            if (single.isPresent()) {
                single.error(say("There is both a creature and a list of creatures."), say("Remove one of the two."));
            }
            return choices;
        }
        if (single.isPresent()) {
            return List.of(new Choice(single.text(), 1));
        }
        if (waves.isEmpty()
                || waves.stream()
                        .anyMatch(wave -> !SpawnSchema.CREATURE.in(wave).isPresent())) {
            single.error(say("This rule has nothing to spawn."), say("Name a creature, or list several."));
        }
        return waves.stream()
                .map(at -> new Choice(SpawnSchema.CREATURE.text(at.object()), SpawnSchema.COUNT.number(at.object())))
                .toList();
    }

    /** The creature on which a roll from 0 up to 1 falls. If only its waves name any, they count by their numbers. */
    public Optional<String> choose(double roll) {
        return Weights.pick(choices, Choice::weight, roll).map(Choice::creature);
    }
}
