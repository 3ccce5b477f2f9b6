package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.problem.Message;
import org.jspecify.annotations.Nullable;

/** Passes on to a game's {@link Watcher} what the interpreter tells its observers. */
record WatcherAdapter(Watcher watcher) implements NodeObserver {
    @Override
    public @Nullable Status visiting(CompiledNode node, RunState run) {
        return watcher.visiting(node.info(), run);
    }

    @Override
    public void guarded(CompiledNode node, RunState run, boolean entering, boolean admitted) {
        watcher.guarded(node.info(), run, entering, admitted);
    }

    @Override
    public boolean readsNotes() {
        return true;
    }

    @Override
    public void noted(CompiledNode node, Message why) {
        watcher.noted(node.info(), why);
    }

    @Override
    public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
        watcher.returned(node.info(), run, entering, status);
    }

    @Override
    public void halted(CompiledNode node, RunState run) {
        watcher.halted(node.info(), run);
    }
}
