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

    /** A brain that is found busy is asked again less and less often, down to once in this many turns. */
    private static final int LONGEST_PROBE_GAP = 256;

    final Interpreter interpreter;

    /** Those of its creatures that have written a variable or given an order. */
    final List<SimulatedBeing> changed = new ArrayList<>();
    /** Those of its creatures that ride, or that are about to die. */
    final List<SimulatedBeing> pending = new ArrayList<>();

    final List<SimulatedBeing> dying = new ArrayList<>();

    /** Those of its creatures whose brains were suspended. */
    final List<SimulatedBeing> stunned = new ArrayList<>();

    final List<SimulatedBeing> fallenAsleep = new ArrayList<>();

    private final LifeSimulation life;
    private final PublishedVariables.Changes changes = new PublishedVariables.Changes();
    private final List<LifeEvent> events = new ArrayList<>();

    TreeWorker(LifeSimulation life) {
        this.life = life;
        interpreter = new Interpreter(life.seed(), this);
    }

    void tickBrains(SimulatedBeing[] all, int from, int to) {
        for (int start = from; start < to; start += Prefetch.BATCH) {
            int end = Math.min(to, start + Prefetch.BATCH);
            life.table.startTurns(life.awake.rows(), start, end);
            Prefetch.withBrains(all, start, end);
            for (int i = start; i < end; i++) {
                if (all[i].phase == Phase.GONE || fallsAsleep(all[i])) {
                    life.awake.remove(i);
                } else {
                    tickBrain(all[i]);
                }
            }
        }
    }

    private void tickBrain(SimulatedBeing being) {
        // A write would send the creature back to memory.
        if (being.reactions != 0) {
            being.reactions = 0;
        }
        changes.startFrom(being.agent);
        if (life.effects.isStunned(being)) {
            stunned.add(being);
        } else if (being.isAlive() && thinks(being)) {
            // A space takes one step for each order, so a walker that does not think in this tick must still give one.
            interpreter.tickIfDue(being.agent, life.space != null);
        }
        if (changes.anyIn(being.agent) || being.orders != null) {
            changed.add(being);
        }
        if (!being.isAlive()) {
            dying.add(being);
        } else if (being.mount != Entity.NONE_ID || life.deaths.isSpent(being)) {
            pending.add(being);
        }
    }

    private static boolean thinks(SimulatedBeing being) {
        return being.hasBrain && being.creature().brain() != null;
    }

    private boolean fallsAsleep(SimulatedBeing being) {
        if (life.table.isDisturbed[being.row]) {
            life.table.isDisturbed[being.row] = false;
            being.restlessTurns = 0;
            return false;
        }
        int turns = ++being.restlessTurns;
        if ((Integer.bitCount(turns) > 1 && turns % LONGEST_PROBE_GAP != 0) || !canSleep(being)) {
            return false;
        }
        being.wakeTime = life.deaths.endOfLife(being);
        if (thinks(being)) {
            being.wakeTime = Math.min(being.wakeTime, interpreter.idleUntil(being.agent));
        }
        if (being.wakeTime <= life.now()) {
            return false;
        }
        life.table.isAsleep[being.row] = true;
        fallenAsleep.add(being);
        return true;
    }

    /** A game may change the health that it keeps at any time. */
    private boolean canSleep(SimulatedBeing being) {
        return being.gameHealth == null
                && life.table.isStill(being.row)
                && being.mount == Entity.NONE_ID
                && being.rider == Entity.NONE_ID
                && being.effects.isEmpty()
                && !life.deaths.isSpent(being);
    }

    /** Readies it for another tick. */
    void clear() {
        changed.clear();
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
