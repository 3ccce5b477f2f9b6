package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code stateMachine} node, which runs one {@link State} at a time and follows {@link Transitions}. */
final class StateMachine extends CompiledNode {
    static final NodeType TYPE = NodeType.named("stateMachine", NodeKind.COMPOSITE, NodeCategories.STATES)
            .title("State machine")
            .onlyHolds("state")
            .extras("transitions")
            .takesTime(true)
            .help(
                    "Runs one state at a time, starting with the first, and follows transitions. Runs until a final state's body ends.")
            .build(StateMachine::new);

    private final State[] states;
    private final Transitions fromAnyState;
    private final StateClock clock;

    private StateMachine(CompilerSite site) {
        super(site);
        states = site.children(State.class).toArray(State[]::new);
        fromAnyState = new Transitions(site);
        Map<String, Integer> indexes = new LinkedHashMap<>();
        int enabled = 0;
        for (TreeNode state : new TreeNode(site.at().object()).children()) {
            indexes.putIfAbsent(state.id(), state.isDisabled() ? Transitions.NONE : enabled++);
        }
        fromAnyState.link(indexes);
        Stream.of(states).forEach(state -> state.transitions.link(indexes));
        clock = new StateClock(site.word("entered"), site.word("enteredTick"));
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int current = runningChild(run);
        if (current < 0) {
            run.haltPreempted();
            current = enter(run, 0);
        }
        int target = match(run, current, null);
        Message stays = null;
        if (target != Transitions.NONE) {
            current = leave(run, current, target);
        } else if (run.isWatched()) {
            stays = states[current].transitions.whyNoneMatches(run, states[current], states, clock);
        }
        Status body = states[current].tickBody(run, stays);
        if (body == Status.RUNNING || states[current].isFinal) {
            return body;
        }
        target = match(run, current, body);
        if (target != Transitions.NONE) {
            leave(run, current, target);
        }
        return Status.RUNNING;
    }

    /** The state that the first matching transition leads to, or {@link Transitions#NONE}. */
    private int match(RunState run, int current, @Nullable Status ended) {
        State state = states[current];
        if (state.isFinal) {
            return Transitions.NONE;
        }
        int target = fromAnyState.firstMatch(run, ended, clock);
        if (target == current) {
            target = fromAnyState.firstMatchToFinal(run, ended, clock, states);
        }
        boolean fromAny = target != Transitions.NONE;
        int own = fromAny ? Transitions.NONE : state.transitions.firstMatch(run, ended, clock);
        if (run.isWatched()) {
            fromAnyState.noteOutcomes(run, this, ended, clock, target, false);
            state.transitions.noteOutcomes(run, state, ended, clock, own, fromAny);
        }
        return fromAny ? target : own;
    }

    private int leave(RunState run, int current, int target) {
        if (run.isWatched()) {
            run.note(states[current], say("Left for {0}", states[target].title));
        }
        states[current].halt(run);
        return enter(run, target);
    }

    private int enter(RunState run, int target) {
        clock.start(run);
        run.host().stateEntered(run.self(), states[target].info(), states[target].title);
        states[target].enter(run);
        return target;
    }
}
