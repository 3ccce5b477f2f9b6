package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.problem.Message;
import java.util.IdentityHashMap;
import java.util.List;

/** Makes the code of the ops that compute values. Operands have been type-checked. */
class ExpressionLinker {
    final CodeLookup code;

    /** An argument of a subtree is one op in all the places that use it, and gets its code once. */
    private final IdentityHashMap<Op, Evaluator> known;

    ExpressionLinker(CodeLookup code) {
        this.code = code;
        known = new IdentityHashMap<>(4);
    }

    /** One that shares what another has made. */
    ExpressionLinker(ExpressionLinker other) {
        code = other.code;
        known = other.known;
    }

    static int whole(Op constant) {
        return ((Double) requireNonNull(constant.constant())).intValue();
    }

    final Expression expression(Op op) {
        return new Expression(op, link(op));
    }

    final Evaluator.Bool bool(Op op) {
        return (Evaluator.Bool) link(op);
    }

    final Evaluator.Num number(Op op) {
        return (Evaluator.Num) link(op);
    }

    final Evaluator.Ref reference(Op op) {
        return (Evaluator.Ref) link(op);
    }

    final Evaluator link(Op op) {
        if (!op.isExpression()) {
            return make(op);
        }
        Evaluator made = known.get(op);
        if (made == null) {
            made = make(op);
            known.put(op, made);
        }
        return made;
    }

    Evaluator make(Op op) {
        return switch (op.kind()) {
            case CONSTANT -> Evaluator.constant(op.type(), requireNonNull(op.value()));
            case SLOT -> slot(op.type(), op.slot().index());
            case FLAG -> flag(op.index());
            case PARAMETER -> parameter(op.index());
            case SELF -> Expression.SELF.code();
            case NOW -> (Evaluator.Num) run -> run.now;
            case TICK_NUMBER -> (Evaluator.Num) RunState::tickNumber;
            case DT -> (Evaluator.Num) RunState::dt;
            case ROLL -> roll(whole(op.operand(0)), number(op.operand(1)));
            case AS_OF -> asOf(number(op.operand(0)), number(op.operand(1)));
            case NOT -> not(bool(op.operand(0)));
            case AND, OR -> logic(op.kind(), bool(op.operand(0)), bool(op.operand(1)));
            case CHOOSE -> choose(bool(op.operand(0)), link(op.operand(1)), link(op.operand(2)));
            case EQUAL -> equal(link(op.operand(0)), link(op.operand(1)));
            case LESS, AT_MOST, MORE, AT_LEAST ->
                Arithmetic.compare(op.kind(), expression(op.operand(0)), expression(op.operand(1)));
            case NEGATE, ABS, FLOOR, CEIL, SQRT, MICROS -> Arithmetic.unary(op.kind(), number(op.operand(0)));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, MIN, MAX ->
                Arithmetic.binary(op.kind(), expression(op.operand(0)), expression(op.operand(1)));
            case LENGTH -> Arithmetic.length(number(op.operand(0)), number(op.operand(1)), number(op.operand(2)));
            case CHECKED -> checked(number(op.operand(0)), op.operand(1).text());
            case OR_ELSE ->
                orElse(
                        expression(op.operand(0)),
                        requireNonNull(op.operand(1).constant()),
                        op.operand(2).text());
            case POINT -> Arithmetic.point(number(op.operand(0)), number(op.operand(1)), number(op.operand(2)));
            case APPLY ->
                Application.of(
                        expressions(op.arguments()),
                        link(op.operand(op.arguments().size())));
            case LIST, ITEM, SIZE, CONTAINS, APPEND, TEXT, JOIN -> ListsAndTexts.of(op, expressions(op.operands()));
            case FUNCTION, PROPERTY -> code.function(op, this);
            case MESSAGE ->
                message(op.text(), op.operands().stream().map(this::part).collect(toList()));
            case SHOWN -> (Evaluator.Ref) expression(op.operand(0))::shown;
            default -> throw new IllegalArgumentException(op.kind() + " cannot stand outside a node");
        };
    }

    /** One of a message's values. A message holds nodes, messages and shown values as they are, and anything else as text. */
    Evaluator.Ref part(Op op) {
        Expression value = expression(op);
        return op.type() == Type.ANY ? value.reference() : run -> Values.text(value.evaluate(run));
    }

