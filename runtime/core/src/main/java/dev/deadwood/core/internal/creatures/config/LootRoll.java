package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.compile.expression.Weights;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One roll of a loot table for one death, with the tables that it leads to. */
public final class LootRoll {
    /** The most times that one roll may roll other tables, and how deep they may lie. */
    public static final int MOST_NESTED = 1000;

    public static final int DEEPEST = 32;

    private final CompiledContent content;
    private final Interpreter runner;
    private final AgentState<?> died;
    private final Loot.Kill kill;
    private final List<Loot.Stack> stacks = new ArrayList<>();

    private int nested;
    private boolean isCut;

    /** It is rolled for the agent that died, at the runner's tick. */
    public LootRoll(CompiledContent content, Interpreter runner, AgentState<?> died, Loot.Kill kill) {
        this.content = content;
        this.runner = runner;
        this.died = died;
        this.kill = kill;
    }

    /**
     * Rolls a table. Of the tables within it, only the pools count.
     *
     * @param round tells several rolls for one death apart
     */
    public Loot roll(LootTable table, Map<GearSlot, Gear> equipment, int round) {
        AgentState<Object> agent = agentOf(table);
        int seed = RandomHash.mix(table.randomId(), round);
        rollPools(table, agent, seed, 0);
        RunState run = runner.frameOf(agent, seed);
        List<GearSlot> stripped = new ArrayList<>();
        equipment.forEach((slot, gear) -> {
            double chance = gear.dropChance() >= 0
                    ? gear.dropChance()
                    : table.chance(slot).number().number(run);
            if (run.roll(table.randomId(), RandomHash.number(slot.toString())) < chance) {
                stacks.add(new Loot.Stack(gear.droppingAt(-1), 1));
                stripped.add(slot);
            }
        });
        return new Loot(List.copyOf(stacks), (int) table.experience().number().number(run), List.copyOf(stripped));
    }

    /** Whether tables were left unrolled, because there were too many or they lay too deep. */
    public boolean isCut() {
        return isCut;
    }

    private AgentState<Object> agentOf(LootTable table) {
        return table.program()
                .newAgent(died.id(), died.owner())
                .set(ProgramData.variablePath("killer"), new Entity(kill.killer()))
                .set(ProgramData.variablePath("byPlayer"), kill.byPlayer())
                .set(ProgramData.variablePath("looting"), kill.looting());
    }

    private void rollPools(LootTable table, AgentState<Object> agent, int seed, int depth) {
        for (int i = 0; i < table.pools().size(); i++) {
            LootTable.Pool pool = table.pools().get(i);
            int poolSeed = RandomHash.mix(seed, i);
            RunState run = runner.frameOf(agent, poolSeed);
            boolean used = pool.allows(kill)
                    && pool.when().bool().test(run)
                    && run.roll(table.randomId(), 0) < pool.chance().number().number(run);
            int rolls = used ? (int) pool.rolls().number().number(run) : 0;
            List<Integer> left =
                    IntStream.range(0, pool.entries().size()).boxed().collect(Collectors.toCollection(ArrayList::new));
            for (int roll = 0; roll < rolls; roll++) {
                int rollSeed = RandomHash.mix(poolSeed, roll);
                RunState frame = runner.frameOf(agent, rollSeed);
                List<Integer> open = left.stream()
                        .filter(index -> pool.entries().get(index).when().bool().test(frame))
                        .collect(toList());
                Integer drawn = Weights.pick(
                                open, index -> pool.entries().get(index).weight(), frame.roll(table.randomId(), 1))
                        .orElse(null);
                if (drawn != null) {
                    give(pool.entries().get(drawn), frame, table.randomId(), rollSeed, depth);
                    if (pool.unique()) {
                        left.remove(drawn);
                    }
                }
            }
        }
    }

    private void give(LootTable.Entry entry, RunState run, int randomId, int seed, int depth) {
        if (entry.item().isEmpty() && entry.table().isEmpty()) {
            return;
        }
        double min = entry.min().number().number(run);
        double max =
                Math.max(min, entry.max().map(most -> most.number().number(run)).orElse(min));
        int count = (int) (min + Math.floor(run.roll(randomId, 2) * (max - min + 1)));
        if (entry.table().isEmpty()) {
            if (count > 0) {
                stacks.add(new Loot.Stack(Gear.of(entry.item()), count));
            }
            return;
        }
        LootTable inner = content.table(entry.table());
        for (int i = 0; i < count && !isCut; i++) {
            isCut = ++nested > MOST_NESTED || depth == DEEPEST;
            if (!isCut) {
                rollPools(inner, agentOf(inner), RandomHash.mix(seed, i), depth + 1);
            }
        }
    }
}
