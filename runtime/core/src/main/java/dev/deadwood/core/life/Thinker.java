package dev.deadwood.core.life;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.Memory;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs trees on one thread, and keeps what they report until it is that thread's turn. */
final class Thinker implements Host {
    private static final int AHEAD = 32;

    final Runner runner;

    /** Kept only so that the JVM does not drop the reads. */
    long touched;

    /** Those of its creatures for whom the rest of the tick has something to do. */
    final List<Being> unsettled = new ArrayList<>();

    private final Life life;
    private final List<LifeEvent> events = new ArrayList<>();

    Thinker(Life life, int seed) {
        this.life = life;
        runner = new Runner(seed, this);
    }

    void think(int from, int to) {
        Memory.Copy before = new Memory.Copy();
        for (int i = from; i < to; i++) {
            if ((i - from) % AHEAD == 0) {
                touch(i, Math.min(to, i + AHEAD));
            }
            Being being = life.roster.get(i);
            being.reactions = 0;
            before.take(being.agent);
            if (being.isAlive() && being.creature().brain() != null) {
                runner.tick(being.agent);
            }
            if (before.differsFrom(being.agent)
                    || being.orders != null
                    || being.fire != null
                    || being.mount != Entity.NONE_ID
                    || life.deaths.isSpent(being)) {
                unsettled.add(being);
            }
        }
    }

    /** A crowd's time goes to waiting for memory. A short loop lets the processor wait for many creatures at once. */
    private void touch(int from, int to) {
        for (int i = from; i < to; i++) {
            Being being = life.roster.get(i);
            touched += being.agent.touch() + (long) being.stats.attribute(0);
        }
    }

    /** Delivers the events that trees sent each other, and passes on what they reported. */
    void flush() {
        runner.deliver();
        events.forEach(life.journal::add);
        events.clear();
    }

    @Override
    public @Nullable Agent<?> agent(int id) {
        Being being = life.find(id);
        return being == null || !being.isAlive() ? null : being.agent;
    }

    @Override
    public @Nullable Object entity(int id) {
        return life.find(id);
    }

    @Override
    public void fault(Fault fault) {
        report(LifeEvent.Kind.FAULT, fault.agent(), fault.node(), "message", String.valueOf(fault.getMessage()));
    }

    @Override
    public void log(int agent, NodeInfo node, String message) {
        report(LifeEvent.Kind.LOG, agent, node, "message", message);
    }

    @Override
    public void stateEntered(int agent, NodeInfo state, String name) {
        if (life.journal.isListening()) {
            report(LifeEvent.Kind.STATE, agent, state, "what", name);
        }
    }

    @Override
    public void eventSent(int agent, NodeInfo node, String event, int receiver, @Nullable Object value) {
        if (!life.journal.isListening()) {
            return;
        }
        if (value == null) {
            report(LifeEvent.Kind.SEND, agent, node, "what", event, "target", receiver);
        } else {
            report(LifeEvent.Kind.SEND, agent, node, "what", event, "target", receiver, "value", Values.text(value));
        }
    }

    /** {@code more} are names and values in turn. */
    private void report(LifeEvent.Kind kind, int agent, NodeInfo node, Object... more) {
        Object[] facts = Stream.concat(Stream.of("file", node.file(), "node", node.path()), Stream.of(more))
                .toArray();
        events.add(life.journal.event(kind, life.find(agent), facts));
    }
}
