package dev.deadwood.core.life;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.compile.Assembly;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.species.Species;
import dev.deadwood.core.value.Point;
import dev.deadwood.core.value.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One creature in a {@link Life}. The game moves it; all else changes through that Life, and never while brains think. */
public final class Being extends Traits {
    /** A tick so long ago that no animation shows it. */
    public static final int NEVER = Integer.MIN_VALUE / 2;

    final Agent<Object> agent;

    /** What it has ordered while thinking. Null while there is nothing. */
    @Nullable
    List<Runnable> orders;

    private @Nullable Object body;

    Being(int id, Species species, Origin origin) {
        super(id, species, origin);
        agent = species.program().newAgent(id, this);
    }

    Being(Traits saved, Species species) {
        super(saved);
        this.species = species;
        agent = species.program().newAgent(id, this);
    }

    /** The game's own object for it, from {@link Space#enter}. */
    public Object body() {
        return requireNonNull(body);
    }

    /** Its brain's run, and the memory that holds its variables. */
    public Agent<?> agent() {
        return agent;
    }

    public void place(double newX, double newY) {
        x = newX;
        y = newY;
    }

    /** Faces it along an offset, unless that has no length. */
    public void turn(double dx, double dy) {
        double length = Point.length(dx, dy);
        if (length > 0 && Double.isFinite(length)) {
            facingX = dx / length;
            facingY = dy / length;
        }
    }

    /** Reads a variable, boxed as {@link Type} describes. */
    public Object get(String variable) {
        return agent.get(Assembly.variablePath(variable));
    }

    /** All that it is now, apart from its memory. */
    public Traits traits() {
        return new Traits(this);
    }

    void embody(Object gameBody) {
        body = gameBody;
    }
}
