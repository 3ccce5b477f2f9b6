package dev.deadwood.core.engine;

import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The agents of a game, ticked together in id order on the caller's thread. It counts the ticks and delivers events.
 * Agents may be added and removed at any time; asked from within a tick, it happens when that tick ends.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class Population<G> {
    private final Deque<Runnable> afterwards = new ArrayDeque<>();

    private final Set<Integer> arriving = new HashSet<>();
    private final Deque<Fault> faults = new ArrayDeque<>();
    private final Interpreter runner;

    /** In id order. */
    private AgentState<?>[] agents = new AgentState<?>[16];

    private int count;

    private @Nullable Consumer<Fault> faultHandler;
    private @Nullable IntFunction<@Nullable G> entities;
    private Consumer<String> log = message -> Logger.getLogger("deadwood").info(message);
    private int ticks;
    private boolean busy;

    /** The same seed, files and inputs give the same run. */
    public Population(int seed) {
        runner = new Interpreter(seed, new Keeper());
    }

    /** Adds an agent under an id that no other has. Expressions and events know the entity by that id. */
    public Agent<G> add(int id, G owner, Program<G> brain) {
        AgentState<G> agent = (AgentState<G>) brain.newAgent(id, owner);
        runner.adopt(agent);
        int at = indexOf(id);
        if ((at >= 0 && !agents[at].isLeaving()) || !arriving.add(id)) {
            throw new IllegalArgumentException("There is already an agent with id " + id);
        }
        perform(() -> {
            arriving.remove(id);
            insert(agent);
        });
        return agent;
    }

    /** Halts an agent's running tasks and removes it. A fault in halting is reported as {@link #tick} does. */
    public void remove(Agent<G> agent) {
        AgentState<G> state = (AgentState<G>) agent;
        state.setLeaving(true);
        perform(() -> {
            runner.halt(state);
            delete(state);
            state.setLeaving(false);
        });
    }

    /** The agents in id order, as a view that cannot be changed. */
    public List<Agent<G>> agents() {
        return new AbstractList<>() {
            @Override
            @SuppressWarnings("unchecked")
            public Agent<G> get(int index) {
                return (Agent<G>) agents[Objects.checkIndex(index, count)];
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    /**
     * Ticks every agent once, at the game's time {@code seconds}.
     *
     * @throws Fault once all have been ticked, if a leaf threw and {@link #onFault} has not been given a handler
     */
    public void tick(double seconds) {
        if (busy) {
            throw new IllegalStateException("A leaf cannot tick its own population");
        }
        runner.setClock(ticks, seconds);
        ticks++;
        busy = true;
        try {
            runner.tickAll(agents, count);
        } finally {
            busy = false;
        }
        settle();
    }

    /** Moves every agent of {@code old} to an edited program, as {@link Runner#reload} does. */
    public void reload(Program<G> old, Program<G> edited) {
        perform(() -> agents().stream()
                .filter(agent -> agent.program() == old)
                .forEach(agent -> runner.reload((AgentState<G>) agent, (CompiledProgram<G>) edited)));
    }

    /** How many ticks there have been. The random numbers depend on it, so a saved game holds it. */
    public int ticks() {
        return ticks;
    }

    /** Goes back, or on, to the clock of a saved game: its {@link #ticks} and the time of its last tick. */
    public void setClock(int savedTicks, double seconds) {
        runner.setClock(savedTicks - 1, seconds);
        ticks = savedTicks;
    }

    /** Hands faults to {@code handler} instead of throwing them. */
    public void onFault(Consumer<Fault> handler) {
        faultHandler = handler;
    }

    /** Hands the messages of {@code log} nodes to {@code handler} instead of the logger named deadwood. */
    public void onLog(Consumer<String> handler) {
        log = handler;
    }

    /** Says how to find an entity by id, for a game in which not every entity is one of these agents. */
    public void findEntitiesWith(IntFunction<@Nullable G> finder) {
        entities = finder;
    }

    private void perform(Runnable change) {
        afterwards.add(change);
        if (!busy) {
            settle();
        }
    }

    private void settle() {
        busy = true;
        try {
            while (!afterwards.isEmpty()) {
                afterwards.remove().run();
            }
            runner.deliver();
        } finally {
            busy = false;
        }
        while (faultHandler != null && !faults.isEmpty()) {
            faultHandler.accept(faults.remove());
        }
        Fault first = faults.poll();
        if (first != null) {
            faults.forEach(first::addSuppressed);
            faults.clear();
            throw first;
        }
    }

    private void insert(AgentState<G> agent) {
        int at = -indexOf(agent.id()) - 1;
        if (count == agents.length) {
            agents = Arrays.copyOf(agents, count * 2);
        }
        System.arraycopy(agents, at, agents, at + 1, count++ - at);
        agents[at] = agent;
    }

    private void delete(AgentState<G> agent) {
        int at = indexOf(agent.id());
        if (at >= 0 && agents[at] == agent) {
            System.arraycopy(agents, at + 1, agents, at, --count - at);
            Arrays.fill(agents, count, count + 1, null);
        }
    }

    /** As {@link Arrays#binarySearch}, with no key object to allocate. */
    private int indexOf(int id) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (agents[middle].id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < count && agents[low].id() == id ? low : -low - 1;
    }

    private final class Keeper implements Host {
        @Override
        public @Nullable Agent<?> agent(int id) {
            int at = indexOf(id);
            return at < 0 ? null : agents[at];
        }

        @Override
        public @Nullable Object entity(int id) {
            if (entities != null) {
                return entities.apply(id);
            }
            Agent<?> agent = agent(id);
            return agent == null ? null : agent.owner();
        }

        @Override
        public void fault(Fault fault) {
            faults.add(fault);
        }

        @Override
        public void log(int agent, NodeInfo node, String message) {
            log.accept("agent " + agent + ": " + message);
        }
    }
}
