package dev.deadwood.debug.internal;

import static java.util.Objects.requireNonNull;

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

    /** What each of the game's programs has become in the latest live edit. */
    private final IdentityHashMap<CompiledProgram<?>, CompiledProgram<?>> edited = new IdentityHashMap<>();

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
        IdentityHashMap<CompiledProgram<?>, CompiledProgram<?>> compiled = new IdentityHashMap<>();
        for (CompiledProgram<?> running : programs()) {
            compiled.computeIfAbsent(originalOf(running), own -> project.compile(own.tree(), own.bindings()));
        }
        for (CompiledProgram<?> running : programs()) {
            population.move(running, requireNonNull(compiled.get(originalOf(running))));
        }
        edit = project;
        edited.clear();
        edited.putAll(compiled);
    }

    @Override
    public boolean followReloads() {
        BundleProject project = edit;
        if (project != null) {
            for (CompiledProgram<?> running : programs()) {
                CompiledProgram<?> latest =
                        edited.computeIfAbsent(originalOf(running), own -> editedOrSame(own, project));
                if (latest != running) {
                    population.move(running, latest);
                }
            }
        }
        boolean reloaded = hasReloaded;
        hasReloaded = false;
        return reloaded;
    }

    @Override
    public void undoEdit() {
        edited.forEach((own, latest) -> population.move(latest, own));
        edited.clear();
        edit = null;
        hasReloaded = true;
    }

    @Override
    public boolean hasCreatures() {
        return false;
    }

    private CompiledProgram<?> originalOf(CompiledProgram<?> running) {
        for (Map.Entry<CompiledProgram<?>, CompiledProgram<?>> each : edited.entrySet()) {
            if (each.getValue() == running) {
                return each.getKey();
            }
        }
        return running;
    }

    private static CompiledProgram<?> editedOrSame(CompiledProgram<?> own, BundleProject project) {
        try {
            return project.compile(own.tree(), own.bindings());
        } catch (ProblemException lacking) {
            Logger.getLogger("deadwood")
                    .warning("The tree `" + own.tree() + "` runs without the live edit: " + lacking.getMessage());
            return own;
        }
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
