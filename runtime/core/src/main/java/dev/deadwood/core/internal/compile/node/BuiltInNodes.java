package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import java.util.List;

/** The list of built-in node types, in the palette's order. */
public final class BuiltInNodes {
    public static final List<NodeType> ALL = List.of(
            InOrder.SEQUENCE,
            InOrder.SELECTOR,
            Reactive.SEQUENCE,
            Reactive.SELECTOR,
            ResumingSequence.TYPE,
            Parallel.TYPE,
            Every.TYPE,
            Subtree.TYPE,
            Switch.TYPE,
            Switch.CASE,
            RandomChoice.TYPE,
            RandomChoice.OPTION,
            Utility.TYPE,
            Utility.CANDIDATE,
            Shuffled.SEQUENCE,
            Shuffled.SELECTOR,
            StateMachine.TYPE,
            State.TYPE,
            Goals.TYPE,
            Goal.TYPE,
            ChangeStatus.INVERT,
            ChangeStatus.FORCE_SUCCESS,
            ChangeStatus.FORCE_FAILURE,
            Repeat.REPEAT,
            Repeat.RETRY,
            Delay.TYPE,
            Timeout.TYPE,
            Cooldown.TYPE,
            Limit.ONCE,
            Limit.LIMIT,
            Afresh.TYPE,
            Chance.TYPE,
            ForEach.TYPE,
            Attempt.TYPE,
            Wait.TYPE,
            WaitUntil.TYPE,
            WaitUntil.IDLE,
            Check.TYPE,
            Check.SUCCEED,
            Check.FAIL,
            SetKey.TYPE,
            SendEvent.TYPE,
            WaitForEvent.TYPE,
            Log.TYPE);

    private BuiltInNodes() {}
}
