package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.anyOf;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.flag;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.switchOn;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The events that one machine's transitions wait for. Each can move the machine once in a tick, so a state that is entered in that
 * tick still sees the events that have not.
 */
final class TransitionEvents {
    private final NodeBuilder machine;

    /** By the flag that says that an event has arrived: a local that says whether a transition has used it in this tick. */
    private final SortedMap<Integer, Op> used = new TreeMap<>();

    /** What to do once each of the transitions that depend on events has been chosen, before the next state is entered. */
    private final List<Op> effects = new ArrayList<>();

    /** The index in {@link #effects} of the chosen transition, or -1. It is made when it is first needed. */
    private @Nullable Op chosen;

    /**
     * What ties one transition to events.
     *
     * @param choose notes that it has been chosen
     * @param isFresh whether one of its events has arrived and has not been used
     */
    record Tie(Op choose, Op isFresh) {}

    TransitionEvents(NodeBuilder machine) {
        this.machine = machine;
    }

    boolean isEmpty() {
        return effects.isEmpty();
    }

    /** Nothing if the condition reads no event. {@code store} puts an event's value in a key. */
    Optional<Tie> tie(Op condition, Op store) {
        SortedSet<Integer> flags = new TreeSet<>();
        collectFlags(condition, flags);
        if (flags.isEmpty()) {
            return Optional.empty();
        }
        flags.forEach(index -> used.computeIfAbsent(index, same -> machine.local(Type.BOOL)));
        List<Integer> events = List.copyOf(flags);
        effects.add(block(each(events, index -> set(usedOf(index), TRUE)), machine.markRead(condition), store));
        return Optional.of(new Tie(
                set(chosen(), number(effects.size() - 1)),
                anyOf(events.stream()
                        .map(index -> and(flag(index), not(usedOf(index))))
                        .collect(toList()))));
    }

    Op startTick() {
        return each(List.copyOf(used.values()), local -> set(local, FALSE));
    }

    Op chooseNone() {
        return isEmpty() ? NOTHING : set(chosen(), number(-1));
    }

    /** Uses up the events of the chosen transition. */
    Op applyChosen() {
        return isEmpty()
                ? NOTHING
                : ifThen(atLeast(chosen(), number(0)), switchOn(chosen(), effects, effect -> effect));
    }

    private Op chosen() {
        if (chosen == null) {
            chosen = machine.local(Type.NUMBER);
        }
        return chosen;
    }

    private Op usedOf(int index) {
        return requireNonNull(used.get(index));
    }

    /** An expression reads no flag but those of events. */
    private static void collectFlags(Op op, Set<Integer> flags) {
        if (op.kind() == OpKind.FLAG) {
            flags.add(op.index());
        }
        op.arguments().forEach(operand -> collectFlags(operand, flags));
    }
}