    private static Evaluator.Ref message(String template, List<Evaluator.Ref> parts) {
        return run ->
                new Message(template, parts.stream().map(part -> part.get(run)).collect(toList()));
    }

    private List<Expression> expressions(List<Op> ops) {
        return ops.stream().map(this::expression).collect(toList());
    }

    private static Evaluator slot(Type type, int index) {
        if (type == Type.BOOL) {
            return (Evaluator.Bool) run -> run.agent.words[index] != 0;
        }
        if (type == Type.POINT) {
            return (Evaluator.Pos)
                    run -> run.point(run.agent.words[index], run.agent.words[index + 1], run.agent.words[index + 2]);
        }
        if (Slot.words(type) == 1) {
            return (Evaluator.Num) run -> run.agent.words[index];
        }
        return (Evaluator.Ref) run -> run.agent.references[index];
    }

    static Evaluator.Bool flag(int index) {
        return run -> run.agent.isOn(index);
    }

    private static Evaluator.Num parameter(int index) {
        return run -> run.parameters[index];
    }

    private static Evaluator.Num roll(int randomId, Evaluator.Num draw) {
        return run -> run.roll(randomId, (int) draw.number(run));
    }

    private static Evaluator.Num asOf(Evaluator.Num tick, Evaluator.Num value) {
        return run -> run.asOf((int) tick.number(run), value);
    }

    private static Evaluator.Bool not(Evaluator.Bool a) {
        return run -> !a.test(run);
    }

    private static Evaluator.Bool logic(OpKind kind, Evaluator.Bool a, Evaluator.Bool b) {
        return kind == OpKind.AND ? run -> a.test(run) && b.test(run) : run -> a.test(run) || b.test(run);
    }

    private static Evaluator choose(Evaluator.Bool condition, Evaluator yes, Evaluator no) {
        if (yes instanceof Evaluator.Bool a && no instanceof Evaluator.Bool b) {
            return (Evaluator.Bool) run -> condition.test(run) ? a.test(run) : b.test(run);
        }
        if (yes instanceof Evaluator.Num a && no instanceof Evaluator.Num b) {
            return (Evaluator.Num) run -> condition.test(run) ? a.number(run) : b.number(run);
        }
        if (yes instanceof Evaluator.Pos a && no instanceof Evaluator.Pos b) {
            return (Evaluator.Pos) run -> condition.test(run) ? a.x(run) : b.x(run);
        }
        return (Evaluator.Ref) run -> ((Evaluator.Ref) (condition.test(run) ? yes : no)).get(run);
    }

    private static Evaluator.Bool equal(Evaluator left, Evaluator right) {
        if (left instanceof Evaluator.Bool a && right instanceof Evaluator.Bool b) {
            return run -> a.test(run) == b.test(run);
        }
        if (left instanceof Evaluator.Num a && right instanceof Evaluator.Num b) {
            return run -> a.number(run) == b.number(run);
        }
        if (left instanceof Evaluator.Step a && right instanceof Evaluator.Step b) {
            return run -> a.run(run) == b.run(run);
        }
        Evaluator.Ref a = (Evaluator.Ref) left;
        Evaluator.Ref b = (Evaluator.Ref) right;
        return run -> ListsAndTexts.same(a.get(run), b.get(run));
    }

    private static Evaluator.Num checked(Evaluator.Num value, String message) {
        return run -> Arithmetic.checked(value.number(run), message);
    }

    private static Evaluator orElse(Expression value, Object fallback, String place) {
        // A crowd's attributes are looked at often, so numbers are not boxed.
        if (value.code() instanceof Evaluator.Num number && fallback instanceof Double otherwise) {
            return (Evaluator.Num) run -> {
                try {
                    return number.number(run);
                } catch (EvaluationException thrown) {
                    run.noteFault(place, thrown);
                    return otherwise;
                }
            };
        }
        return Evaluator.unboxing(value.type(), run -> {
            try {
                return value.evaluate(run);
            } catch (EvaluationException thrown) {
                run.noteFault(place, thrown);
                return fallback;
            }
        });
    }
}
