package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.program.Ops.constant;
import static dev.deadwood.core.internal.program.Ops.floor;
import static dev.deadwood.core.internal.program.Ops.max;
import static dev.deadwood.core.internal.program.Ops.min;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.text;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import java.util.List;

/** Keeps NaN out of keys and arguments. NaN may arise inside an expression, where it is unequal to everything, but may not leave it. */
public final class ValueChecks {
    private ValueChecks() {}

    /** The same value, except that NaN throws an {@link EvaluationException} that quotes {@code source}. */
    public static Op rejectingNaN(Op value, String source) {
        if (!mayBeNaN(value)) {
            return value;
        }
        return Ops.of(
                OpKind.CHECKED, Type.NUMBER, value, text("`" + Backports.strip(source) + "` is not a number (NaN)"));
    }

    /** For an expression outside any node, where nothing can fail: gives {@code fallback} instead of throwing, and leaves a fault in the run. */
    public static Op orElse(Op value, Object fallback, String place) {
        if (!value.canThrow()) {
            return value;
        }
        return Ops.of(OpKind.OR_ELSE, value.type(), value, constant(value.type(), fallback), text(place));
    }

    /** The nearest number in a range, given one that is not NaN. */
    public static Op heldWithin(Range range, Op number) {
        Op held = range.whole() ? floor(number) : number;
        if (Double.isFinite(range.max())) {
            held = min(held, number(range.max()));
        }
        return Double.isFinite(range.min()) ? max(held, number(range.min())) : held;
    }

    /** The expression that {@link #heldWithin} was given, for tools that look at what the designer wrote. */
    public static Op beforeHeldWithin(Range range, Op held) {
        Op number = held.written();
        if (number.constant() == null) {
            for (boolean wasAdded :
                    List.of(Double.isFinite(range.min()), Double.isFinite(range.max()), range.whole())) {
                number = wasAdded ? number.operand(0) : number;
            }
        }
        return number.written();
    }

    public static boolean isNaN(Op value) {
        return value.constant() instanceof Double number && number.isNaN();
    }

    /** Keys, attributes and variables never hold NaN, so reading one needs no check. */
    private static boolean mayBeNaN(Op value) {
        if (value.type() != Type.NUMBER) {
            return false;
        }
        return switch (value.kind()) {
            case SLOT, CHECKED -> false;
            case CONSTANT -> isNaN(value);
            case PROPERTY -> value.callee().isGames();
            case CHOOSE -> value.operands().stream().anyMatch(ValueChecks::mayBeNaN);
            default -> true;
        };
    }
}
