package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.NOW;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.add;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.asOf;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.micros;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.NOTHING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.message;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.whyNot;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The transitions out of one state, or out of any state of a machine. */
final class Transitions {
    private final List<Transition> all = new ArrayList<>();
    private final Op owner;
    private final Machine machine;

    /**
     * What the transitions of one machine share.
     *
     * @param states by id; a disabled one is empty
     * @param entered when it entered the current state. The tick is kept too, so that a random {@code after} is rolled once
     * @param target the index of the state that a matching transition leads to, or -1
     * @param body the status of the current state's body
     * @param isOutranked for notes: whether a transition from any state has matched
     * @param matched for notes: whether an earlier transition has matched
     */
    record Machine(
            Map<String, Optional<State>> states,
            TransitionEvents events,
            Op entered,
            Op enteredTick,
            Op target,
            Op body,
            Op isOutranked,
            Op matched,
            Op taken) {
        static Machine of(NodeBuilder node, List<State> states) {
            Map<String, Optional<State>> byId = new LinkedHashMap<>();
            states.forEach(state -> byId.putIfAbsent(state.builder.at().at("id").text(), Optional.of(state)));
            new TreeNode(node.at().object())
                    .children().stream()
                            .filter(TreeNode::isDisabled)
                            .forEach(disabled -> byId.putIfAbsent(disabled.id(), Optional.empty()));
            return new Machine(
                    byId,
                    new TransitionEvents(node),
                    node.word("entered"),
                    node.word("enteredTick"),
                    node.local(Type.NUMBER),
                    node.statusLocal(),
                    node.local(Type.BOOL),
                    node.local(Type.BOOL),
                    node.local(Type.BOOL));
        }
    }

    /**
     * One way out.
     *
     * @param index where it is written among those of its node
     * @param arrived whether its event has arrived; true if it names none
     * @param tie null if it depends on no event
     * @param due the time that it waits for, if any
     * @param on how the body must have ended, or null for one that is checked before the body is ticked
     */
    private record Transition(
            int index,
            State to,
            String event,
            Op arrived,
            Op when,
            @Nullable Op due,
            @Nullable Op on,
            TransitionEvents.@Nullable Tie tie) {
        Op holds() {
            return and(arrived, due == null ? when : and(atLeast(NOW, due), when));
        }
    }

