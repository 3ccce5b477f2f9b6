package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.creatures.world.Entities;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action that changes an entity. It is planned when its node runs, and takes effect as {@link Entities#order} says. It
 * fails if whom it is done to is not there, or if no plan can be made.
 */
public final class DeferredAction extends Verb {
    /** The argument that says whom it is done to. */
    public static final Field WHO =
            Field.optional("who", Shape.computed(Type.ENTITY), "The target.").preset("=self");

    private final Entities entities;
    private final Evaluator.Num who;
    private final EntityPlan plan;
    private final EntityRefusal refusal;
    /** The arguments that can fault. They do so whether or not the plan would have read them. */
    private final Expression[] fallible;

    /** Reads the arguments, and gives the change to make, or null for failure. */
    @FunctionalInterface
    public interface Plan {
        @Nullable
        Runnable make(RunState run, LifeSimulation life, SimulatedBeing who);
    }

    /** Says why a {@link Plan} has just given null. It is asked only for a debugger, and must change nothing. */
    @FunctionalInterface
    public interface Refusal {
        Message why(RunState run, LifeSimulation life, SimulatedBeing who);
    }

    /** As {@link Plan}, for a node that needs no Life. */
    @FunctionalInterface
    interface EntityPlan {
        @Nullable
        Runnable make(RunState run, long who);
    }

    /** As {@link Refusal}, for a node that needs no Life. */
    @FunctionalInterface
    interface EntityRefusal {
        Message why(RunState run, long who);
    }

    private DeferredAction(CodeSite site, EntityPlan plan, EntityRefusal refusal) {
        super(site);
        this.entities = Entities.of(site);
        this.who = site.arguments().getOrDefault(WHO.name(), Expression.SELF).number();
        this.plan = plan;
        this.refusal = refusal;
        fallible = site.arguments().values().stream()
                .filter(argument -> argument.op().canThrow())
                .toArray(Expression[]::new);
    }

    /** The code of a node type. With no {@link #WHO} among its arguments, it is done to the creature itself. */
    public static NodeCode.Factory of(Function<CodeSite, Plan> planner) {
        return of(planner, site -> (run, life, who) -> say("Failed"));
    }

    /** The code of a node type whose plan can fail. */
    public static NodeCode.Factory of(Function<CodeSite, Plan> planner, Function<CodeSite, Refusal> explainer) {
        return site -> {
            LifeSimulation life = site.service(LifeSimulation.class);
            Plan plan = planner.apply(site);
            Refusal refusal = explainer.apply(site);
            return new DeferredAction(
                    site,
                    (run, who) -> plan.make(run, life, requireNonNull(life.find(who))),
                    (run, who) -> refusal.why(run, life, requireNonNull(life.find(who))));
        };
    }

    /** The code of a node type that needs no Life. */
    static NodeCode.Factory ofEntity(
            Function<CodeSite, EntityPlan> planner, Function<CodeSite, EntityRefusal> explainer) {
        return site -> new DeferredAction(site, planner.apply(site), explainer.apply(site));
    }

    /** The creature whose tree is running. */
    public static SimulatedBeing self(RunState run) {
        return (SimulatedBeing) run.owner();
    }

    @Override
    public Status tick(RunState run) {
        for (Expression argument : fallible) {
            if (argument.form() == Expression.Form.NUMBER) {
                argument.number().number(run);
            } else {
                argument.evaluate(run);
            }
        }
        long target = who.id(run);
        boolean exists = entities.exists(target);
        Runnable change = exists ? plan.make(run, target) : null;
        if (change != null) {
            entities.order(run, node, change);
        } else if (run.isWatched()) {
            run.note(node, exists ? refusal.why(run, target) : Reasons.missing(target));
        }
        return Status.of(change != null);
    }
}
