package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The code of the ops on lists and texts. */
final class ListsAndTexts {
    /** The longest text that joining may make; doubling a text in a loop would otherwise fill the memory. */
    private static final int MAX_TEXT = 10_000;

    private static final int MAX_ITEMS = 1000;
    private static final Range KEPT = new Range(0, Double.POSITIVE_INFINITY, true);

    private ListsAndTexts() {}

    static Evaluator of(Op op, List<Expression> operands) {
        return switch (op.kind()) {
            case LIST ->
                (Evaluator.Ref)
                        run -> operands.stream().map(each -> each.evaluate(run)).collect(toList());
            case ITEM ->
                item(op.type(), operands.get(0).reference(), operands.get(1).number());
            case SIZE -> size(operands.get(0).reference());
            case CONTAINS -> contains(operands.get(0).reference(), operands.get(1));
            case APPEND ->
                append(
                        operands.get(0).reference(),
                        operands.get(1),
                        operands.get(2).number());
            case TEXT -> text(operands.get(0));
            default -> join(operands.get(0).reference(), operands.get(1).reference());
        };
    }

    /** What {@code ==} says of two boxed values of one type. Unlike {@code equals}, it takes -0 for 0. */
    static boolean same(Object left, Object right) {
        if (left instanceof String text) {
            return text.equals(right);
        }
        if (left instanceof Double a && right instanceof Double b) {
            return a.doubleValue() == b.doubleValue();
        }
        if (left instanceof Point a && right instanceof Point b) {
            return Point.isSomewhere(a.x(), a.y())
                    ? a.x() == b.x() && a.y() == b.y() && a.z() == b.z()
                    : !Point.isSomewhere(b.x(), b.y());
        }
        if (left instanceof List<?> a && right instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> same(a.get(i), b.get(i)));
        }
        return left.equals(right);
    }

    private static Evaluator item(Type type, Evaluator.Ref list, Evaluator.Num index) {
        Object blank = type.blank();
        return Evaluator.unboxing(type, run -> {
            List<?> items = (List<?>) list.get(run);
            double at = index.number(run);
            return at >= 0 && at < items.size() ? items.get((int) at) : blank;
        });
    }

    private static Evaluator.Num size(Evaluator.Ref list) {
        return run -> ((List<?>) list.get(run)).size();
    }

    private static Evaluator.Bool contains(Evaluator.Ref list, Expression item) {
        return run -> {
            Object wanted = item.evaluate(run);
            List<?> items = (List<?>) list.get(run);
            for (int i = 0; i < items.size(); i++) {
                if (same(items.get(i), wanted)) {
                    return true;
                }
            }
            return false;
        };
    }

    private static Evaluator.Ref append(Evaluator.Ref list, Expression item, Evaluator.Num keep) {
        return run -> {
            List<Object> items = new ArrayList<>((List<?>) list.get(run));
            items.add(item.evaluate(run));
            int kept = (int) Math.min(items.size(), KEPT.clamp(keep.number(run)));
            if (kept > MAX_ITEMS) {
                throw new EvaluationException("append made a list of more than " + MAX_ITEMS + " items");
            }
            return List.copyOf(items.subList(items.size() - kept, items.size()));
        };
    }

    private static Evaluator.Ref text(Expression value) {
        return run -> Values.text(value.evaluate(run));
    }

    private static Evaluator.Ref join(Evaluator.Ref a, Evaluator.Ref b) {
        return run -> {
            String joined = (String) a.get(run) + b.get(run);
            if (joined.length() > MAX_TEXT) {
                throw new EvaluationException("joining text with + gave more than " + MAX_TEXT + " characters");
            }
            return joined;
        };
    }
}
