package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Slot;

/**
 * What a game's leaf or function is handed: whom it acts for, its arguments and its memory. The same object serves every
 * call, so do not keep it. An argument is evaluated each time that it is read.
 *
 * @param <G> the game's class for what an agent controls
 */
public final class LeafCall<G> implements Call<G> {
    Arguments arguments = Arguments.NONE;

    private final RunState run;

    LeafCall(RunState run) {
        this.run = run;
    }

    /** The game's object for this agent. */
    @SuppressWarnings("unchecked")
    @Override
    public G self() {
        return (G) run.agent.owner();
    }

    @Override
    public int id() {
        return run.self();
    }

    @Override
    public double seconds() {
        return run.seconds();
    }

    @Override
    public boolean bool(String name) {
        return arguments.input(name, Type.BOOL).bool().test(run);
    }

    @Override
    public double number(String name) {
        return arguments.number(name).number(run);
    }

    @Override
    public int entity(String name) {
        return (int) arguments.input(name, Type.ENTITY).number().number(run);
    }

    @Override
    public double x(String name) {
        return arguments.input(name, Type.POINT).point().x(run);
    }

    @Override
    public double y(String name) {
        x(name);
        return run.y();
    }

    @Override
    public String text(String name) {
        return Values.text(value(name));
    }

    @Override
    public Object value(String name) {
        return arguments.input(name).evaluate(run);
    }

    @Override
    public void set(String output, Object value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null) {
            run.agent.write(slot, Values.require(value, slot.type(), output));
        }
    }

    @Override
    public void set(String output, double value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null && !Double.isNaN(value) && (slot.type() == Type.NUMBER || slot.type() == Type.ENTITY)) {
            run.agent.setNumber(slot, value);
        } else {
            set(output, (Object) value);
        }
    }

    @Override
    public double slot(int index) {
        return Double.longBitsToDouble(arguments.slot(index).get(run));
    }

    @Override
    public void setSlot(int index, double value) {
        arguments.slot(index).set(run, Double.doubleToLongBits(value));
    }

    @Override
    public double random(int draw) {
        return run.roll(arguments.randomId(), draw);
    }
}
