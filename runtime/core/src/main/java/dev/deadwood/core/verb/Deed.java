package dev.deadwood.core.verb;

import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeFactory;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Checks;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action that changes a creature. It is planned when its node runs, and takes effect as {@link Life#order} says. It
 * fails if whom it is done to is not there, or if no plan can be made.
 */
public final class Deed extends Node {
    /** The argument that says whom it is done to. */
    public static final Field WHO = Field.optional("who", Shape.computed(Type.ENTITY), "Whom it is done to.")
            .preset("=self");

    private final Life life;
    private final Code.Num who;
    private final Plan plan;
    /** The arguments that can fault. They do so whether or not the plan would have read them. */
    private final Expression[] fallible;

    /** Reads the arguments, and gives the change to make, or null for failure. */
    @FunctionalInterface
    public interface Plan {
        @Nullable
        Runnable make(Run run, Life life, Being who);
    }

    private Deed(NodeSite site, Plan plan) {
        super(site);
        this.life = site.service(Life.class);
        this.who = site.arguments().getOrDefault(WHO.name(), Expression.SELF).number();
        this.plan = plan;
        fallible = site.arguments().values().stream().filter(Checks::canThrow).toArray(Expression[]::new);
    }

    /** The code of a node type. With no {@link #WHO} among its arguments, it is done to the creature itself. */
    public static NodeFactory of(Function<NodeSite, Plan> planner) {
        return site -> new Deed(site, planner.apply(site));
    }

    /** The creature whose tree is running. */
    public static Being self(Run run) {
        return (Being) run.owner();
    }

    @Override
    protected Status update(Run run, boolean entering) {
        for (Expression argument : fallible) {
            argument.evaluate(run);
        }
        Being target = life.find((int) who.number(run));
        Runnable change = target == null ? null : plan.make(run, life, target);
        if (change != null) {
            life.order(self(run), change);
        }
        return Status.of(change != null);
    }
}
