package dev.deadwood.core.internal.population;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.Host;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.run.TickHook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an interpreter needs of a population. It keeps the faults until the tick has ended. */
final class PopulationHost implements Host {
    final AgentPopulation<?> population;

    private final Deque<Fault> faults = new ArrayDeque<>();

    /** Null if messages go straight to the game. */
    private final @Nullable List<Runnable> messages;

    PopulationHost(AgentPopulation<?> population) {
        this(population, false);
    }

    /** One for another thread than the game's keeps log messages too. */
    PopulationHost(AgentPopulation<?> population, boolean keepsMessages) {
        this.population = population;
        messages = keepsMessages ? new ArrayList<>() : null;
    }

    @Override
    public @Nullable Agent<?> agent(long id) {
        return population.find(id);
    }

    @Override
    public @Nullable Object entity(long id) {
        return population.entity(id);
    }

    @Override
    public void fault(Fault fault) {
        faults.add(fault);
    }

    @Override
    public void log(long agent, NodeInfo node, String message) {
        if (messages == null) {
            population.log(agent, node, message);
        } else {
            messages.add(() -> population.log(agent, node, message));
        }
    }

    /** An event to an entity that has left is dropped. One to an entity that was never here is a mistake, and fails its node. */
    @Override
    public void eventSent(long agent, NodeInfo node, String event, long receiver, @Nullable Object value) {
        if (!population.knows(receiver)) {
            throw new IllegalArgumentException(
                    "The event `" + event + "` is sent to entity " + receiver + ", which is not in this population");
        }
    }

    void passTo(PopulationHost main) {
        main.faults.addAll(faults);
        requireNonNull(messages).forEach(Runnable::run);
    }

    /** With no handler, throws the first fault, with the others suppressed. */
    void reportFaults(@Nullable Consumer<Fault> handler) {
        TickHook debugger = population.hook;
        if (debugger != null && !faults.isEmpty()) {
            faults.forEach(debugger::failed);
        }
        while (handler != null && !faults.isEmpty()) {
            handler.accept(faults.remove());
        }
        Fault first = faults.poll();
        if (first != null) {
            faults.forEach(first::addSuppressed);
            faults.clear();
            throw first;
        }
    }
}
