package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.stream.Stream;

/** Makes the op that says why a condition is false. */
public final class ConditionReasons {
    /** What such an op gives while its condition holds. */
    private static final Op NO_REASON = Statements.message(Message.say(""));

    private ConditionReasons() {}

    /** It gives the part that makes the condition false, with the values that this was given. If there is none, the message is empty. */
    public static Op of(ConditionPart condition) {
        return of(condition, NO_REASON);
    }

    private static Op of(ConditionPart part, Op ifItHolds) {
        if (part.operator().equals("&&")) {
            return of(part.operands().get(0), of(part.operands().get(1), ifItHolds));
        }
        List<Message> named = values(part).collect(toList());
        // A single value needs no name: it is the only thing in the condition that is not written out.
        List<?> values = named.size() == 1 ? named.get(0).values().subList(1, 2) : named;
        Message why = values.isEmpty()
                ? say("`{0}` was false", part.text())
                : say("`{0}` was false ({1})", part.text(), Messages.listed(values));
        return Ops.choose(part.op(), ifItHolds, Statements.message(why));
    }

    /** What is compared or passed in, apart from what is written out. A yes or no is told by what it is made of. */
    private static Stream<Message> values(ConditionPart part) {
        return part.operands().stream().flatMap(operand -> {
            Op value = operand.op();
            if (value.constant() != null || value.kind() == OpKind.SELF) {
                return Stream.empty();
            }
            if (value.type() == Type.BOOL
                    && !part.operator().equals("==")
                    && !part.operator().equals("!=")) {
                return values(operand);
            }
            Op shown = Statements.shown(value);
            boolean isText = value.type() == Type.TEXT || value.type() instanceof Type.Choice;
            return Stream.of(say("{0} = {1}", operand.text(), isText ? say("'{0}'", shown) : shown));
        });
    }
}
