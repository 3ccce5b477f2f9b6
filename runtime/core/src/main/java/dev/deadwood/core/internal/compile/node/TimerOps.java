package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.program.Ops.NOW;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.divide;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.micros;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Ops.subtract;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.set;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Time;
import java.util.function.Function;

/**
 * The ops of a node's timer. It holds when it started, so an edit of a fixed length applies to a timer that is running. A length
 * that is computed is kept from the start, under a name that an edit of its expression changes.
 */
final class TimerOps {
    private final Op start;
    private final Op end;
    private final Op isUp;

    private TimerOps(NodeBuilder node, String argument, boolean isLasting) {
        Function<String, Op> word = isLasting ? node::lastingWord : node::word;
        // It holds one more than the start time, so that 0 is a timer that never started.
        Op started = word.apply("started");
        Op stamp = set(started, add(NOW, number(1)));
        Op length = micros(node.argument(argument));
        if (length.constant() instanceof Double fixed) {
            start = stamp;
            end = add(started, number(fixed - 1));
        } else {
            Op kept = word.apply("length " + node.source(argument));
            start = block(stamp, set(kept, length));
            end = subtract(add(started, kept), number(1));
        }
        isUp = isLasting ? or(equal(started, number(0)), atLeast(NOW, end)) : atLeast(NOW, end);
    }

    /** A timer as long as an argument says, in seconds. The node must start it on entering. */
    static TimerOps of(NodeBuilder node, String argument) {
        return new TimerOps(node, argument, false);
    }

    /** One that outlives the node's runs, and is up until it is first started. */
    static TimerOps lasting(NodeBuilder node, String argument) {
        return new TimerOps(node, argument, true);
    }

    Op start() {
        return start;
    }

    Op isUp() {
        return isUp;
    }

    /** The seconds until it is up. */
    Op left() {
        return secondsUntil(end);
    }

    static Op secondsUntil(Op time) {
        return divide(subtract(time, NOW), number(Time.MICROS_A_SECOND));
    }
}
