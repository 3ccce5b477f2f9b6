package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.value.Entity;
import org.jspecify.annotations.Nullable;

/** An expression with its code. */
public record Expression(Op op, Evaluator code, Form form) {
    /** Which kind of {@link Evaluator} the code is. A test against an interface is slow when it fails, so it is made only once. */
    public enum Form {
        BOOL,
        NUMBER,
        POINT,
        REFERENCE
    }

    public Expression(Op op, Evaluator code) {
        this(op, code, formOf(code));
    }

    public static final Expression SELF = new Expression(Ops.SELF, (Evaluator.Num) run -> run.agent.idWord());

    public static Expression constant(Type type, Object value) {
        return new Expression(Ops.constant(type, value), Evaluator.constant(type, value));
    }

    /** The value of an op that reads only constants. It throws an {@link EvaluationException} if there is none. */
    public static Object compute(Op op) {
        return new ExpressionLinker(new CodeLookup(Linker.NONE, Linker.NONE))
                .expression(op)
                .evaluate(RunState.ofNobody());
    }

    public Type type() {
        return op.type();
    }

    /** Its value, if that is known on load. */
    public @Nullable Object constant() {
        return op.constant();
    }

    public boolean isSelf() {
        return op.kind() == OpKind.SELF;
    }

    public Evaluator.Bool bool() {
        return (Evaluator.Bool) code;
    }

    /** The code of a number, or of an entity. */
    public Evaluator.Num number() {
        return (Evaluator.Num) code;
    }

    public Evaluator.Pos point() {
        return (Evaluator.Pos) code;
    }

    public Evaluator.Ref reference() {
        return (Evaluator.Ref) code;
    }

    /** The value, boxed as {@link Type} describes. */
    public Object evaluate(RunState run) {
        Object constant = constant();
        if (constant != null) {
            return constant;
        }
        if (form == Form.BOOL) {
            return bool().test(run);
        }
        if (form == Form.NUMBER) {
            double value = number().number(run);
            return type() == Type.ENTITY ? new Entity(EntityIds.fromWord(value)) : (Object) value;
        }
        return form == Form.POINT ? point().point(run) : reference().get(run);
    }

    /** Its value, for a debugger. A node may never have read it, so one that cannot be computed is "?" and not a fault. */
    public ShownValue shown(RunState run) {
        try {
            return new ShownValue(evaluate(run));
        } catch (RuntimeException unusable) {
            return new ShownValue("?");
        }
    }

    private static Form formOf(Evaluator code) {
        if (code instanceof Evaluator.Bool) {
            return Form.BOOL;
        }
        if (code instanceof Evaluator.Num) {
            return Form.NUMBER;
        }
        return code instanceof Evaluator.Pos ? Form.POINT : Form.REFERENCE;
    }
}
