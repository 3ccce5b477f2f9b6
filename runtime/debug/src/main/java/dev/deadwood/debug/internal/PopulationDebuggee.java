package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.population.AgentPopulation;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Point;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A population, as a session sees it. The game knows nothing of live edits, and goes on adding agents with the programs that it has. */
public final class PopulationDebuggee implements Debuggee {
    private final AgentPopulation<?> population;
    private final List<AgentState<?>> agents;

    /** What each program has become in the latest live edit. A program of that edit maps to itself. */
    private final Map<CompiledProgram<?>, CompiledProgram<?>> edited = new IdentityHashMap<>();

    private @Nullable BundleProject edit;
    private boolean hasReloaded;

    /** The entities of the latest program that was asked about, since finding them takes longer than describing an agent. */
    private @Nullable CompiledProgram<?> placed;

    private @Nullable Entities entities;

    public PopulationDebuggee(AgentPopulation<?> population) {
        this.population = population;
        agents = population.agentsInOrder();
    }

    @Override
    public void setHook(@Nullable TickHook hook) {
        population.setHook(hook);
    }

    @Override
    public void copyEventsTo(@Nullable Consumer<LifeEvent> listener) {}

    @Override
    public Clock clock() {
        return population.clock();
    }

    @Override
    public int count() {
        return agents.size();
    }

    @Override
    public AgentState<?> at(int index) {
        return agents.get(index);
    }

    @Override
    public @Nullable AgentState<?> find(long id) {
        return population.find(id);
    }

    @Override
    public String kindOf(AgentState<?> agent) {
        return agent.program().tree();
    }

    @Override
    public String labelOf(AgentState<?> agent) {
        return "";
    }

    @Override
    public Point positionOf(AgentState<?> agent) {
        if (agent.program() != placed) {
            placed = agent.program();
            entities = placed.bindings().service(Entities.class).orElse(null);
        }
        return entities == null ? Point.NOWHERE : entities.position(agent.id());
    }

    @Override
    public double healthOf(AgentState<?> agent) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public void forEachAttribute(AgentState<?> agent, BiConsumer<String, Object> action) {}

    @Override
    public void set(AgentState<?> agent, Slot key, Object value) {
        agent.set(key, value);
    }

    @Override
    public SortedMap<String, Linker> bindings() {
        SortedMap<String, Linker> all = new TreeMap<>();
        programs().forEach(program -> all.put(program.tree(), program.bindings()));
        return all;
    }

    @Override
    public void load(BundleProject project) {
        Map<CompiledProgram<?>, CompiledProgram<?>> compiled = new IdentityHashMap<>();
        programs().forEach(old -> compiled.put(old, project.compile(old.tree(), old.bindings())));
        edit = project;
        edited.clear();
        compiled.forEach(this::move);
    }

    @Override
    public boolean followReloads() {
        if (edit != null) {
            for (CompiledProgram<?> program : programs()) {
                CompiledProgram<?> latest = latest(program, edit);
                if (latest != program) {
                    move(program, latest);
                }
            }
        }
        boolean reloaded = hasReloaded;
        hasReloaded = false;
        return reloaded;
    }

    /** The game's own files take the place of the live edit. */
    @Override
    @SuppressWarnings("unchecked")
    public <G> CompiledProgram<G> beforeReload(CompiledProgram<G> old) {
        hasReloaded = true;
        edit = null;
        for (CompiledProgram<?> program : edited.values()) {
            if (isVersionOf(program, old)) {
                edited.values().removeIf(other -> other == program);
                return (CompiledProgram<G>) program;
            }
        }
        return old;
    }

    @Override
    public boolean hasCreatures() {
        return false;
    }

    private static boolean isVersionOf(CompiledProgram<?> one, CompiledProgram<?> other) {
        return one.tree().equals(other.tree()) && one.bindings() == other.bindings();
    }

    private CompiledProgram<?> latest(CompiledProgram<?> program, BundleProject project) {
        CompiledProgram<?> known = edited.get(program);
        if (known == null) {
            known = edited.values().stream()
                    .filter(other -> isVersionOf(other, program))
                    .findFirst()
                    .orElse(null);
        }
        if (known == null) {
            try {
                known = project.compile(program.tree(), program.bindings());
            } catch (ProblemException lacking) {
                Logger.getLogger("deadwood")
                        .warning("The tree `" + program.tree() + "` runs without the live edit: "
                                + lacking.getMessage());
                known = program;
            }
        }
        edited.put(program, known);
        return known;
    }

    private void move(CompiledProgram<?> old, CompiledProgram<?> latest) {
        edited.put(latest, latest);
        population.move(old, latest);
    }

    /** Those that its agents run, in the order of the first agent of each. */
    private Set<CompiledProgram<?>> programs() {
        Set<CompiledProgram<?>> all = new LinkedHashSet<>();
        CompiledProgram<?> previous = null;
        for (AgentState<?> agent : agents) {
            if (agent.program() != previous) {
                previous = agent.program();
                all.add(previous);
            }
        }
        return all;
    }
}
