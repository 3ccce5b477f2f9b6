package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.PublishedVariables;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs trees on one thread, and keeps what they report until it is that thread's turn. */
final class TreeWorker implements Host {

    final Interpreter interpreter;

    /** Those of its creatures that have written a variable or given an order. */
    final List<SimulatedBeing> changed = new ArrayList<>();
    /** Those of them that have given an order. */
    final List<SimulatedBeing> ordering = new ArrayList<>();

    /** Those of its creatures that ride, or that are about to die. */
    final List<SimulatedBeing> pending = new ArrayList<>();

    final List<SimulatedBeing> dying = new ArrayList<>();

    /** Those of its creatures whose brains were suspended. */
    final List<SimulatedBeing> stunned = new ArrayList<>();

    final List<SimulatedBeing> fallenAsleep = new ArrayList<>();

    private final LifeSimulation life;
    private final PublishedVariables.Changes changes = new PublishedVariables.Changes();
    /** The rows of a batch of creatures whose brains must be ticked. */
    private final int[] due = new int[Prefetch.BATCH];

    private final List<LifeEvent> events = new ArrayList<>();

    TreeWorker(LifeSimulation life) {
        this.life = life;
        interpreter = new Interpreter(life.seed(), this);
    }

    /** Gives some of the awake creatures their turns. The objects of those whose brains rest are not read. */
    void tickBrains(int from, int to) {
        BeingTable table = life.table;
        int[] rows = life.awake.rows();
        IndexedSpace space = life.space instanceof IndexedSpace indexed ? indexed : null;
        double now = (double) life.now();
        int count = 0;
        for (int i = from; i < to; i++) {
            int row = rows[i];
            boolean wasDisturbed = table.isDisturbed[row];
            table.isDisturbed[row] = false;
            if (table.rests.carryOn(row, now, space)) {
                if (!wasDisturbed && table.rests.isOnlyWaiting(row) && table.isStill(row)) {
                    table.isAsleep[row] = true;
                    fallenAsleep.add(table.being(row));
                    life.awake.remove(i);
                }
            } else if (table.beings[row] == null) {
                life.awake.remove(i);
            } else {
                due[count++] = row;
                if (count == due.length) {
                    tickDue(count);
                    count = 0;
                }
            }
        }
        tickDue(count);
    }

    private void tickDue(int count) {
        Prefetch.withBrains(life.table, due, count);
        for (int i = 0; i < count; i++) {
            tickBrain(life.table.being(due[i]));
        }
    }

    private void tickBrain(SimulatedBeing being) {
        life.table.rests.end(being.row);
        // A write would send the creature back to memory.
        if (being.reactions != 0) {
            being.reactions = 0;
        }
        changes.startFrom(being.agent);
        if (life.effects.isStunned(being)) {
            stunned.add(being);
        } else if (being.isAlive() && being.thinks()) {
            // A space takes one step for each order, so a walker that does not think in this tick must still give one.
            interpreter.tickIfDue(being.agent, life.space != null);
        }
        if (changes.anyIn(being.agent) || being.orders != null) {
            changed.add(being);
            if (being.orders != null) {
                ordering.add(being);
            }
        }
        life.table.rests.tryToRest(being, interpreter);
        if (!being.isAlive()) {
            dying.add(being);
        } else if (being.mount != Entity.NONE_ID || life.deaths.isSpent(being)) {
            pending.add(being);
        }
    }

    /** Readies it for another tick. */
    void clear() {
        changed.clear();
        ordering.clear();
        pending.clear();
        dying.clear();
        stunned.clear();
        fallenAsleep.clear();
    }

    /** Delivers the events that trees sent each other, and passes on what they reported. */
    void flush() {
        interpreter.deliver();
        events.forEach(life.reporter::add);
        events.clear();
    }

    @Override
    public @Nullable AgentState<?> agent(long id) {
        SimulatedBeing being = life.find(id);
        return being == null || !being.isAlive() ? null : being.agent;
    }

    @Override
    public @Nullable Object entity(long id) {
        return life.find(id);
    }

    @Override
    public void fault(Fault fault) {
        report(
                LifeEvent.Kind.FAULT,
                fault.agent(),
                new LifeEvent.Failure(fault.node(), String.valueOf(fault.getMessage())));
    }

    @Override
    public void log(long agent, NodeInfo node, String message) {
        report(LifeEvent.Kind.LOG, agent, new LifeEvent.Log(node, message));
    }

    @Override
    public void stateEntered(long agent, NodeInfo state, String name) {
        if (life.reporter.isListening()) {
            report(LifeEvent.Kind.STATE, agent, new LifeEvent.StateChange(state, name));
        }
    }

    @Override
    public void eventSent(long agent, NodeInfo node, String event, long receiver, @Nullable Object value) {
        if (life.reporter.isListening()) {
            String text = value == null ? null : Values.text(value);
            report(LifeEvent.Kind.SEND, agent, new LifeEvent.Send(node, event, receiver, text));
        }
    }

    private void report(LifeEvent.Kind kind, long agent, LifeEvent.Facts facts) {
        events.add(life.reporter.event(kind, life.find(agent), facts));
    }
}
