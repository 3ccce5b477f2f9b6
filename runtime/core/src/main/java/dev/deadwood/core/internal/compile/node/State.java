package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.run.CompiledDecorator;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import org.jspecify.annotations.Nullable;

/**
 * {@code state}. It counts as running for as long as it is its machine's current state, whatever its body returns, so
 * the machine drives it directly. Leaving a state is halting it.
 */
final class State extends CompiledDecorator {
    static final NodeType TYPE = NodeType.named("state", NodeKind.DECORATOR, NodeCategories.STATES)
            .title("State")
            .onlyUnder("stateMachine")
            .extras("onEnter", "onExit", "transitions")
            .help(
                    "One state of a machine. Its child is its body, which starts again on the next tick if it ends and no transition is taken.")
            .argument(Field.optional("final", Shape.FLAG, "When the body ends, the machine ends with its status.")
                    .preset(false))
            .build(State::new);

    final boolean isFinal;
    /** Its label or, with none, its id. */
    final String title;

    final Transitions transitions;
    private final @Nullable CompiledNode onEnter;
    private final @Nullable CompiledNode onExit;

    private State(CompilerSite site) {
        super(site);
        isFinal = (Boolean) site.constant("final");
        title = debugInfo().label().isBlank() ? info().id() : debugInfo().label();
        transitions = new Transitions(site);
        onEnter = site.hook("onEnter").orElse(null);
        onExit = site.hook("onExit").orElse(null);
        if (isFinal && !site.at().at("transitions").items().isEmpty()) {
            site.at()
                    .at("transitions")
                    .error(say("A final state cannot have transitions."), say("Remove them, or turn `final` off."));
        }
    }

    void enter(RunState run) {
        NodeObserver watcher = run.watcher();
        markRunning(run);
        if (watcher != null) {
            watcher.visiting(this, run);
            watcher.guarded(this, run, true, true);
        }
        if (onEnter != null) {
            run.tickInstant(onEnter);
        }
        if (watcher != null) {
            watcher.returned(this, run, true, Status.RUNNING);
        }
    }

    /** {@code stays} says why no transition was taken, if anybody wants to know. */
    Status tickBody(RunState run, @Nullable Message stays) {
        NodeObserver watcher = run.watcher();
        Status forced = watcher == null ? null : watcher.visiting(this, run);
        if (forced != null) {
            child.halt(run);
        }
        Status body = forced != null ? forced : update(run, !child.isRunning(run));
        if (stays != null) {
            run.note(this, stays);
        }
        if (watcher != null) {
            watcher.returned(this, run, false, isFinal ? body : Status.RUNNING);
        }
        return body;
    }

    /** The state's guards protect its body. */
    @Override
    protected Status update(RunState run, boolean entering) {
        if (admits(run, entering)) {
            return child.tick(run);
        }
        NodeObserver watcher = run.watcher();
        if (watcher != null) {
            watcher.guarded(this, run, entering, false);
        }
        child.halt(run);
        return Status.FAILURE;
    }

    @Override
    protected void halted(RunState run) {
        if (onExit != null) {
            run.tickInstant(onExit);
        }
    }
}
