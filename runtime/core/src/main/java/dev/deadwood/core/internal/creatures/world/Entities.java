package dev.deadwood.core.internal.creatures.world;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.run.Services;
import dev.deadwood.core.internal.run.UnboundException;
import dev.deadwood.core.value.Point;

/** The entities that trees know, by id. Any id may be asked about, none included. */
public interface Entities {
    /** The entities of whatever is being linked. If it has none, it is reported as unbound. */
    static Entities of(Services site) {
        return site.optionalService(Entities.class)
                .orElseThrow(() -> new UnboundException(say(
                        "Give the bindings a GameWorld, run the tree in a Life, or bind your own code to this name.")));
    }

    /** Reports, to whatever is being linked, if nothing keeps health. */
    void requireHealth();

    /** The id of the entity whose tree is running; none for a spawn rule. */
    long self(RunState run);

    boolean exists(long id);

    boolean isAlive(long id);

    /** Whether a search for this tag, which may be empty, may find it. */
    boolean isFindable(long id, String tag);

    /** Yields its position as {@link Evaluator.Pos} does. */
    double position(RunState run, long id);

    Point position(long id);

    Point facing(long id);

    /** In metres a second; no motion if it is not there. */
    Point velocity(long id);

    /** From an entity to a place; infinite if either is not there. */
    double distance(long id, double x, double y, double z);

    double distance(long id, long other);

    double width(long id);

    double health(long id);

    /** Has a change made once all trees have ticked. */
    void order(RunState run, CompiledNode node, Runnable change);

    /** The change that damages an entity. The attacker may be none. */
    Runnable damaging(long victim, long attacker, double amount, String cause);

    /** The change that heals an entity. */
    Runnable healing(long id, double amount);
}
