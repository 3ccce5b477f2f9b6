package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.compile.expression.FunctionType.live;
import static dev.deadwood.core.internal.compile.expression.FunctionType.parameter;
import static dev.deadwood.core.internal.compile.expression.FunctionType.pure;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The built-in functions. All of them use only arithmetic that gives the same bits in every language. */
public final class Functions {
    private static final int MAX_ITEMS = 1000;
    private static final Range KEPT = new Range(0, Double.POSITIVE_INFINITY, true);
    private static final FunctionType.Parameter A = parameter("a", Type.NUMBER);
    private static final FunctionType.Parameter B = parameter("b", Type.NUMBER);
    private static final FunctionType.Parameter MIN = parameter("min", Type.NUMBER);
    private static final FunctionType.Parameter MAX = parameter("max", Type.NUMBER);
    /** The names of the functions that roll a random number. */
    public static final Set<String> RANDOM = Set.of("chance", "uniform", "randomInt", "pick");

    private static final FunctionType.Parameter LIST = parameter("list", new Type.ListOf(Type.ANY));

    static final FunctionType POINT = pure(
            "point",
            Type.POINT,
            "The point with these coordinates.",
            Functions::point,
            parameter("x", Type.NUMBER),
            parameter("y", Type.NUMBER));

    public static final List<FunctionType> ALL = List.of(
            pure("abs", Type.NUMBER, "The number without its sign.", unary(Math::abs), A),
            pure("floor", Type.NUMBER, "Rounded down.", unary(Math::floor), A),
            pure("ceil", Type.NUMBER, "Rounded up.", unary(Math::ceil), A),
            pure(
                    "round",
                    Type.NUMBER,
                    "The nearest whole number; a half rounds up.",
                    unary(a -> Math.floor(a + 0.5)),
                    A),
            pure("sqrt", Type.NUMBER, "The square root.", unary(Math::sqrt), A),
            pure("min", Type.NUMBER, "The smaller of two numbers.", binary(Math::min), A, B),
            pure("max", Type.NUMBER, "The larger of two numbers.", binary(Math::max), A, B),
            pure("clamp", Type.NUMBER, "The number, held between two limits.", Functions::clamp, A, MIN, MAX),
            POINT,
            pure(
                    "distance",
                    Type.NUMBER,
                    "Metres between two points or entities; infinite if one is none or nowhere.",
                    Functions::distance,
                    parameter("a", Type.POINT),
                    parameter("b", Type.POINT)),
            pure(
                    "direction",
                    Type.POINT,
                    "A step of one metre from one point or entity towards another.",
                    Functions::direction,
                    parameter("from", Type.POINT),
                    parameter("to", Type.POINT)),
            pure(
                    "size",
                    Type.NUMBER,
                    "How many items a list has.",
                    use -> size(use.argument(0).reference()),
                    LIST),
            pure(
                    "contains",
                    Type.BOOL,
                    "Whether a list has this item.",
                    Functions::contains,
                    LIST,
                    parameter("item", Type.ANY)),
            pure(
                    "append",
                    new Type.ListOf(Type.ANY),
                    "The list with an item added at its end, cut to its last `keep` items. More than 1000 is a fault.",
                    Functions::append,
                    LIST,
                    parameter("item", Type.ANY),
                    parameter("keep", Type.NUMBER)),
            live("time", Type.NUMBER, "The game's time in seconds.", use -> (Evaluator.Num) Frame::seconds),
            live(
                    "chance",
                    Type.BOOL,
                    "True with this probability, from 0 to 1.",
                    Functions::chance,
                    parameter("probability", Type.NUMBER)),
            live("uniform", Type.NUMBER, "A random number from min up to max.", Functions::uniform, MIN, MAX),
            live(
                    "randomInt",
                    Type.NUMBER,
                    "A random whole number from min to max, both included.",
                    Functions::randomInt,
                    MIN,
                    MAX),
            live("pick", Type.ANY, "A random item of a list.", Functions::pick, LIST),
            live(
                    "received",
                    Type.BOOL,
                    "Whether this event arrived for this tick.",
                    Functions::received,
                    parameter("event", Type.TEXT)));

    private Functions() {}

    private static FunctionType.Maker unary(DoubleUnaryOperator operator) {
        return use -> {
            Evaluator.Num a = use.number(0);
            return (Evaluator.Num) frame -> operator.applyAsDouble(a.number(frame));
        };
    }

