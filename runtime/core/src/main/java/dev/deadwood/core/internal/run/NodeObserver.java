package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one agent's nodes. It must not change the agent, except by forcing a result. */
public interface NodeObserver {
    /** A node is about to be ticked. A status other than null, which must not be RUNNING, is its result in place of its own. */
    default @Nullable Status visiting(CompiledNode node, RunState run) {
        return null;
    }

    /** The node's guards have been tested. If they said no, it is about to be halted and to fail. */
    default void guarded(CompiledNode node, RunState run, boolean entering, boolean admitted) {}

    /** Whether it wants {@link #noted} to be called. Nodes work out their reasons only for one that does. */
    default boolean readsNotes() {
        return false;
    }

    /** A node, or its parent, says why it does what it is doing. */
    default void noted(CompiledNode node, Message why) {}

    /** Follows each {@link #visiting}. */
    default void returned(CompiledNode node, RunState run, boolean entering, Status status) {}

    default void halted(CompiledNode node, RunState run) {}

    /** One that tells each of these in turn; null if there are none. The first forced result holds. */
    static @Nullable NodeObserver all(List<NodeObserver> watchers) {
        if (watchers.size() < 2) {
            return watchers.isEmpty() ? null : watchers.get(0);
        }
        NodeObserver[] each = watchers.toArray(new NodeObserver[0]);
        boolean readsNotes = watchers.stream().anyMatch(NodeObserver::readsNotes);
        return new NodeObserver() {
            @Override
            public @Nullable Status visiting(CompiledNode node, RunState run) {
                Status forced = null;
                for (NodeObserver watcher : each) {
                    Status own = watcher.visiting(node, run);
                    forced = forced == null ? own : forced;
                }
                return forced;
            }

            @Override
            public void guarded(CompiledNode node, RunState run, boolean entering, boolean admitted) {
                for (NodeObserver watcher : each) {
                    watcher.guarded(node, run, entering, admitted);
                }
            }

            @Override
            public boolean readsNotes() {
                return readsNotes;
            }

            @Override
            public void noted(CompiledNode node, Message why) {
                for (NodeObserver watcher : each) {
                    watcher.noted(node, why);
                }
            }

            @Override
            public void returned(CompiledNode node, RunState run, boolean entering, Status status) {
                for (NodeObserver watcher : each) {
                    watcher.returned(node, run, entering, status);
                }
            }

            @Override
            public void halted(CompiledNode node, RunState run) {
                for (NodeObserver watcher : each) {
                    watcher.halted(node, run);
                }
            }
        };
    }
}
