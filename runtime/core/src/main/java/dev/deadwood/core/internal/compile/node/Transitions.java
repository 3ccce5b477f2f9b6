package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The transitions out of one state, or out of any state of a machine. */
final class Transitions {
    static final int NONE = -1;

    /**
     * One way out.
     *
     * @param index where it is written among those of its node
     * @param on how the body must have ended, or null for one that is checked before the body is ticked
     */
    private record Transition(
            int index,
            int target,
            Evaluator.@Nullable Bool when,
            Evaluator.@Nullable Num after,
            @Nullable Status on) {}

    private final List<Cursor> written;
    private Transition[] all;

    /** Reads the transitions of the node at {@code site}. They lead nowhere until they are {@linkplain #link linked}. */
    Transitions(CompilerSite site) {
        written = site.at().at("transitions").items();
        all = IntStream.range(0, written.size())
                .mapToObj(i -> transition(site, written.get(i), i))
                .toArray(Transition[]::new);
    }

    /** {@code states} has the index of each of the machine's states by its id, and {@link #NONE} for one that is disabled. */
    void link(Map<String, Integer> states) {
        List<Transition> linked = new ArrayList<>();
        for (int i = 0; i < all.length; i++) {
            Cursor to = written.get(i).at("to");
            Integer target = states.get(to.text());
            if (target == null) {
                if (to.value() instanceof Json.Str) {
                    to.error(
                            say("This transition leads to `{0}`, which is not a state of this machine.", to.text()),
                            Hints.choose(to.text(), states.keySet(), say("Use the id of one of its states.")));
                }
            } else if (target == NONE) {
                to.warning(
                        say("The state `{0}` is disabled, so this transition is never taken.", to.text()),
                        say("Enable the state, or remove the transition."));
            } else {
                linked.add(new Transition(all[i].index(), target, all[i].when(), all[i].after(), all[i].on()));
            }
        }
        all = linked.toArray(Transition[]::new);
    }

    private static Transition transition(CompilerSite site, Cursor at, int index) {
        String name = pathOf(index);
        Status on = switch (at.at("on").text()) {
            case "success" -> Status.SUCCESS;
            case "failure" -> Status.FAILURE;
            default -> null;
        };
        return new Transition(
                index,
                NONE,
                site.compile(at.at("when"), Shape.Text.CONDITION, name + "/when")
                        .map(Expression::bool)
                        .orElse(null),
                site.compile(at.at("after"), TreeSchema.AFTER.shape(), name + "/after")
                        .map(Expression::number)
                        .orElse(null),
                on);
    }

    /** The target of the first match among those that wait for {@code ended}, which is null before the body's tick. */
    int firstMatch(RunState run, @Nullable Status ended, StateClock clock) {
        for (Transition transition : all) {
            if (holds(transition, run, ended, clock)) {
                return transition.target();
            }
        }
        return NONE;
    }

    /** As {@link #firstMatch}, among those that lead to a final state. */
    int firstMatchToFinal(RunState run, @Nullable Status ended, StateClock clock, State[] states) {
        for (Transition transition : all) {
            if (states[transition.target()].isFinal && holds(transition, run, ended, clock)) {
                return transition.target();
            }
        }
        return NONE;
    }

    /** What each transition of {@code owner} waits for, once {@link #firstMatch} has found none; null if it has none. */
    @Nullable
    Message whyNoneMatches(RunState run, State owner, State[] states, StateClock clock) {
        if (all.length == 0) {
            return null;
        }
        return Messages.withPoints(
                say("It stays in this state, because no transition matches"),
                List.of(all),
                transition ->
                        say("To {0}: {1}", states[transition.target()].title, awaited(transition, run, owner, clock)));
    }

    /**
     * Tells a debugger what became of each transition of {@code owner}. It tests only conditions that the run has tested.
     *
     * @param taken the state that one of these has led to, or {@link #NONE}
     * @param outranked whether a transition from any state was taken, so that none of these was tested
     */
    void noteOutcomes(
            RunState run, CompiledNode owner, @Nullable Status ended, StateClock clock, int taken, boolean outranked) {
        boolean matched = outranked;
        boolean found = false;
        for (Transition transition : all) {
            if (ended != null && transition.on() != ended) {
                continue;
            }
            boolean isTaken = !found && transition.target() == taken && holds(transition, run, ended, clock);
            Message why;
            if (isTaken) {
                why = say("Taken");
                found = true;
                matched = true;
            } else if (transition.on() != ended) {
                why = say("Not taken: {0}", awaited(transition, run, owner, clock));
            } else if (matched) {
                why = say("Not taken: another transition matched first");
            } else if (holds(transition, run, ended, clock)) {
                why = say("Not taken: the machine is in that state already");
                matched = true;
            } else {
                why = say("Not taken: {0}", unmet(transition, run, owner, clock));
            }
            run.note(
                    owner,
                    say(
                            "Transition {0}: {1}",
                            transition.index() + 1, new TransitionOutcome(transition.index(), isTaken, why)));
        }
    }

    private static String pathOf(int index) {
        return "transitions/" + index;
    }

    private static Message awaited(Transition transition, RunState run, CompiledNode owner, StateClock clock) {
        if (transition.on() != null) {
            Message end = transition.on() == Status.SUCCESS
                    ? say("waits for the body to succeed")
                    : say("waits for the body to fail");
            // They are tested only once the body has ended, so testing them here could fault where the run does not.
            boolean hasConditions = transition.when() != null || transition.after() != null;
            return hasConditions ? say("{0}, at a moment when its other conditions hold", end) : end;
        }
        return unmet(transition, run, owner, clock);
    }

    private static Message unmet(Transition transition, RunState run, CompiledNode owner, StateClock clock) {
        if (transition.after() != null && !clock.hasRun(run, transition.after())) {
            return say("{0} s left", Values.text(clock.secondsLeft(run, transition.after())));
        }
        return owner.debugInfo()
                .whyNot(pathOf(transition.index()) + "/when", run)
                .orElse(say("its condition was false"));
    }

    private static boolean holds(Transition transition, RunState run, @Nullable Status ended, StateClock clock) {
        return transition.on() == ended
                && (transition.after() == null || clock.hasRun(run, transition.after()))
                && (transition.when() == null || transition.when().test(run));
    }
}
