package dev.deadwood.debug.internal;

import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.project.BundleProject;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.Clock;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.TickHook;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Point;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a session needs of the life or the population that it debugs. */
public interface Debuggee {
    /** Gives it its session or, with null, takes that away. */
    void setHook(@Nullable TickHook hook);

    /** Has what happens told to {@code listener}, or to nobody. A population tells its hook instead. */
    void copyEventsTo(@Nullable Consumer<LifeEvent> listener);

    Clock clock();

    /** How many agents there are. */
    int count();

    /** The agent at an index, in id order. */
    AgentState<?> at(int index);

    @Nullable
    AgentState<?> find(long id);

    /** The name of its creature or, in a population, of its tree. */
    String kindOf(AgentState<?> agent);

    String labelOf(AgentState<?> agent);

    Point positionOf(AgentState<?> agent);

    /** Infinite if it is not known. */
    double healthOf(AgentState<?> agent);

    /** Gives each of its attributes, by name. */
    void forEachAttribute(AgentState<?> agent, BiConsumer<String, Object> action);

    void set(AgentState<?> agent, Slot key, Object value);

    /** The game's code for each tree that it runs. For a life, that is one entry with no name. */
    SortedMap<String, Linker> bindings();

    /** Runs an edited project from now on. It throws a {@link ProblemException}, with nothing changed, if the game lacks code for that. */
    void load(BundleProject edited);

    /** Called before each tick. Moves any new agents to the latest edit, and says whether the game has reloaded by itself since the last call. */
    boolean followReloads();

    /** Puts a population's agents back on the game's own programs, which are the only ones that it can name. A life needs none of that. */
    default void undoEdit() {}

    /** Whether it is a life, whose kinds are creatures. */
    boolean hasCreatures();
}
