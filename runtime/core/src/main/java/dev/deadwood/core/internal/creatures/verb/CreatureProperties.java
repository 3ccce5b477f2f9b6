package dev.deadwood.core.internal.creatures.verb;

import dev.deadwood.core.internal.creatures.config.CompiledCreature;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.Memory;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.value.Entity;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Makes the code of properties and functions whose first argument is a creature. One that is not there reads as blank. */
public final class CreatureProperties {
    private CreatureProperties() {}

    public static FunctionCode number(ToDoubleFunction<SimulatedBeing> reading) {
        return use -> {
            Function<RunState, @Nullable SimulatedBeing> who = subject(use);
            return (Evaluator.Num) run -> {
                SimulatedBeing being = who.apply(run);
                return being == null ? 0 : reading.applyAsDouble(being);
            };
        };
    }

    /** A creature reads its own attributes in most ticks, which is worth two calls less. */
    static FunctionCode attribute(int index) {
        FunctionCode ofAnother = number(being -> being.stats().attribute(index));
        return use -> {
            Evaluator general = ofAnother.make(use);
            Evaluator.Num own = run ->
                    run.owner() instanceof SimulatedBeing self ? self.stats().attribute(index) : 0;
            return use.argument(0).isSelf() ? own : general;
        };
    }

    static FunctionCode entity(ToLongFunction<SimulatedBeing> reading) {
        return use -> {
            Function<RunState, @Nullable SimulatedBeing> who = subject(use);
            return (Evaluator.Num) run -> {
                SimulatedBeing being = who.apply(run);
                return EntityIds.toWord(being == null ? Entity.NONE_ID : reading.applyAsLong(being));
            };
        };
    }

    public static FunctionCode bool(Predicate<SimulatedBeing> reading) {
        return use -> test(use, (being, run) -> reading.test(being));
    }

    public static FunctionCode text(Function<SimulatedBeing, String> reading) {
        return use -> text(use, (being, run) -> reading.apply(being));
    }

    public static Evaluator.Bool test(FunctionCode.Use use, BiPredicate<SimulatedBeing, RunState> reading) {
        Function<RunState, @Nullable SimulatedBeing> who = subject(use);
        return run -> {
            SimulatedBeing being = who.apply(run);
            return being != null && reading.test(being, run);
        };
    }

    static Evaluator.Ref text(FunctionCode.Use use, BiFunction<SimulatedBeing, RunState, String> reading) {
        Function<RunState, @Nullable SimulatedBeing> who = subject(use);
        return run -> {
            SimulatedBeing being = who.apply(run);
            return being == null ? "" : reading.apply(being, run);
        };
    }

    /** Finds the creature that the first argument names. Most often that is the one whose tree is running. */
    public static Function<RunState, @Nullable SimulatedBeing> subject(FunctionCode.Use use) {
        LifeSimulation life = use.service(LifeSimulation.class);
        Evaluator.Num entity = use.number(0);
        return use.argument(0).isSelf()
                ? run -> run.owner() instanceof SimulatedBeing own ? own : null
                : run -> life.find(entity.id(run));
    }

    /** Reads one of the project's variables, by its index among them: its own as it is, another's as it was published. */
    static Evaluator variable(FunctionCode.Use use, int index) {
        Function<RunState, @Nullable SimulatedBeing> who = subject(use);
        Type type = use.result();
        if (Slot.words(type) != 1) {
            return Evaluator.unboxing(type, run -> {
                SimulatedBeing being = who.apply(run);
                Slot slot = slotOf(being, index, run);
                return being == null || slot == null
                        ? type.blank()
                        : memoryOf(being, run).read(slot);
            });
        }
        double blank = type == Type.ENTITY ? Entity.NONE_ID : 0;
        Evaluator.Num word = run -> {
            SimulatedBeing being = who.apply(run);
            Slot slot = slotOf(being, index, run);
            return being == null || slot == null ? blank : memoryOf(being, run).number(slot);
        };
        return type == Type.BOOL ? (Evaluator.Bool) run -> word.number(run) != 0 : word;
    }

    private static @Nullable Slot slotOf(@Nullable SimulatedBeing being, int index, RunState run) {
        if (being == null) {
            return null;
        }
        CompiledCreature kind = being.compiledCreature();
        return run.agent() == being.agent() ? kind.variable(index) : kind.publishedVariable(index);
    }

    private static Memory memoryOf(SimulatedBeing being, RunState run) {
        return run.agent() == being.agent() ? being.agent() : being.agent().published();
    }
}
