package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Weights;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.item.GearSlot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A compiled loot table. */
public final class LootTable {
    private final CompiledProgram<Object> program;
    private final List<Pool> pools;
    private final Expression experience;
    private final Map<GearSlot, Expression> chances = new TreeMap<>();
    private final int randomId;

    /** {@link LootSchema} says what each part means. An empty {@code killer} is anyone. */
    public record Pool(
            boolean killedByPlayer,
            String killer,
            double minLooting,
            Expression when,
            Expression chance,
            Expression rolls,
            boolean unique,
            List<Entry> entries) {
        boolean allows(Loot.Kill kill) {
            return (kill.byPlayer() || !killedByPlayer)
                    && (killer.isEmpty() || kill.kinds().contains(killer))
                    && kill.looting() >= minLooting;
        }
    }

    /** What a roll can give. With an empty {@code item} and {@code table}, it is nothing. */
    public record Entry(
            String item, String table, double weight, Expression when, Expression min, Optional<Expression> max) {}

    LootTable(Row row, ProgramLinker linker) {
        Function<Op, Expression> code = linker.expressionsOf(row.program());
        program = linker.link(row.program());
        randomId = RandomHash.number(row.name());
        pools = row.rows(LootSchema.POOLS).stream()
                .map(pool -> pool(pool, code))
                .collect(toList());
        experience = row.op(LootSchema.EXPERIENCE).map(code).orElseThrow();
        for (GearSlot slot : GearSlot.ALL) {
            Op own = (Op) row.row(LootSchema.SLOT_CHANCES).values().get(slot.toString());
            chances.put(
                    slot,
                    code.apply(
                            own != null
                                    ? own
                                    : row.op(LootSchema.EQUIPMENT_CHANCE).orElseThrow()));
        }
    }

    /** Checks and compiles a file whose shape has been checked. */
    static Row compile(Cursor file, Library library, ProgramBuilder builder) {
        new TreeMap<>(LootSchema.NAMES).forEach((key, type) -> builder.variable(key, type, type.blank()));
        Row row = new RowCompiler((at, field) -> builder.expression(at, field.shape()))
                .read(LootSchema.ROW, List.of(file));
        for (Cursor at : LootSchema.POOLS.in(file).items()) {
            List<Row> entries =
                    row.rows(LootSchema.POOLS).get(Integer.parseInt(at.key())).rows(LootSchema.ENTRIES);
            library.find(Shape.Text.CREATURE_NAME, LootSchema.KILLER.in(at));
            LootSchema.ENTRIES
                    .in(at)
                    .items()
                    .forEach(entry -> check(entries.get(Integer.parseInt(entry.key())), entry, library));
            Weights.check(
                    LootSchema.ENTRIES.in(at),
                    entries.stream()
                            .mapToDouble(entry -> entry.number(LootSchema.WEIGHT))
                            .sum());
        }
        return row.with(RowType.PROGRAM, builder.finish());
    }

    private static void check(Row entry, Cursor at, Library library) {
        library.find(Shape.Text.ITEM_NAME, LootSchema.ITEM.in(at));
        Cursor table = LootSchema.TABLE.in(at);
        if (library.find(Shape.Text.LOOT_NAME, table).isPresent()) {
            if (LootSchema.ITEM.in(at).isPresent()) {
                table.error(say("There is both an item and a table."), say("Remove one of the two."));
            } else if (leadsTo(table.text(), at.file(), library)) {
                table.error(
                        say("The loot table `{0}` leads back to this one.", table.text()),
                        say("Remove one of these links."));
            }
        }
        if (entry.op(LootSchema.MIN).map(Op::constant).orElse(null) instanceof Double least
                && entry.op(LootSchema.MAX).map(Op::constant).orElse(null) instanceof Double most
                && least > most) {
            LootSchema.MAX
                    .in(at)
                    .error(
                            say("`min` is more than `max`."),
                            say("Lower `min`, which is 1 if left out, or raise `max`."));
        }
    }

    /** Whether rolling the table of a name can roll the one in a file. */
    private static boolean leadsTo(String name, String file, Library library) {
        Set<String> seen = new HashSet<>();
        Deque<String> next = new ArrayDeque<>(List.of(name));
        for (String each = next.poll(); each != null; each = next.poll()) {
            Source source = library.shelf(Shape.Text.LOOT_NAME).sources().get(each);
            if (source != null && seen.add(each)) {
                if (source.root(new Problems()).file().equals(file)) {
                    return true;
                }
                source.json().objects(LootSchema.POOLS.name()).stream()
                        .flatMap(pool -> pool.objects(LootSchema.ENTRIES.name()).stream())
                        .forEach(entry -> next.add(LootSchema.TABLE.text(entry)));
            }
        }
        return false;
    }

    private static Pool pool(Row row, Function<Op, Expression> code) {
        return new Pool(
                row.flag(LootSchema.KILLED_BY_PLAYER),
                row.text(LootSchema.KILLER),
                row.number(LootSchema.MIN_LOOTING),
                row.op(LootSchema.WHEN).map(code).orElseThrow(),
                row.op(LootSchema.CHANCE).map(code).orElseThrow(),
                row.op(LootSchema.ROLLS).map(code).orElseThrow(),
                row.flag(LootSchema.UNIQUE),
                row.rows(LootSchema.ENTRIES).stream()
                        .map(entry -> entry(entry, code))
                        .collect(toList()));
    }

    private static Entry entry(Row row, Function<Op, Expression> code) {
        return new Entry(
                row.text(LootSchema.ITEM),
                row.text(LootSchema.TABLE),
                row.number(LootSchema.WEIGHT),
                row.op(LootSchema.WHEN).map(code).orElseThrow(),
                row.op(LootSchema.MIN).map(code).orElseThrow(),
                row.op(LootSchema.MAX).map(code));
    }

    public List<Pool> pools() {
        return pools;
    }

    public Expression experience() {
        return experience;
    }

    /** How likely what is in a slot is to drop, unless it has a chance of its own. */
    public Expression chance(GearSlot slot) {
        return requireNonNull(chances.get(slot));
    }

    CompiledProgram<Object> program() {
        return program;
    }

    int randomId() {
        return randomId;
    }
}
