package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Call;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.value.Point;
import org.jspecify.annotations.Nullable;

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
        GameObjects objects = arguments.objects();
        return (G) (objects == null ? run.agent.owner() : objects.of(run.owner()));
    }

    @Override
    public long id() {
        return run.self();
    }

    @Override
    public double seconds() {
        return run.seconds();
    }

    @Override
    public double dt() {
        return run.dt() / Time.MICROS_A_SECOND;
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
    public long entity(String name) {
        return arguments.input(name, Type.ENTITY).number().id(run);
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
    public double z(String name) {
        x(name);
        return run.z();
    }

    @Override
    public Point point(String name) {
        return arguments.input(name, Type.POINT).point().point(run);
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
    public <T> @Nullable T value(String name, Class<T> type) {
        return GameValues.cast(value(name), type, name);
    }

    @Override
    public void set(String output, @Nullable Object value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null) {
            run.agent.write(slot, run.agent.program().values().require(value, slot.type(), output));
        }
    }

    @Override
    public void set(String output, double value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null && !run.agent.trySet(slot, value)) {
            set(output, (Object) value);
        }
    }

    @Override
    public void set(String output, long value) {
        Slot slot = arguments.output(output).orElse(null);
        if (slot != null && !run.agent.trySet(slot, value)) {
            set(output, (Object) value);
        }
    }

    @Override
    public <T> @Nullable T state(Class<T> type) {
        return type.cast(run.agent.state(arguments.statePath()));
    }

    @Override
    public void setState(@Nullable Object state) {
        run.agent.setState(arguments.statePath(), state);
    }

    @Override
    public double slot(int index) {
        return arguments.slot(index).number(run);
    }

    @Override
    public void setSlot(int index, double value) {
        arguments.slot(index).setNumber(run, value);
    }

    @Override
    public double random(int draw) {
        return run.roll(arguments.randomId(), draw);
    }
}
