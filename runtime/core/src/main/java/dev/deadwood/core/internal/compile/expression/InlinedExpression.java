package dev.deadwood.core.internal.compile.expression;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Lets the JVM compile a hot expression as one piece of code. An expression is a tree of lambdas, and a call from one to the
 * next is slow, since the same line serves all trees. But a method handle that is called often gets code of its own, in
 * which what it is bound to is a constant; so then is all that those lambdas capture, and every call is inlined.
 */
public final class InlinedExpression {
    private static final MethodHandle TEST = method(Evaluator.Bool.class, "test", boolean.class);
    private static final MethodHandle NUMBER = method(Evaluator.Num.class, "number", double.class);

    /** A call through a handle costs about as much as this many operations. */
    private static final int WORTHWHILE = 3;

    private InlinedExpression() {}

    private record Bool(MethodHandle handle) implements Evaluator.Bool {
        @Override
        public boolean test(Frame frame) {
            try {
                return (boolean) handle.invokeExact(frame);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }
    }

    private record Num(MethodHandle handle) implements Evaluator.Num {
        @Override
        public double number(Frame frame) {
            try {
                return (double) handle.invokeExact(frame);
            } catch (Throwable thrown) {
                throw unchecked(thrown);
            }
        }
    }

    /** An expression with the same values. */
    public static Expression of(Expression plain) {
        if (plain.cost() < WORTHWHILE) {
            return plain;
        }
        Evaluator code;
        if (plain.code() instanceof Evaluator.Bool bool) {
            code = new Bool(TEST.bindTo(bool));
        } else if (plain.code() instanceof Evaluator.Num number) {
            code = new Num(NUMBER.bindTo(number));
        } else {
            code = plain.code();
        }
        return new Expression(plain.type(), code, plain.constant(), plain.cost(), plain.term());
    }

    private static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException plain ? plain : new IllegalStateException(thrown);
    }

    private static MethodHandle method(Class<?> owner, String name, Class<?> result) {
        try {
            return MethodHandles.lookup().findVirtual(owner, name, MethodType.methodType(result, Frame.class));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(name, impossible);
        }
    }
}
