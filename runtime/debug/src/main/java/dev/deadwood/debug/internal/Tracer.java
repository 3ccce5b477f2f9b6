package dev.deadwood.debug.internal;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what an agent's nodes do into {@link NodeEvent}s. It reads the values that explain them while those still hold. */
public final class Tracer implements NodeObserver {
    private final BiConsumer<NodeEvent, RunState> listener;
    private final Function<CompiledNode, @Nullable Status> forced;
    private @Nullable RunState run;
    private @Nullable CompiledNode lastAdmitted;

    /** {@code forced} gives the result that a node must have, or null. */
    public Tracer(BiConsumer<NodeEvent, RunState> listener, Function<CompiledNode, @Nullable Status> forced) {
        this.listener = listener;
        this.forced = forced;
    }

    @Override
    public boolean readsNotes() {
        return true;
    }

    @Override
    public @Nullable Status visiting(CompiledNode node, RunState current) {
        run = current;
        lastAdmitted = null;
        listener.accept(NodeEvent.of(NodeEvent.Kind.VISIT, node), current);
        Status result = forced.apply(node);
        if (result != null) {
            listener.accept(NodeEvent.of(NodeEvent.Kind.FORCE, node), current);
        }
        return result;
    }

    @Override
    public void guarded(CompiledNode node, RunState current, boolean entering, boolean admitted) {
        if (admitted) {
            lastAdmitted = node;
            listener.accept(
                    new NodeEvent(NodeEvent.Kind.ADMIT, node, entering, null, null, arguments(node, current)), current);
        } else {
            Message why = (entering ? whyNot(node, "when", current) : Optional.<Message>empty())
                    .or(() -> whyNot(node, "while", current))
                    .orElse(say("its guard was false"));
            listener.accept(new NodeEvent(NodeEvent.Kind.REFUSE, node, entering, null, why, Map.of()), current);
        }
    }

    /** One that comes before any visit is of a task that only coasts, or of a halt from outside. It belongs to no tick of the tree. */
    @Override
    public void noted(CompiledNode node, Message why) {
        if (run != null) {
            listener.accept(new NodeEvent(NodeEvent.Kind.NOTE, node, false, null, why, Map.of()), run);
        }
    }

    @Override
    public void returned(CompiledNode node, RunState current, boolean entering, Status status) {
        if (status != Status.SUCCESS && node == lastAdmitted) {
            whyNot(node, NodeData.UNMET, current)
                    .ifPresent(why -> listener.accept(
                            new NodeEvent(NodeEvent.Kind.UNMET, node, false, null, why, Map.of()), current));
        }
        listener.accept(new NodeEvent(NodeEvent.Kind.RETURN, node, entering, status, null, Map.of()), current);
    }

    @Override
    public void halted(CompiledNode node, RunState current) {
        listener.accept(NodeEvent.of(NodeEvent.Kind.HALT, node), current);
    }

    private static Map<String, ShownValue> arguments(CompiledNode node, RunState run) {
        if (!node.data().children().isEmpty()
                || node.debugInfo().shownArguments().isEmpty()) {
            return Map.of();
        }
        Map<String, ShownValue> values = new LinkedHashMap<>();
        node.debugInfo().shownArguments().forEach((name, value) -> values.put(name, value.shown(run)));
        return values;
    }

    private static Optional<Message> whyNot(CompiledNode node, String field, RunState run) {
        try {
            return node.debugInfo().whyNot(field, run);
        } catch (RuntimeException faultOfTheNode) {
            // The node has reported this itself.
            return Optional.empty();
        }
    }
}