    private static FunctionType.Maker binary(DoubleBinaryOperator operator) {
        return use -> {
            Evaluator.Num a = use.number(0);
            Evaluator.Num b = use.number(1);
            return (Evaluator.Num) frame -> operator.applyAsDouble(a.number(frame), b.number(frame));
        };
    }

    private static Evaluator.Num clamp(FunctionType.Use use) {
        Evaluator.Num a = use.number(0);
        Evaluator.Num min = use.number(1);
        Evaluator.Num max = use.number(2);
        return frame -> Math.max(min.number(frame), Math.min(max.number(frame), a.number(frame)));
    }

    private static Evaluator.Pos point(FunctionType.Use use) {
        Evaluator.Num x = use.number(0);
        Evaluator.Num y = use.number(1);
        return frame -> frame.point(x.number(frame), y.number(frame));
    }

    private static Evaluator.Num distance(FunctionType.Use use) {
        Evaluator.Pos offset = Operators.offset(use.point(1), -1, use.point(0));
        return frame -> Point.length(offset.x(frame), frame.y());
    }

    private static Evaluator.Pos direction(FunctionType.Use use) {
        Evaluator.Pos offset = Operators.offset(use.point(1), -1, use.point(0));
        return frame -> {
            double x = offset.x(frame);
            double length = Point.length(x, frame.y());
            return length == 0 ? frame.point(0, 0) : frame.point(x / length, frame.y() / length);
        };
    }

    private static Evaluator.Num size(Evaluator.Ref list) {
        return frame -> ((List<?>) list.get(frame)).size();
    }

    private static Evaluator.Bool contains(FunctionType.Use use) {
        Evaluator.Ref list = use.argument(0).reference();
        Expression item = use.argument(1);
        return frame -> {
            Object wanted = item.evaluate(frame);
            List<?> items = (List<?>) list.get(frame);
            for (int i = 0; i < items.size(); i++) {
                if (Operators.same(items.get(i), wanted)) {
                    return true;
                }
            }
            return false;
        };
    }

    private static Evaluator.Ref append(FunctionType.Use use) {
        Evaluator.Ref list = use.argument(0).reference();
        Expression item = use.argument(1);
        Evaluator.Num keep = use.number(2);
        return frame -> {
            List<Object> items = new ArrayList<>((List<?>) list.get(frame));
            items.add(item.evaluate(frame));
            int kept = (int) Math.min(items.size(), KEPT.clamp(keep.number(frame)));
            if (kept > MAX_ITEMS) {
                throw new EvaluationException("append made a list of more than " + MAX_ITEMS + " items");
            }
            return List.copyOf(items.subList(items.size() - kept, items.size()));
        };
    }

    private static Evaluator.Bool chance(FunctionType.Use use) {
        Evaluator.Num probability = use.number(0);
        Evaluator.Num roll = use.roll();
        return frame -> roll.number(frame) < probability.number(frame);
    }

    private static Evaluator.Num uniform(FunctionType.Use use) {
        Evaluator.Num min = use.number(0);
        Evaluator.Num max = use.number(1);
        Evaluator.Num roll = use.roll();
        return frame -> {
            double low = min.number(frame);
            return low + roll.number(frame) * (max.number(frame) - low);
        };
    }

    private static Evaluator.Num randomInt(FunctionType.Use use) {
        Evaluator.Num min = use.number(0);
        Evaluator.Num max = use.number(1);
        Evaluator.Num roll = use.roll();
        return frame -> {
            double low = Math.ceil(min.number(frame));
            return low + Math.floor(roll.number(frame) * Math.max(1, Math.floor(max.number(frame)) - low + 1));
        };
    }

    private static Evaluator pick(FunctionType.Use use) {
        Expression list = use.argument(0);
        return Operators.item(
                ((Type.ListOf) list.type()).item(),
                list.reference(),
                Operators.arithmetic("*", use.roll(), size(list.reference())));
    }

    private static Evaluator.Bool received(FunctionType.Use use) {
        Set<String> events = use.scope().eventNames();
        String event = use.argument(0).constant() instanceof String name ? name : "";
        if (!events.contains(event)) {
            throw new ExpressionException(
                    use.token(),
                    say("`{0}` is not an event.", new UnknownName(event)),
                    Hints.choose(event, events, say("A game declares its own in a .nodes.json file.")));
        }
        return use.scope().received(event);
    }
}
