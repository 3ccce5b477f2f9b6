package dev.deadwood.core.life;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs trees on one thread, and keeps what they report until it is that thread's turn. */
final class Thinker implements Host {
    final Runner runner;
    private final Life life;
    private final List<LifeEvent> events = new ArrayList<>();

    Thinker(Life life, int seed) {
        this.life = life;
        runner = new Runner(seed, this);
    }

    void think(List<Being> beings) {
        for (int i = 0; i < beings.size(); i++) {
            Being being = beings.get(i);
            being.reactions = 0;
            if (being.isAlive() && being.creature().brain() != null) {
                runner.tick(being.agent);
            }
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
        report(LifeEvent.Kind.FAULT, fault.agent(), fault.node(), String.valueOf(fault.getMessage()));
    }

    @Override
    public void log(int agent, NodeInfo node, String message) {
        report(LifeEvent.Kind.LOG, agent, node, message);
    }

    private void report(LifeEvent.Kind kind, int agent, NodeInfo node, String message) {
        events.add(life.journal.event(
                kind,
                life.find(agent),
                Json.Obj.EMPTY
                        .with("file", node.file())
                        .with("node", node.path())
                        .with("message", message)));
    }
}
