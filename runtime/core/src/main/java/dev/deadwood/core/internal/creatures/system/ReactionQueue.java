package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.InstantTree;
import dev.deadwood.core.internal.run.ProgramChange;
import dev.deadwood.core.value.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The queue in which damage is done and reactions run, one after another, against the live state. What one of them sets off
 * waits until it has ended.
 */
final class ReactionQueue {
    private final LifeSimulation life;
    private final TreeWorker worker;
    private final Deque<Job> queue = new ArrayDeque<>();
    private int depth = -1;
    private int chained;

    private record Job(int depth, Runnable work) {}

    ReactionQueue(LifeSimulation life, TreeWorker worker) {
        this.life = life;
        this.worker = worker;
    }

    void newTick() {
        chained = 0;
    }

    /** Does work that runs trees: now, or after the work that is under way. Past a cap it is dropped. */
    void post(SimulatedBeing about, Runnable work) {
        int most = SafetyLimit.REACTIONS.limit() + life.beings.count();
        if (depth >= SafetyLimit.CHAIN.limit()) {
            life.reporter.reportLimit(
                    SafetyLimit.CHAIN,
                    SafetyLimit.CHAIN.limit(),
                    about.creature().name());
        } else if (depth > 0 && ++chained > most) {
            life.reporter.reportLimit(
                    SafetyLimit.REACTIONS, most, about.creature().name());
        } else {
            batch(work);
        }
    }

    /** As {@link #post}, for work that happens at most once in a creature's life, and so needs no cap. */
    void batch(Runnable work) {
        life.requireWritable();
        queue.add(new Job(depth + 1, work));
        if (depth >= 0) {
            return;
        }
        try {
            for (Job job = queue.poll(); job != null; job = queue.poll()) {
                depth = job.depth();
                job.work().run();
                worker.flush();
            }
        } finally {
            depth = -1;
            queue.clear();
        }
        life.settled();
    }

    /** Runs a reaction, from within posted work, and returns the damage that it leaves. */
    double run(SimulatedBeing being, Trigger trigger, @Nullable SimulatedBeing other, double damage, String text) {
        InstantTree instantTree = being.compiledCreature.reaction(trigger);
        if (instantTree == null || !isPresent(being)) {
            return damage;
        }
        for (String name : trigger.parameters().keySet()) {
            instantTree.offer(
                    being.agent,
                    name,
                    switch (name) {
                        case "other" -> new Entity(other == null ? Entity.NONE_ID : other.id);
                        case "damage" -> damage;
                        default -> text;
                    });
        }
        return run(being, instantTree, damage);
    }

    double run(SimulatedBeing being, InstantTree instantTree, double damage) {
        worker.interpreter.react(being.agent, instantTree, being.reactions++);
        double left = instantTree.result(being.agent, "damage", damage);
        instantTree.reset(being.agent);
        life.condition.refresh(being);
        worker.flush();
        return left;
    }

    /**
     * Runs a tree of a projectile or an effect as a creature, from within posted work. It has a new memory each time.
     *
     * @param self the creature's id. If that one has gone, the nodes that need it fail
     */
    void runShared(long self, CompiledProgram<Object> program, Field name, Map<String, Object> keys) {
        InstantTree tree = program.instantTree(ProgramData.instantTreePath(name.name()));
        if (tree != null) {
            SimulatedBeing being = life.find(self);
            AgentState<Object> agent = program.newAgent(self, being == null ? program : being);
            keys.forEach((key, value) -> tree.offer(agent, key, value));
            if (being != null) {
                being.wake();
            }
            worker.interpreter.react(agent, tree, being == null ? 0 : being.reactions++);
            worker.flush();
        }
    }

    /** Stops a brain, from within posted work. */
    void halt(SimulatedBeing being) {
        worker.interpreter.halt(being.agent);
        being.agent.publish();
    }

    void haltFor(SimulatedBeing being, ProgramChange change) {
        worker.interpreter.haltFor(being.agent, change);
    }

    boolean isBusy() {
        return depth >= 0;
    }

    private static boolean isPresent(SimulatedBeing being) {
        return being.phase == Phase.ALIVE || being.phase == Phase.DYING;
    }
}
