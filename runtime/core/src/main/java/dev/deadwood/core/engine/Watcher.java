package dev.deadwood.core.engine;

import dev.deadwood.core.problem.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one agent's nodes. It must not change the agent, except by forcing a result. */
public interface Watcher {
    /** A node is about to be ticked. A status other than null, which must not be RUNNING, is its result in place of its own. */
    default @Nullable Status visiting(Node node, Run run) {
        return null;
    }

    /** The node's guards have been tested. If they said no, it is about to be halted and to fail. */
    default void guarded(Node node, Run run, boolean entering, boolean admitted) {}

    /** A node, or its parent, says why it does what it is doing. */
    default void noted(Node node, Message why) {}

    /** Follows each {@link #visiting}. */
    default void returned(Node node, Run run, boolean entering, Status status) {}

    default void halted(Node node, Run run) {}

    /** One that tells each of these in turn; null if there are none. The first forced result holds. */
    static @Nullable Watcher all(List<Watcher> each) {
        return each.size() < 2
                ? each.stream().findFirst().orElse(null)
                : new Watcher() {
                    @Override
                    public @Nullable Status visiting(Node node, Run run) {
                        Status forced = null;
                        for (Watcher watcher : each) {
                            Status own = watcher.visiting(node, run);
                            forced = forced == null ? own : forced;
                        }
                        return forced;
                    }

                    @Override
                    public void guarded(Node node, Run run, boolean entering, boolean admitted) {
                        each.forEach(watcher -> watcher.guarded(node, run, entering, admitted));
                    }

                    @Override
                    public void noted(Node node, Message why) {
                        each.forEach(watcher -> watcher.noted(node, why));
                    }

                    @Override
                    public void returned(Node node, Run run, boolean entering, Status status) {
                        each.forEach(watcher -> watcher.returned(node, run, entering, status));
                    }

                    @Override
                    public void halted(Node node, Run run) {
                        each.forEach(watcher -> watcher.halted(node, run));
                    }
                };
    }
}
