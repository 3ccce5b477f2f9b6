package dev.deadwood.core.internal.population;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.ProgramChange;
import dev.deadwood.core.internal.run.ThinkingTurns;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.internal.support.IdTable;
import dev.deadwood.core.internal.support.LongMap;
import dev.deadwood.core.internal.support.ParallelRanges;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The agents of a game, ticked together in id order. The public {@code Population} forwards to it, and says what each method does.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class AgentPopulation<G> {
    final IdTable<AgentState<?>> agents = new IdTable<>(AgentState<?>[]::new);

    /** The entities that have no brain. */
    final LongMap<G> bystanders = new LongMap<>();

    final Interpreter interpreter;
    FormerIds formerIds = new FormerIds();
    ThinkingTurns turns = new ThinkingTurns();
    int seed;

    /** What was asked for within a tick. */
    private final Deque<Runnable> afterwards = new ArrayDeque<>();

    /** The same for one part of a tick on several threads, so that the parts' requests can be joined in order. */
    @SuppressWarnings("ThreadLocalUsage") // It is removed after each part, and a leaf may use another population.
    private final ThreadLocal<Deque<Runnable>> afterwardsOfPart = new ThreadLocal<>();

    /** The ids that wait to be added, and those with no brain that wait to be removed. */
    private final Set<Long> arriving = ConcurrentHashMap.newKeySet();

    private final Set<Long> leaving = ConcurrentHashMap.newKeySet();
    private final PopulationHost host = new PopulationHost(this);
    private ParallelRanges ranges = ParallelRanges.ALONE;
    private @Nullable Consumer<Fault> faultHandler;
    private @Nullable LongFunction<@Nullable G> finder;
    private Consumer<String> log = message -> Logger.getLogger("deadwood").info(message);
    private boolean busy;

    @Nullable
    TickHook hook;

    /** A range of agents that one thread has ticked. */
    private record Part(Interpreter interpreter, PopulationHost host, Deque<Runnable> afterwards) {}

    public AgentPopulation(int seed) {
        this.seed = seed;
        interpreter = new Interpreter(seed, host);
    }

    public AgentState<G> add(long id, G owner, CompiledProgram<G> brain) {
        AgentState<G> agent = brain.newAgent(id, owner);
        interpreter.adopt(agent);
        admit(id, () -> agents.put(id, agent));
        return agent;
    }

    public void addWithoutBrain(long id, G owner) {
        AgentState.checkId(id);
        admit(id, () -> bystanders.put(id, owner));
    }

    public void remove(AgentState<?> agent) {
        checkOwn(agent);
        agent.setLeaving(true);
        perform(() -> {
            if (agents.find(agent.id()) == agent) {
                removeNow(agent);
            }
            agent.setLeaving(false);
        });
    }

    public void remove(long id) {
        AgentState<?> agent = agents.find(id);
        if (agent != null) {
            remove(agent);
        } else {
            leaving.add(id);
            perform(() -> removeWhateverArrived(id));
        }
    }

    public @Nullable AgentState<?> find(long id) {
        return agents.find(id);
    }

    public List<AgentState<?>> agents() {
        return agents.view();
    }

    /** As {@link #agents}, but quicker, for a loop that adds and removes none. */
    public List<AgentState<?>> agentsInOrder() {
        return Collections.unmodifiableList(agents);
    }

    public void tick(double seconds) {
        checkIdle("tick");
        TickHook debugger = hook;
        if (debugger == null || !(seconds >= 0)) {
            tickAt(seconds);
            return;
        }
        double time = debugger.beforeTick(seconds);
        if (time != TickHook.SKIP) {
            try {
                tickAt(time);
            } finally {
                debugger.afterTick();
            }
        }
    }

    /** Gives it a debugger or, with null, takes that away. It can have only one. */
    public void setHook(@Nullable TickHook newHook) {
        if (hook != null && newHook != null) {
            throw new IllegalStateException("This Population has a DebugSession already");
        }
        hook = newHook;
    }

    public Clock clock() {
        return interpreter.clock();
    }

    private void tickAt(double seconds) {
        interpreter.advanceClock(seconds);
        AgentState<?>[] all = agents.array();
        busy = true;
        try {
            if (ranges.splits(agents.size())) {
                tickInParts(all);
            } else {
                interpreter.tickAll(all, 0, agents.size());
            }
        } finally {
            busy = false;
        }
        settle();
    }

    public void reload(CompiledProgram<G> old, CompiledProgram<G> edited) {
        if (hook != null) {
            hook.beforeReload();
        }
        move(old, edited);
    }

    /** As {@link #reload}, without telling the debugger. */
    public void move(CompiledProgram<?> old, CompiledProgram<?> edited) {
        perform(() -> {
            ProgramChange change = new ProgramChange(old, edited);
            for (AgentState<?> agent : agents) {
                if (agent.program() == old) {
                    interpreter.haltFor(agent, change);
                    agent.moveTo(change);
                }
            }
        });
    }

    public void thinkEvery(AgentState<?> agent, int ticks) {
        checkOwn(agent);
        ThinkingTurns.checkInterval(ticks);
        perform(() -> turns.assign(agent, ticks));
    }

    public void setPaused(AgentState<?> agent, boolean paused) {
        checkOwn(agent);
        perform(() -> agent.setPaused(paused));
    }

    public void useThreads(Executor executor, int threads) {
        ranges = new ParallelRanges(executor, threads);
    }

    public int ticks() {
        return interpreter.clock().ticks();
    }

    public double seconds() {
        return interpreter.clock().seconds();
    }

    public void setClock(int ticks, double seconds) {
        checkIdle("set the clock of");
        interpreter.setClock(Clock.at(ticks - 1, seconds));
        // The agents come from snapshots, which may name any entity that was here before.
        formerIds.addAll();
    }

    public void onFault(Consumer<Fault> handler) {
        faultHandler = handler;
    }

    public void onLog(Consumer<String> handler) {
        log = handler;
    }

    public void findEntitiesWith(LongFunction<@Nullable G> newFinder) {
        finder = newFinder;
    }

    @Nullable
    Object entity(long id) {
        if (finder != null) {
            return finder.apply(id);
        }
        AgentState<?> agent = agents.find(id);
        return agent == null ? bystanders.get(id) : agent.owner();
    }

    /** Whether the entity is here, is about to be, or may have been. */
    boolean knows(long id) {
        return agents.find(id) != null
                || bystanders.get(id) != null
                || formerIds.mayContain(id)
                || arriving.contains(id);
    }

    void log(long agent, NodeInfo node, String message) {
        if (hook != null) {
            hook.logged(agent, node, message);
        }
        log.accept("agent " + agent + ": " + message);
    }

    void checkIdle(String what) {
        if (busy) {
            throw new IllegalStateException("A leaf cannot " + what + " its own population; do it after the tick");
        }
    }

    private void removeWhateverArrived(long id) {
        leaving.remove(id);
        AgentState<?> arrived = agents.find(id);
        if (arrived != null) {
            removeNow(arrived);
        } else if (bystanders.get(id) != null) {
            bystanders.remove(id);
            formerIds.add(id);
        }
    }

    private void removeNow(AgentState<?> agent) {
        interpreter.halt(agent);
        agents.delete(agent.id());
        formerIds.add(agent.id());
    }

    private void admit(long id, Runnable insertion) {
        AgentState<?> present = agents.find(id);
        boolean isTaken = present == null ? bystanders.get(id) != null && !leaving.contains(id) : !present.isLeaving();
        if (isTaken || !arriving.add(id)) {
            throw new IllegalArgumentException("There is already an agent with id " + id);
        }
        perform(() -> {
            arriving.remove(id);
            insertion.run();
        });
    }

    private void checkOwn(AgentState<?> agent) {
        if (!(agent.host() instanceof PopulationHost other) || other.population != this) {
            throw new IllegalArgumentException("Agent " + agent.id() + " is not of this population");
        }
    }

    /** Each part has an interpreter of its own, and what they sent and reported is taken in id order. */
    private void tickInParts(AgentState<?>[] all) {
        Clock clock = interpreter.clock();
        List<Part> parts = ranges.gather(agents.size(), (from, to) -> {
            PopulationHost ownHost = new PopulationHost(this, true);
            Part part = new Part(new Interpreter(seed, ownHost), ownHost, new ArrayDeque<>());
            part.interpreter.setClock(clock);
            for (int i = from; i < to; i++) {
                part.interpreter.adopt(all[i]);
            }
            afterwardsOfPart.set(part.afterwards);
            try {
                part.interpreter.tickAll(all, from, to);
            } finally {
                afterwardsOfPart.remove();
            }
            return part;
        });
        for (Part part : parts) {
            interpreter.takeOver(part.interpreter);
            afterwards.addAll(part.afterwards);
            part.host.passTo(host);
        }
    }

    private void perform(Runnable change) {
        requireNonNullElse(afterwardsOfPart.get(), afterwards).add(change);
        if (!busy) {
            settle();
        }
    }

    private void settle() {
        busy = true;
        try {
            do {
                while (!afterwards.isEmpty()) {
                    afterwards.remove().run();
                }
                interpreter.deliver();
            } while (!afterwards.isEmpty());
        } finally {
            busy = false;
        }
        host.reportFaults(faultHandler);
    }
}
