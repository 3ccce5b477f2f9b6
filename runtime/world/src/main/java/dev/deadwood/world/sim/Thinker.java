package dev.deadwood.world.sim;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ticks one stretch of the roster, on one thread, and keeps what the brains report until it is their turn. */
final class Thinker implements Host {
    final Runner runner;

    private final Roster roster;
    private final List<WorldEvent> events = new ArrayList<>();
    private int tick;

    Thinker(int seed, Roster roster) {
        this.runner = new Runner(seed, this);
        this.roster = roster;
    }

    void setTick(int newTick) {
        tick = newTick;
        runner.setClock(tick, (double) tick / World.TICKS_PER_SECOND);
    }

    void think(List<Actor> actors) {
        for (Actor actor : actors) {
            if (actor.agent != null) {
                runner.tick(actor.agent);
            }
        }
    }

    void flush(Consumer<WorldEvent> listener) {
        runner.deliver();
        events.forEach(listener);
        events.clear();
    }

    @Override
    public @Nullable Agent<?> agent(int id) {
        Actor actor = roster.find(id);
        return actor == null ? null : actor.agent;
    }

    @Override
    public @Nullable Object entity(int id) {
        return roster.find(id);
    }

    @Override
    public void fault(Fault fault) {
        report(WorldEvent.Kind.FAULT, fault.agent(), fault.node(), String.valueOf(fault.getMessage()));
    }

    @Override
    public void log(int agent, NodeInfo node, String message) {
        report(WorldEvent.Kind.LOG, agent, node, message);
    }

    private void report(WorldEvent.Kind kind, int agent, NodeInfo node, String message) {
        events.add(new WorldEvent(
                tick,
                kind,
                agent,
                roster.get(agent).creature().name(),
                Json.Obj.EMPTY.with("node", node.path()).with("message", message)));
    }
}
