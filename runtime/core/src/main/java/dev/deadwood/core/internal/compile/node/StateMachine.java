package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.NOW;
import static dev.deadwood.core.internal.program.Ops.TICK_NUMBER;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.anyOf;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.constant;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.item;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Statements.HALT_PREEMPTED;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.switchOn;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Outcomes;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The {@code stateMachine} node, which runs one {@link State} at a time and follows {@link Transitions}. */
public final class StateMachine {
    public static final NodeType TYPE = NodeType.named("stateMachine", NodeKind.COMPOSITE, NodeCategories.STATES)
            .title("State machine")
            .icon("state-machine")
            .onlyHolds("state")
            .extras("transitions")
            .takesTime(true)
            .help(
                    "Runs one state at a time, starting with the first, and follows transitions. Runs until a final state's body ends.")
            .argument(Field.optional(
                            "remember",
                            Shape.FLAG,
                            "After a halt, it starts in the state that it was in, and not in the first.")
                    .preset(false))
            .flow(ChildFlow.PICKS_ONE)
            .outcomes(StateMachine::outcomes)
            .loweredBy(node -> new StateMachine(node).lower());

    private final List<State> states;
    private final Transitions fromAnyState;
    private final Map<State, Transitions> fromState = new HashMap<>();
    private final Transitions.Machine machine;
    private final Op current;
    private final Op isInFinalState;

    /** Why the current state was not left, for a debugger. */
    private final Op stays;

    private final Op ignored;

    /** For each state, the flag that says that it was the last; empty if the machine does not remember. */
    private final Map<State, Op> wasLast = new LinkedHashMap<>();

    private StateMachine(NodeBuilder node) {
        states = State.childrenOf(node);
        machine = Transitions.Machine.of(node, states);
        fromAnyState = new Transitions(node, THIS, machine);
        states.forEach(state -> fromState.put(state, new Transitions(state.builder, state.node, machine)));
        if (node.constant("remember").equals(true)) {
            states.forEach(state -> wasLast.put(state, node.lastingFlagOf(state.builder, "last")));
        }
        current = node.local(Type.NUMBER);
        stays = node.local(Type.ANY);
        ignored = node.statusLocal();
        isInFinalState = anyOf(states.stream()
                .filter(state -> state.isFinal)
                .map(state -> equal(current, number(state.index)))
                .collect(toList()));
    }

    private static Outcomes outcomes(TreeNode machine, List<Outcomes> states) {
        boolean mayEnd =
                machine.children().stream().anyMatch(state -> state.args().get("final") != null);
        return mayEnd ? Outcomes.EITHER : Outcomes.NEVER_ENDS;
    }

    private Op lower() {
        Op target = machine.target();
        Op body = machine.body();
        TransitionEvents events = machine.events();
        Op enterTarget = block(
                set(current, target),
                set(machine.entered(), NOW),
                set(machine.enteredTick(), TICK_NUMBER),
                eachRemembered((state, flag) -> set(flag, equal(current, number(state.index)))),
                switchOn(current, states, state -> state.enter(ignored)));
        Op titles = constant(
                new Type.ListOf(Type.TEXT),
                states.stream().map(state -> state.title).collect(toList()));
        Op leave = block(
                ifNoting(note(child(current), say("Left for {0}", item(titles, target)))),
                halt(child(current)),
                events.applyChosen(),
                enterTarget);
        Op hasTarget = atLeast(target, number(0));
        // Each pass uses up an event, so the loop ends.
        Op leaveAndFollowEvents =
                events.isEmpty() ? leave : block(whileLoop(hasTarget, leave, matchEvents()), set(target, current));
        return block(
                events.startTick(),
                set(current, RUNNING_CHILD),
                ifThen(
                        less(current, number(0)),
                        HALT_PREEMPTED,
                        set(target, number(0)),
                        eachRemembered((state, flag) -> ifThen(flag, set(target, number(state.index)))),
                        enterTarget),
                match(false),
                ifElse(
                        hasTarget,
                        leaveAndFollowEvents,
                        ifNoting(switchOn(
                                current, states, state -> transitionsOf(state).keepWhyNoneMatches(stays)))),
                switchOn(
                        current,
                        states,
                        state -> state.tickBody(
                                body,
                                transitionsOf(state).isEmpty()
                                        ? NOTHING
                                        : ifNoting(ifThen(not(hasTarget), note(state.node, stays))))),
                wasLast.isEmpty()
                        ? NOTHING
                        : ifThen(
                                and(isInFinalState, not(equal(body, RUNNING))),
                                eachRemembered((state, flag) -> set(flag, FALSE))),
                ifThen(or(equal(body, RUNNING), isInFinalState), body),
                match(true),
                ifThen(hasTarget, leaveAndFollowEvents),
                RUNNING);
    }

    /** Finds the state that the first matching transition leads to, before the body's tick or once the body has ended. */
    private Op match(boolean afterBody) {
        Op target = machine.target();
        Op isOutranked = machine.isOutranked();
        return block(
                set(target, number(-1)),
                machine.events().chooseNone(),
                ifThen(
                        not(isInFinalState),
                        fromAnyState.findMatch(afterBody, state -> true),
                        fromAnyState.isEmpty()
                                ? NOTHING
                                : ifThen(
                                        equal(target, current),
                                        set(target, number(-1)),
                                        machine.events().chooseNone(),
                                        fromAnyState.findMatch(afterBody, state -> state.isFinal)),
                        ifNoting(
                                set(isOutranked, atLeast(target, number(0))),
                                fromAnyState.noteOutcomes(afterBody, FALSE)),
                        switchOn(current, states, state -> {
                            Transitions own = transitionsOf(state);
                            return own.isEmpty()
                                    ? NOTHING
                                    : block(
                                            own.findMatch(afterBody, any -> true),
                                            ifNoting(own.noteOutcomes(afterBody, isOutranked)));
                        })));
    }

    /** Finds the state that an event leads on to, from one that has just been entered. */
    private Op matchEvents() {
        return block(
                set(machine.target(), number(-1)),
                machine.events().chooseNone(),
                ifThen(
                        not(isInFinalState),
                        fromAnyState.findEventMatch(current, true),
                        switchOn(current, states, state -> transitionsOf(state).findEventMatch(current, false))));
    }

    private Op eachRemembered(BiFunction<State, Op, Op> statement) {
        return each(List.copyOf(wasLast.keySet()), state -> statement.apply(state, requireNonNull(wasLast.get(state))));
    }

    private Transitions transitionsOf(State state) {
        return requireNonNull(fromState.get(state));
    }
}
