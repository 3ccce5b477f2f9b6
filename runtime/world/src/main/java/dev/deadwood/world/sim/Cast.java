package dev.deadwood.world.sim;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Runner;
import dev.deadwood.core.engine.Snapshot;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.problem.Problems;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.Space;
import dev.deadwood.core.space.SpaceVocabulary;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import dev.deadwood.world.plan.Placement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The placements of a world, with the compiled brain of each. */
record Cast(List<Placement> placements, Map<String, Program<Actor>> brains, boolean hurtCarriesAttacker) {
    /** Compiles every brain, or throws a {@link ProblemException} with the errors of all of them. */
    static Cast compile(Project project, List<Placement> placements, Space space) {
        Problems problems = new Problems();
        Map<String, Program<Actor>> brains = new HashMap<>();
        for (String tree : placements.stream()
                .map(placement -> placement.creature().brain())
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            try {
                brains.put(tree, project.link(tree, new StandIns(space)));
            } catch (ProblemException broken) {
                problems.addAll(broken.problems());
            }
        }
        problems.throwIfErrors();
        // A game may declare the event anew, with a value of its own.
        EventType hurt = project.library().vocabulary().events().get(SpaceVocabulary.HURT);
        return new Cast(placements, brains, hurt != null && hurt.value() == Type.ENTITY);
    }

    @Nullable
    Program<Actor> brain(Placement placement) {
        return brains.get(placement.creature().brain());
    }

    void tellHurt(Actor victim, Actor attacker) {
        if (victim.agent != null && hurtCarriesAttacker) {
            victim.agent.send(SpaceVocabulary.HURT, new Entity(attacker.id));
        } else if (victim.agent != null) {
            victim.agent.send(SpaceVocabulary.HURT);
        }
    }

    /** The creature with this id, as it starts. */
    Actor newActor(int id) {
        Actor actor = new Actor(placements.get(id));
        giveNewBrain(actor);
        return actor;
    }

    void giveNewBrain(Actor actor) {
        Program<Actor> brain = brain(actor.placement);
        Agent<Actor> agent = brain == null ? null : brain.newAgent(actor.id, actor);
        if (agent != null) {
            actor.placement.parameters().forEach(agent::set);
        }
        actor.agent = agent;
    }

    /** Moves a creature on to this cast from an earlier one, keeping all that the edit did not touch. */
    void adopt(Actor actor, Runner runner) {
        Placement old = actor.placement;
        Placement edited = placements.get(actor.id);
        Agent<Actor> agent = actor.agent;
        Program<Actor> brain = brain(edited);
        double share = actor.health / actor.maxHealth();
        boolean sameMaximum = actor.maxHealth() == edited.creature().attribute(Creature.MAX_HEALTH);
        actor.placement = edited;
        actor.health = sameMaximum ? actor.health : share * actor.maxHealth();
        if (agent == null
                || brain == null
                || !Objects.equals(old.creature().brain(), edited.creature().brain())) {
            if (agent != null) {
                runner.halt(agent);
            }
            giveNewBrain(actor);
            return;
        }
        Snapshot before = agent.snapshot();
        runner.reload(agent, brain);
        carryParameters(agent, before, old, edited);
    }

    /** Gives a creature the state that its brain had under {@code old}, unless it has been given another brain since. */
    static void restore(Actor actor, Snapshot brain, Placement old) {
        if (actor.agent != null
                && Objects.equals(old.creature().brain(), actor.creature().brain())) {
            actor.agent.restore(brain);
            carryParameters(actor.agent, brain, old, actor.placement);
        }
    }

    /**
     * A parameter follows an edit of the value that it is given. Otherwise it keeps what it held, even if that happened to be the default and the default was edited.
     */
    private static void carryParameters(Agent<Actor> agent, Snapshot before, Placement old, Placement edited) {
        Agent<Actor> blank = agent.program().newAgent(agent.id(), agent.owner());
        old.parameters().keySet().stream()
                .filter(agent.program().keys()::containsKey)
                .forEach(key -> agent.set(key, blank.get(key)));
        edited.parameters()
                .forEach((key, given) -> agent.set(
                        key,
                        given.equals(old.parameters().get(key))
                                ? Values.convert(
                                                before.get(key),
                                                agent.program().key(key).type())
                                        .orElse(given)
                                : given));
    }
}
