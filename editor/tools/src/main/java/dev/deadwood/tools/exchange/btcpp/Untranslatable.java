package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.exchange.foreign.ForeignNode;

/** Thrown for a script or a node that cannot be said in our terms. */
final class Untranslatable extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    Untranslatable(Message reason) {
        super(reason.toString(), null, false, false);
        this.reason = reason;
    }

    static Untranslatable tooLong() {
        return new Untranslatable(say("The script is too long or nests too deeply."));
    }

    static Untranslatable port(String name) {
        return new Untranslatable(say("The port `{0}` is missing, or its value does not fit.", name));
    }

    /** Every loss of logic is reported here. {@code what} is a node's type or an attribute. */
    void report(ForeignNode node, String what, Problems notes) {
        node.lose(notes, say("`{0}` has no effect here.", what), reason);
    }
}
