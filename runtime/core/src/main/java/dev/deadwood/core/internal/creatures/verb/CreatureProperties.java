package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Makes the code of properties and functions whose first argument is a creature. One that is not there reads as blank. */
public final class CreatureProperties {
    private CreatureProperties() {}

    public static FunctionType.Maker number(ToDoubleFunction<SimulatedBeing> reading) {
        return use -> {
            Function<Frame, @Nullable SimulatedBeing> who = subject(use);
            double blank = use.functionType().result() == Type.ENTITY ? Entity.NONE_ID : 0;
            return (Evaluator.Num) frame -> {
                SimulatedBeing being = who.apply(frame);
                return being == null ? blank : reading.applyAsDouble(being);
            };
        };
    }

    public static FunctionType.Maker bool(Predicate<SimulatedBeing> reading) {
        return use -> test(use, (being, frame) -> reading.test(being));
    }

    public static FunctionType.Maker text(Function<SimulatedBeing, String> reading) {
        return use -> text(use, (being, frame) -> reading.apply(being));
    }

    public static Evaluator.Bool test(FunctionType.Use use, BiPredicate<SimulatedBeing, Frame> reading) {
        Function<Frame, @Nullable SimulatedBeing> who = subject(use);
        return frame -> {
            SimulatedBeing being = who.apply(frame);
            return being != null && reading.test(being, frame);
        };
    }

    static Evaluator.Ref text(FunctionType.Use use, BiFunction<SimulatedBeing, Frame, String> reading) {
        Function<Frame, @Nullable SimulatedBeing> who = subject(use);
        return frame -> {
            SimulatedBeing being = who.apply(frame);
            return being == null ? "" : reading.apply(being, frame);
        };
    }

    /** Finds the creature that the first argument names. Most often that is the one whose tree is running. */
    public static Function<Frame, @Nullable SimulatedBeing> subject(FunctionType.Use use) {
        LifeSimulation life = use.scope().service(LifeSimulation.class);
        Evaluator.Num entity = use.number(0);
        return use.argument(0).equals(Expression.SELF)
                ? frame -> ((RunState) frame).owner() instanceof SimulatedBeing own ? own : null
                : frame -> life.find((int) entity.number(frame));
    }

    /** Reads one of the project's variables, by its index among them: its own as it is, another's as it was published. */
    static Evaluator variable(FunctionType.Use use, int index) {
        Function<Frame, @Nullable SimulatedBeing> who = subject(use);
        Type type = use.functionType().result();
        if (type == Type.BOOL) {
            return (Evaluator.Bool) frame -> {
                SimulatedBeing being = who.apply(frame);
                Slot slot = being == null ? null : being.compiledCreature().variable(index);
                return slot != null && slot.isOn(memory(being, frame));
            };
        }
        if (Slot.words(type) == 1) {
            double blank = type == Type.ENTITY ? Entity.NONE_ID : 0;
            return (Evaluator.Num) frame -> {
                SimulatedBeing being = who.apply(frame);
                Slot slot = being == null ? null : being.compiledCreature().variable(index);
                return slot == null ? blank : slot.number(memory(being, frame));
            };
        }
        return Evaluator.unboxing(type, frame -> {
            SimulatedBeing being = who.apply(frame);
            Slot slot = being == null ? null : being.compiledCreature().variable(index);
            return slot == null ? type.blank() : slot.get(memory(being, frame));
        });
    }

    private static Frame memory(@Nullable SimulatedBeing being, Frame frame) {
        return being == null || ((RunState) frame).isIn(being.agent())
                ? frame
                : being.agent().published();
    }
}
