package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;

/**
 * What a game's leaf or function is handed: whom it acts for, its arguments and its memory. The same object serves every
 * call, so do not keep it. An argument is evaluated each time that it is read.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class Call<G> {
    Arguments arguments = Arguments.NONE;

    private final Run run;

    Call(Run run) {
        this.run = run;
    }

    /** The game's object for this agent. */
    @SuppressWarnings("unchecked")
    public G self() {
        return (G) run.owner();
    }

    /** The agent's id. */
    public int id() {
        return run.self();
    }

    /** The game's time. */
    public double seconds() {
        return run.seconds();
    }

    public boolean bool(String name) {
        return arguments.input(name, Type.BOOL).bool().test(run);
    }

    public double number(String name) {
        return arguments.number(name).number(run);
    }

    /** An entity argument's id, or {@link Entity#NONE_ID}. */
    public int entity(String name) {
        return (int) arguments.input(name, Type.ENTITY).number().number(run);
    }

    /** A point argument's x. With {@link #y}, it reads a point with no allocation. */
    public double x(String name) {
        return arguments.input(name, Type.POINT).point().x(run);
    }

    public double y(String name) {
        x(name);
        return run.y();
    }

    /** A text or enum argument. */
    public String text(String name) {
        return Values.text(value(name));
    }

    /** An argument of any type, boxed as {@link Type} describes. */
    public Object value(String name) {
        return arguments.input(name).evaluate(run);
    }

    /** Writes to the key that an output argument names, if the designer gave one. */
    public void set(String output, Object value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null) {
            slot.set(run, Values.require(value, slot.type(), output));
        }
    }

    /** Writes a number, or an entity's id, with no allocation. */
    public void set(String output, double value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null && !Double.isNaN(value) && (slot.type() == Type.NUMBER || slot.type() == Type.ENTITY)) {
            slot.setNumber(run, value);
        } else {
            set(output, (Object) value);
        }
    }

    /** One of a task's own slots. They are 0 when it starts, and snapshots hold them. */
    public double slot(int index) {
        return Double.longBitsToDouble(arguments.slot(index).get(run));
    }

    public void setSlot(int index, double value) {
        arguments.slot(index).set(run, Double.doubleToLongBits(value));
    }

    /** A repeatable number from 0 up to 1. Within a tick, give each roll its own {@code draw} number. */
    public double random(int draw) {
        return run.roll(arguments.dice(), draw);
    }
}
