package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.Op;
import java.util.List;
import java.util.function.Function;

/** Makes the code for one use of a function or a property that is not made of ops: a game's, or one that needs the engine's world. */
@FunctionalInterface
public interface FunctionCode {
    Evaluator make(Use use);

    /** Marks the code of a number or a bool that changes only with a creature's stats or traits. A brain that reads it can rest until then. */
    static FunctionCode steady(FunctionCode property) {
        return new Steady(property);
    }

    /** See {@link #steady}. */
    record Steady(FunctionCode property) implements FunctionCode {
        @Override
        public Evaluator make(Use use) {
            return property.make(use);
        }
    }

    /**
     * One use, with its arguments already of the declared types. A property's one argument is the entity.
     *
     * @param linker gives any other expression its code
     */
    record Use(
            Callee callee,
            Type result,
            List<Expression> arguments,
            int randomId,
            Services services,
            Function<Op, Evaluator> linker) {
        public Expression argument(int index) {
            return arguments.get(index);
        }

        public Evaluator.Num number(int index) {
            return arguments.get(index).number();
        }

        public Evaluator.Pos point(int index) {
            return arguments.get(index).point();
        }

        public <T> T service(Class<T> type) {
            return services.service(type);
        }
    }
}