    /** Reads the transitions that are written on {@code node}, which the machine names {@code owner}. */
    Transitions(NodeBuilder node, Op owner, Machine machine) {
        this.owner = owner;
        this.machine = machine;
        for (Cursor at : node.at().at("transitions").items()) {
            int index = Integer.parseInt(at.key());
            Op when = node.compile(at.at("when"), Shape.Text.CONDITION, pathOf(index) + "/when")
                    .orElse(TRUE);
            Op due = node.compile(at.at("after"), TreeSchema.AFTER.shape(), pathOf(index) + "/after")
                    .map(seconds -> add(machine.entered(), micros(asOf(machine.enteredTick(), seconds))))
                    .orElse(null);
            Op on = Map.of("success", SUCCESS, "failure", FAILURE)
                    .get(at.at("on").text());
            String event = node.compile(at.at("event"), Shape.Text.EVENT_NAME, "")
                    .map(name -> String.valueOf(name.constant()))
                    .orElse("");
            Inbox inbox = event.isEmpty() ? null : node.inbox(event);
            Op arrived = inbox == null ? TRUE : Ops.flag(inbox.arrived());
            Op store = store(node, at, inbox);
            targetOf(at.at("to"))
                    .ifPresent(state -> all.add(new Transition(
                            index,
                            state,
                            event,
                            arrived,
                            when,
                            due,
                            on,
                            machine.events().tie(and(arrived, when), store).orElse(null))));
        }
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** Sets the machine's target, unless it has one, by the first match among those that lead to a wanted state. */
    Op findMatch(boolean afterBody, Predicate<State> wanted) {
        Op hasNoTarget = less(machine.target(), number(0));
        return each(
                all.stream()
                        .filter(way -> (way.on() != null) == afterBody && wanted.test(way.to()))
                        .collect(toList()),
                way -> ifThen(and(hasNoTarget, and(isAwaitedEnd(way), way.holds())), take(way)));
    }

    /** As {@link #findMatch}, in a state that has just been entered: only an event that is still unused can move the machine on. */
    Op findEventMatch(Op current, boolean isFromAnyState) {
        List<Op> tests = new ArrayList<>();
        for (Transition way : all) {
            if (way.on() == null && way.tie() != null) {
                Op leadsAway = isFromAnyState ? not(equal(current, number(way.to().index))) : TRUE;
                Op matches = and(
                        and(less(machine.target(), number(0)), leadsAway),
                        and(way.tie().isFresh(), way.holds()));
                tests.add(ifThen(matches, take(way), ifNoting(noteOutcome(way, TransitionOutcome.TAKEN))));
            }
        }
        return block(tests);
    }

    private Op take(Transition way) {
        return block(
                set(machine.target(), number(way.to().index)),
                way.tie() == null ? NOTHING : way.tie().choose());
    }

    private static Op store(NodeBuilder node, Cursor transition, @Nullable Inbox inbox) {
        Cursor into = transition.at("into");
        Slot value = inbox == null ? null : inbox.value();
        if (into.isPresent()
                && value == null
                && (inbox != null || !transition.at("event").isPresent())) {
            into.error(
                    say("This transition has no event that carries a value."),
                    say("Name one in `event`, or remove `into`."));
        }
        if (!into.isPresent() || value == null) {
            return NOTHING;
        }
        return node.writable(into, value.type())
                .map(key -> set(Ops.read(key), Ops.read(value)))
                .orElse(NOTHING);
    }

    /** Puts in a local what each transition waits for, once {@link #findMatch} has found none. */
    Op keepWhyNoneMatches(Op local) {
        if (all.isEmpty()) {
            return NOTHING;
        }
        return set(
                local,
                message(Messages.withPoints(
                        say("It stays in this state, because no transition matches"),
                        all,
                        way -> say("To {0}: {1}", way.to().title, way.on() == null ? unmet(way) : awaitedEnd(way)))));
    }

    /**
     * Tells a debugger what became of each transition. It tests only conditions that the run has tested.
     *
     * @param isOutranked whether a transition from any state was taken, so that none of these was tested
     */
    Op noteOutcomes(boolean afterBody, Op isOutranked) {
        if (all.isEmpty()) {
            return NOTHING;
        }
        return block(set(machine.matched(), isOutranked), set(machine.taken(), isOutranked), each(all, way -> {
            if (way.on() == null) {
                return afterBody ? NOTHING : noteTested(way);
            }
            return afterBody
                    ? ifThen(isAwaitedEnd(way), noteTested(way))
                    : noteOutcome(way, say("Not taken: {0}", awaitedEnd(way)));
        }));
    }

    private Op noteTested(Transition way) {
        Op isTaken = and(not(machine.taken()), and(equal(machine.target(), number(way.to().index)), way.holds()));
        Op notTaken = ifElse(
                machine.matched(),
                noteOutcome(way, say("Not taken: another transition matched first")),
                ifElse(
                        way.holds(),
                        block(
                                noteOutcome(way, say("Not taken: the machine is in that state already")),
                                set(machine.matched(), TRUE)),
                        noteOutcome(way, say("Not taken: {0}", unmet(way)))));
        return ifElse(
                isTaken,
                block(
                        noteOutcome(way, TransitionOutcome.TAKEN),
                        set(machine.taken(), TRUE),
                        set(machine.matched(), TRUE)),
                notTaken);
    }

    private Op noteOutcome(Transition way, Message why) {
        return note(owner, TransitionOutcome.noteOf(way.index(), why));
    }

    private Op isAwaitedEnd(Transition way) {
        return way.on() == null ? TRUE : equal(machine.body(), way.on());
    }

    private static Message awaitedEnd(Transition way) {
        Message end = way.on() == SUCCESS ? say("waits for the body to succeed") : say("waits for the body to fail");
        // They are tested only once the body has ended, so testing them here could fault where the run does not.
        return way.holds() == TRUE ? end : say("{0}, at a moment when its other conditions hold", end);
    }

    private Op unmet(Transition way) {
        Op condition = whyNot(owner, pathOf(way.index()) + "/when", message(say("its condition was false")));
        Op due = way.due();
        Op rest = due == null
                ? condition
                : choose(less(NOW, due), message(say("{0} s left", TimerOps.secondsUntil(due))), condition);
        return way.event().isEmpty()
                ? rest
                : choose(way.arrived(), rest, message(say("the event `{0}` has not arrived", way.event())));
    }

    private Optional<State> targetOf(Cursor to) {
        if (!machine.states().containsKey(to.text())) {
            if (to.value() instanceof Json.Str) {
                to.error(
                        say("This transition leads to `{0}`, which is not a state of this machine.", to.text()),
                        Hints.choose(to.text(), machine.states().keySet(), say("Use the id of one of its states.")));
            }
            return Optional.empty();
        }
        Optional<State> state = requireNonNull(machine.states().get(to.text()));
        if (state.isEmpty()) {
            to.warning(
                    say("The state `{0}` is disabled, so this transition is never taken.", to.text()),
                    say("Enable the state, or remove the transition."));
        }
        return state;
    }

    private static String pathOf(int index) {
        return "transitions/" + index;
    }
}
