package dev.deadwood.tools.exchange.btcpp;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells one tree's values as ports, and its expressions as scripts, where BehaviorTree.CPP has a way. */
final class Scripts {
    private static final Set<String> OPERATORS =
            Set.of("&&", "||", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "!", "?", ":", "(", ")");
    private static final Pattern SCRIPT_NAME = Pattern.compile("@?[A-Za-z_]\\w*");

    private final Tree tree;
    private final Library library;
    private final Set<String> variables;

    /** {@code variables} are the creatures', which all their trees share. */
    Scripts(Tree tree, Library library, Set<String> variables) {
        this.variables = variables;
        this.tree = tree;
        this.library = library;
    }

    /** What the other tool calls one of the tree's keys. A variable is an entry of its root blackboard. */
    Optional<String> key(String name) {
        return tree.key(name)
                .map(key -> ImportedAttributes.of(key.json()).getOrDefault(ImportedAttributes.NAME, name))
                .or(() -> Optional.of(name)
                        .filter(variables::contains)
                        .map(shared -> ImportedAttributes.GLOBAL + shared));
    }

    /** A value, or an expression that is one key or one constant. {@code millis} asks for seconds as milliseconds. */
    Optional<String> port(Json value, boolean millis) {
        String source = Literals.expression(value).orElse(null);
        if (source == null) {
            return Optional.of(
                    millis && value instanceof Json.Num seconds
                            ? new Json.Num(seconds.value().movePointRight(3).setScale(0, RoundingMode.HALF_UP))
                                    .toString()
                            : plain(value));
        }
        List<Token> tokens = Lexer.tokens(millis ? source.replaceFirst("/\\s*1000\\s*$", "") : source);
        Token only = tokens.get(0);
        if (tokens.size() != 2) {
            return Optional.empty();
        }
        if (only.kind() == Token.Kind.NAME && key(only.text()).isPresent()) {
            boolean inRightUnit = !millis || source.contains("/");
            return inRightUnit ? key(only.text()).map(key -> "{" + key + "}") : Optional.empty();
        }
        if (only.kind() == Token.Kind.TEXT) {
            return Optional.of(only.text());
        }
        return source.contains("/") ? Optional.empty() : constant(only).flatMap(known -> port(known, millis));
    }

    /** A point or a list has its parts between semicolons, as the library's own examples do. */
    static String plain(Json value) {
        if (value instanceof Json.Arr array) {
            return array.items().stream().map(Scripts::plain).collect(Collectors.joining(";"));
        }
        return value instanceof Json.Str text ? text.value() : value.toString();
    }

    /** An expression of plain keys, constants and operators. */
    Optional<String> script(String source) {
        StringJoiner script = new StringJoiner(" ");
        for (Token token : Lexer.tokens(source.replaceFirst("^=", ""))) {
            Optional<String> word = switch (token.kind()) {
                case SYMBOL -> Optional.of(token.text()).filter(OPERATORS::contains);
                case TEXT -> literal(Json.of(token.text()));
                case NAME ->
                    tree.key(token.text()).isPresent()
                            ? variable(token.text())
                            : constant(token).flatMap(Scripts::literal);
                case NUMBER -> constant(token).flatMap(Scripts::literal);
                default -> Optional.of("");
            };
            if (word.isEmpty()) {
                return word;
            }
            script.add(word.get());
        }
        return Optional.of(script.toString().strip());
    }

    /** An argument's value, be it plain or an expression. */
    Optional<String> script(Json value) {
        return Literals.expression(value).map(this::script).orElseGet(() -> literal(value));
    }

    Optional<String> variable(String name) {
        return tree.key(name)
                .flatMap(library::typeOf)
                .filter(type ->
                        type == Type.BOOL || type == Type.NUMBER || type == Type.TEXT || type instanceof Type.Choice)
                .flatMap(any -> key(name))
                .filter(SCRIPT_NAME.asMatchPredicate());
    }

    private static Optional<String> literal(Json value) {
        if (value instanceof Json.Str text) {
            return Optional.of("'" + text.value() + "'").filter(quoted -> quoted.matches("'[^'\\\\\\p{Cc}]*'"));
        }
        return value instanceof Json.Arr ? Optional.empty() : Optional.of(value.toString());
    }

    private Optional<Json> constant(Token token) {
        return Optional.ofNullable(
                        library.vocabulary().projectNames().constants().get(token.text()))
                .map(known -> Values.toJson(requireNonNull(known.constant())))
                .or(() -> PortValues.read(token.text(), token.kind() == Token.Kind.NUMBER ? Type.NUMBER : Type.BOOL));
    }
}
