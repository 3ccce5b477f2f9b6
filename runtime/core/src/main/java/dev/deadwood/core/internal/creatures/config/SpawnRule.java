package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Weights;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A compiled spawn config. {@link SpawnSchema} says what each part means.
 *
 * @param maxPlayerDistance infinite if no player need be near
 * @param respawnDelay in microseconds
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
        long respawnDelay,
        CompiledProgram<Object> program) {
    /** One of the creatures that it chooses from. */
    public record Choice(String creature, double weight) {}

    static SpawnRule of(Row row, ProgramLinker linker) {
        Function<Op, Expression> code = linker.expressionsOf(row.program());
        return new SpawnRule(
                row.name(),
                row.rows(SpawnSchema.CREATURES).stream()
                        .map(choice -> new Choice(choice.text(SpawnSchema.CREATURE), choice.number(SpawnSchema.WEIGHT)))
                        .collect(toList()),
                AreaSchema.of(row.row(SpawnSchema.AREA)),
                row.list(SpawnSchema.POINTS, Point.class),
                row.number(SpawnSchema.SPREAD),
                row.number(SpawnSchema.MIN_DISTANCE),
                row.number(SpawnSchema.MAX_DISTANCE, Double.POSITIVE_INFINITY),
                row.op(SpawnSchema.WHEN).map(code).orElseThrow(),
                row.op(SpawnSchema.GROUP_SIZE).map(code).orElseThrow(),
                Schedule.of(row),
                row.whole(SpawnSchema.CAP),
                Time.micros(row.number(SpawnSchema.RESPAWN_DELAY)),
                linker.link(row.program()));
    }

    /** Checks and compiles a file whose shape has been checked. */
    static Row compile(Cursor file, Library library, ProgramBuilder builder) {
        builder.belongToNobody();
        new TreeMap<>(SpawnSchema.NAMES).forEach((key, type) -> builder.variable(key, type, type.blank()));
        Row row = new RowCompiler((at, field) -> builder.expression(at, field.shape()))
                .read(SpawnSchema.ROW, List.of(file));
        library.find(Shape.Text.TREE_NAME, SpawnSchema.ON_SPAWN.in(file));
        if (AreaSchema.read(SpawnSchema.AREA.in(file)).isPresent()
                && !row.list(SpawnSchema.POINTS, Point.class).isEmpty()) {
            SpawnSchema.POINTS
                    .in(file)
                    .error(say("There is both an area and a list of points."), say("Remove one of the two."));
        }
        if (row.number(SpawnSchema.MAX_DISTANCE, Double.POSITIVE_INFINITY) < row.number(SpawnSchema.MIN_DISTANCE)) {
            SpawnSchema.MAX_DISTANCE
                    .in(file)
                    .error(say("The greatest distance is less than the least."), say("Swap them."));
        }
        List<Row> choices = choices(file, library).stream()
                .map(choice -> Row.EMPTY
                        .with(SpawnSchema.CREATURE, choice.creature())
                        .with(SpawnSchema.WEIGHT, choice.weight()))
                .collect(toList());
        return row.with(SpawnSchema.CREATURES, choices).with(RowType.PROGRAM, builder.finish());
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
                .collect(toList());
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
                .collect(toList());
    }

    /** The creature on which a roll from 0 up to 1 falls. If only its waves name any, they count by their numbers. */
    public Optional<String> choose(double roll) {
        return Weights.pick(choices, Choice::weight, roll).map(Choice::creature);
    }
}
