package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Weights;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.row.RowCompiler;
import dev.deadwood.core.internal.row.RowType;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.ProgramLinker;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
            List<Entry> entries) {
        boolean allows(Loot.Kill kill) {
            return (kill.byPlayer() || !killedByPlayer)
                    && (killer.isEmpty() || kill.kinds().contains(killer))
                    && kill.looting() >= minLooting;
        }
    }

    /** What a roll can give. An empty {@code item} is nothing. */
    public record Entry(String item, double weight, Expression when, Expression min, Optional<Expression> max) {}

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

    private static Pool pool(Row row, Function<Op, Expression> code) {
        return new Pool(
                row.flag(LootSchema.KILLED_BY_PLAYER),
                row.text(LootSchema.KILLER),
                row.number(LootSchema.MIN_LOOTING),
                row.op(LootSchema.WHEN).map(code).orElseThrow(),
                row.op(LootSchema.CHANCE).map(code).orElseThrow(),
                row.op(LootSchema.ROLLS).map(code).orElseThrow(),
                row.rows(LootSchema.ENTRIES).stream()
                        .map(entry -> entry(entry, code))
                        .collect(toList()));
    }

    private static Entry entry(Row row, Function<Op, Expression> code) {
        return new Entry(
                row.text(LootSchema.ITEM),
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

    /**
     * Rolls the table for the agent that died, at the runner's tick.
     *
     * @param round tells several rolls for one death apart
     */
    public Loot roll(Interpreter runner, AgentState<?> died, Map<GearSlot, Gear> equipment, Loot.Kill kill, int round) {
        AgentState<Object> agent = program.newAgent(died.id(), died.owner())
                .set(ProgramData.variablePath("killer"), new Entity(kill.killer()))
                .set(ProgramData.variablePath("byPlayer"), kill.byPlayer())
                .set(ProgramData.variablePath("looting"), kill.looting());
        int table = RandomHash.mix(randomId, round);
        List<Loot.Stack> stacks = new ArrayList<>();
        for (int i = 0; i < pools.size(); i++) {
            Pool pool = pools.get(i);
            RunState run = runner.frameOf(agent, RandomHash.mix(table, i));
            boolean used = pool.allows(kill)
                    && pool.when().bool().test(run)
                    && run.roll(randomId, 0) < pool.chance().number().number(run);
            int rolls = used ? (int) pool.rolls().number().number(run) : 0;
            for (int roll = 0; roll < rolls; roll++) {
                draw(pool, runner.frameOf(agent, RandomHash.mix(RandomHash.mix(table, i), roll)))
                        .ifPresent(stacks::add);
            }
        }
        RunState run = runner.frameOf(agent, table);
        List<GearSlot> stripped = new ArrayList<>();
        equipment.forEach((slot, gear) -> {
            double chance = gear.dropChance() >= 0
                    ? gear.dropChance()
                    : chance(slot).number().number(run);
            if (run.roll(randomId, RandomHash.number(slot.toString())) < chance) {
                stacks.add(new Loot.Stack(gear.droppingAt(-1), 1));
                stripped.add(slot);
            }
        });
        return new Loot(List.copyOf(stacks), (int) experience.number().number(run), List.copyOf(stripped));
    }

    private Optional<Loot.Stack> draw(Pool pool, RunState run) {
        return Weights.pick(
                        pool.entries().stream()
                                .filter(entry -> entry.when().bool().test(run))
                                .collect(toList()),
                        Entry::weight,
                        run.roll(randomId, 1))
                .filter(entry -> !entry.item().isEmpty())
                .map(entry -> {
                    double min = entry.min().number().number(run);
                    double max = Math.max(
                            min,
                            entry.max().map(most -> most.number().number(run)).orElse(min));
                    return new Loot.Stack(
                            Gear.of(entry.item()), (int) (min + Math.floor(run.roll(randomId, 2) * (max - min + 1))));
                })
                .filter(stack -> stack.count() > 0);
    }
}
