package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A life, as a session sees it. */
public final class LifeDebuggee implements Debuggee {
    private final LifeSimulation life;
    private final List<SimulatedBeing> beings;

    /** What ran when it last looked. */
    private CompiledContent content;

    public LifeDebuggee(LifeSimulation life) {
        this.life = life;
        beings = life.beings();
        content = life.content();
    }

    @Override
    public void setHook(@Nullable TickHook hook) {
        life.setHook(hook);
    }

    @Override
    public void copyEventsTo(@Nullable Consumer<LifeEvent> listener) {
        life.copyEventsTo(listener);
    }

    @Override
    public Clock clock() {
        return life.clock();
    }

    @Override
    public int count() {
        return beings.size();
    }

    @Override
    public AgentState<?> at(int index) {
        return beings.get(index).agent();
    }

    @Override
    public @Nullable AgentState<?> find(long id) {
        SimulatedBeing being = life.find(id);
        return being == null ? null : being.agent();
    }

    @Override
    public String kindOf(AgentState<?> agent) {
        return beingOf(agent).creature().name();
    }

    @Override
    public String labelOf(AgentState<?> agent) {
        return beingOf(agent).label();
    }

    @Override
    public Point positionOf(AgentState<?> agent) {
        return beingOf(agent).position();
    }

    @Override
    public double healthOf(AgentState<?> agent) {
        return beingOf(agent).isAlive() ? beingOf(agent).health() : 0;
    }

    @Override
    public void forEachAttribute(AgentState<?> agent, BiConsumer<String, Object> action) {
        SimulatedBeing being = beingOf(agent);
        for (String name : being.compiledCreature().statsCalculator().attributes()) {
            action.accept(name, being.stats().attribute(name));
        }
    }

    @Override
    public void set(AgentState<?> agent, Slot key, Object value) {
        agent.set(key, value);
        life.condition.refresh(beingOf(agent));
    }

    @Override
    public SortedMap<String, Linker> bindings() {
        SortedMap<String, Linker> all = new TreeMap<>();
        life.content().creatures().values().stream()
                .findFirst()
                .ifPresent(kind -> all.put("", kind.program().bindings()));
        return all;
    }

    @Override
    public void load(BundleProject edited) {
        edited.loadInto(life, bindings().getOrDefault("", Linker.NONE));
        content = life.content();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing them whole in each tick would be slow.
    public boolean followReloads() {
        boolean hasReloaded = content != life.content();
        content = life.content();
        return hasReloaded;
    }

    @Override
    public boolean hasCreatures() {
        return true;
    }

    private static SimulatedBeing beingOf(AgentState<?> agent) {
        return (SimulatedBeing) agent.owner();
    }
}
