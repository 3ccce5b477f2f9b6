package dev.deadwood.core.engine;

import dev.deadwood.core.internal.Facade;
import dev.deadwood.core.internal.population.AgentPopulation;
import dev.deadwood.core.internal.population.PopulationSave;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.internal.save.SaveFile;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The agents of a game, ticked together in id order. It counts the ticks and delivers events. Use it from one thread.
 * Agents may be added, removed and scheduled at any time; asked from within a tick, it happens when that tick ends.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class Population<G> extends Facade<AgentPopulation<G>> implements Clocked {
    private final AgentPopulation<G> population;

    /** The same seed, files and inputs give the same run. */
    public Population(int seed) {
        this(new AgentPopulation<>(seed));
    }

    private Population(AgentPopulation<G> population) {
        super(population);
        this.population = population;
    }

    /** Adds an agent under an id that no other has, from 0 up. Expressions and events know the entity by that id. */
    public Agent<G> add(long id, G owner, Program<G> brain) {
        return population.add(id, owner, (CompiledProgram<G>) brain);
    }

    /** Adds an entity that has no brain, such as the player. Trees can read its properties, and events to it are dropped. */
    public void addWithoutBrain(long id, G owner) {
        population.addWithoutBrain(id, owner);
    }

    /** Halts an agent's running tasks and removes it. A fault in halting is reported as {@link #tick} does. */
    public void remove(Agent<G> agent) {
        population.remove((AgentState<G>) agent);
    }

    /** Removes the agent, or the entity with no brain, that has this id. With none, it does nothing. */
    public void remove(long id) {
        population.remove(id);
    }

    /** The agent with this id; null if there is none. */
    @SuppressWarnings("unchecked")
    public @Nullable Agent<G> find(long id) {
        return (Agent<G>) population.find(id);
    }

    /** The agents in id order, as a view that cannot be changed. */
    @SuppressWarnings("unchecked")
    public List<Agent<G>> agents() {
        return (List<Agent<G>>) (List<?>) population.agents();
    }

    /**
     * Ticks every agent that is due, at the game's time {@code seconds}.
     *
     * @throws Fault once all have been ticked, if a leaf threw and {@link #onFault} has not been given a handler
     */
    public void tick(double seconds) {
        population.tick(seconds);
    }

    /**
     * Has an agent think once in so many ticks. Agents with one interval are spread evenly over its ticks. Events wait for the
     * agent, which thinks out of turn while two of one name do.
     */
    public void thinkEvery(Agent<G> agent, int ticks) {
        population.thinkEvery((AgentState<G>) agent, ticks);
    }

    /** Stops ticking an agent, and stops its walk. No task is halted, its timers run on, and up to 1,000 events wait for it. */
    public void pause(Agent<G> agent) {
        population.setPaused((AgentState<G>) agent, true);
    }

    /** Ends a {@link #pause}. */
    public void resume(Agent<G> agent) {
        population.setPaused((AgentState<G>) agent, false);
    }

    /**
     * Ticks the agents on up to this many threads: the caller's, and those of the game's executor. Leaves then run at the same time,
     * so each may change only its own agent and object.
     */
    public void useThreads(Executor executor, int threads) {
        population.useThreads(executor, threads);
    }

    /** Moves every agent of {@code old} to an edited program, as {@link Runner#reload} does. */
    public void reload(Program<G> old, Program<G> edited) {
        population.reload((CompiledProgram<G>) old, (CompiledProgram<G>) edited);
    }

    /** A saved game, as JSON in UTF-8: the seed, the clock and every agent. Entities with no brain are not in it. */
    public byte[] save() {
        return PopulationSave.write(population);
    }

    /** Writes a saved game. If that fails, an earlier file stays whole. */
    public void save(Path file) throws IOException {
        AtomicFile.write(file, save());
    }

    /**
     * Replaces all the agents with those of a saved game. No task is started or halted.
     *
     * @param owners gives the game's object for each saved id, or null to leave that agent out
     * @param programs one for each tree in the save. They may have been edited since
     * @throws ProblemException if it is not a whole save of a population; nothing has then changed
     */
    public void load(byte[] save, LongFunction<@Nullable G> owners, Collection<Program<G>> programs) {
        PopulationSave.read(population, SaveFile.UNNAMED, save, owners, programs);
    }

    /** As {@link #load(byte[], LongFunction, Collection)}, from a file. */
    public void load(Path file, LongFunction<@Nullable G> owners, Collection<Program<G>> programs) throws IOException {
        PopulationSave.read(population, file.toString(), Files.readAllBytes(file), owners, programs);
    }

    @Override
    public int ticks() {
        return population.ticks();
    }

    @Override
    public double seconds() {
        return population.seconds();
    }

    /** Sets {@link #ticks} and {@link #seconds}, for a game that saves each agent's snapshot itself. */
    public void setClock(int savedTicks, double seconds) {
        population.setClock(savedTicks, seconds);
    }

    /** Hands faults to {@code handler} instead of throwing them. */
    public void onFault(Consumer<Fault> handler) {
        population.onFault(handler);
    }

    /** Hands the messages of {@code log} nodes to {@code handler} instead of the logger named deadwood. */
    public void onLog(Consumer<String> handler) {
        population.onLog(handler);
    }

    /** Says how to find the object whose properties expressions read, for a game that does not add all of its entities. */
    public void findEntitiesWith(LongFunction<@Nullable G> finder) {
        population.findEntitiesWith(finder);
    }
}
