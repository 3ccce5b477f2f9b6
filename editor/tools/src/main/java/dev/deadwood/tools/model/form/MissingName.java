package dev.deadwood.tools.model.form;

import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.format.problem.UnknownName;
import java.util.Optional;

/**
 * A name in an expression that nothing has, and that could be made.
 *
 * @param isProperty whether it stands after a dot, where a key could not
 */
public record MissingName(String name, boolean isProperty) {
    public static Optional<MissingName> of(ExpressionException mistake, String source) {
        Token token = mistake.token();
        boolean isUnknown = UnknownName.in(mistake.problem())
                .anyMatch(unknown -> unknown.name().equals(token.text()));
        if (token.kind() != Token.Kind.NAME
                || token.end() > source.length()
                || !isUnknown
                || source.substring(token.end()).stripLeading().startsWith("(")) {
            return Optional.empty();
        }
        return Optional.of(new MissingName(
                token.text(), source.substring(0, token.start()).stripTrailing().endsWith(".")));
    }
}
