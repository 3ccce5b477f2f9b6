package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.tools.exchange.foreign.ForeignNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An expression or an assignment in BehaviorTree.CPP's scripting language.
 *
 * @param text a literal's value, a name, an operator, or the key that is assigned to
 * @param size how many parts it has, counting itself
 */
record Script(Form form, String text, List<Script> operands, int size) {
    private static final Map<String, String> OPPOSITES =
            Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");

    enum Form {
        NUMBER,
        BOOL,
        TEXT,
        NAME,
        UNARY,
        BINARY,
        CONDITIONAL,
        ASSIGNMENT
    }

    static Script of(Form form, String text, Script... operands) {
        return new Script(
                form,
                text,
                List.of(operands),
                1 + Stream.of(operands).mapToInt(Script::size).sum());
    }

    /** A port holds a key or a text, which is converted to whatever type is needed. */
    static Script of(ForeignNode.Given port) {
        return of(port.isKey() ? Form.NAME : Form.TEXT, port.text());
    }

    static boolean isComparison(String operator) {
        return OPPOSITES.containsKey(operator);
    }

    Script operand(int index) {
        return operands.get(index);
    }

    boolean is(Form wanted, String wantedText) {
        return form == wanted && text.equals(wantedText);
    }

    Script negated() {
        if (is(Form.UNARY, "!")) {
            return operand(0);
        }
        if (form == Form.BINARY && isComparison(text)) {
            return new Script(form, requireNonNull(OPPOSITES.get(text)), operands, size);
        }
        return of(Form.UNARY, "!", this);
    }

    /** It and everything in it. */
    List<Script> parts() {
        List<Script> parts = new ArrayList<>(List.of(this));
        for (int i = 0; i < parts.size(); i++) {
            parts.addAll(parts.get(i).operands);
        }
        return parts;
    }
}
