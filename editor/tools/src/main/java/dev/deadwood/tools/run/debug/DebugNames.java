package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Puts names in place of the creatures and nodes that the debugger's messages and values hold. */
public final class DebugNames {
    private final DebugFrame frame;
    private final UnaryOperator<String> translator;

    /** {@code translator} translates Deadwood's own texts. */
    public DebugNames(DebugFrame frame, UnaryOperator<String> translator) {
        this.frame = frame;
        this.translator = translator;
    }

    /** The name of a creature, also of one that is not in the world at this tick. */
    public String creature(int id) {
        return frame.agents()
                .find(id)
                .map(AgentSummary::name)
                .or(() -> frame.timeline().names().apply(id))
                .orElseGet(() -> say("a creature that is gone").render(translator));
    }

    /** How the value of a key or a variable reads. */
    public String value(Object value) {
        if (value instanceof Entity entity && entity.id() != Entity.NONE_ID) {
            return creature(Body.idOf(entity.id()));
        }
        if (value instanceof List<?> items) {
            return items.stream().map(this::value).collect(Collectors.joining(", ", "[", "]"));
        }
        return Values.text(value);
    }

    /** The message with its creatures and nodes named. */
    public Message fill(Message message) {
        return new Message(
                message.template(), message.values().stream().map(this::named).toList());
    }

    private Object named(Object value) {
        if (value instanceof Message inner) {
            return fill(inner);
        }
        if (value instanceof ShownValue shown) {
            return value(shown.value());
        }
        if (value instanceof Activity activity) {
            return activity.text(translator);
        }
        if (value instanceof CompiledNode node) {
            return named(NodeName.ofBranch(node));
        }
        if (value instanceof NodeName name) {
            // A title is a sentence of its own, so it needs quotes inside another.
            return name.isLabel() ? name.text(translator) : say("`{0}`", name.text(translator));
        }
        return value;
    }
}
