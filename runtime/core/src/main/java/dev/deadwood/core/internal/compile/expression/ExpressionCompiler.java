package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.run.EvaluationException;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Type-checks an expression and turns it into ops. */
public final class ExpressionCompiler {
    /** The most operations in one expression, counting those of the subtree arguments that it uses. */
    public static final int MAX_COST = 10_000;

    private final String source;
    private final Scope scope;
    private final int field;
    private final IdentityHashMap<Syntax, Op> parts = new IdentityHashMap<>(4);
    private int draws;

    private ExpressionCompiler(String source, Scope scope, String field) {
        this.source = source;
        this.scope = scope;
        this.field = RandomHash.number(field);
    }

    /**
     * Compiles {@code source} to the expected type, or throws an {@link ExpressionException}.
     *
     * @param field the name of the field that holds it, which keeps its random numbers apart from the node's other fields
     */
    public static Op compile(String source, Type expected, Scope scope, String field) {
        return new ExpressionCompiler(source, scope, field).as(Parser.parse(source), expected);
    }

    /** As {@link #compile}, for a condition, but keeping its parts so that a "no" can be explained. */
    public static ConditionPart compileParts(String source, Scope scope, String field) {
        ExpressionCompiler compiler = new ExpressionCompiler(source, scope, field);
        Syntax syntax = Parser.parse(source);
        compiler.as(syntax, Type.BOOL);
        return compiler.partOf(syntax);
    }

    /** Throws an {@link ExpressionException} if {@code source} is not an expression, whatever its names mean. */
    public static void checkSyntax(String source) {
        Parser.parse(source);
    }

    private ConditionPart partOf(Syntax syntax) {
        return new ConditionPart(
                textOf(syntax),
                syntax.token().kind() == Token.Kind.SYMBOL ? syntax.token().text() : "",
                requireNonNull(parts.get(syntax)),
                syntax.operands().stream().map(this::partOf).collect(toList()));
    }

    private Op as(Syntax syntax, Type expected) {
        return convert(infer(syntax, expected), expected, syntax.token());
    }

    /** Compiles to the syntax's own type. {@code wanted} only settles what none, text literals and lists mean. */
    private Op infer(Syntax syntax, Type wanted) {
        Token token = syntax.token();
        Op part = switch (syntax.form()) {
            case NUMBER -> Ops.constant(Type.NUMBER, Double.parseDouble(token.text()));
            case TEXT -> text(token, wanted);
            case NAME -> name(token, wanted);
            case LIST -> list(syntax, wanted);
            case CALL -> call(syntax);
            case MEMBER -> member(syntax);
            case INDEX -> index(syntax);
            case UNARY -> unary(syntax);
            case BINARY -> binary(syntax);
            case CONDITIONAL -> conditional(syntax, wanted);
        };
        if (ValueChecks.isNaN(part) && !hasNames(syntax)) {
            throw new ExpressionException(
                    token,
                    say("`{0}` is not a number.", textOf(syntax)),
                    say("Look for a division by zero or the root of a negative number."));
        }
        parts.put(syntax, part);
        return part;
    }

    /** With names in it, a NaN that is known on load may still be in a branch that is never taken, as in {@code n == 0 ? 0 : 5 % n}. */
    private static boolean hasNames(Syntax syntax) {
        return syntax.form() == Syntax.Form.NAME || syntax.operands().stream().anyMatch(ExpressionCompiler::hasNames);
    }

    private String textOf(Syntax syntax) {
        return source.substring(syntax.start(), syntax.end());
    }

    private Op convert(Op value, Type expected, Token token) {
        Type actual = value.type();
        boolean anyList = actual instanceof Type.ListOf && expected.equals(new Type.ListOf(Type.ANY));
        if (expected == Type.ANY || expected.equals(actual) || anyList) {
            return value;
        }
        if (expected == Type.TEXT && actual instanceof Type.Choice) {
            return Ops.asText(value);
        }
        FunctionType position = scope.properties().get("position");
        if (expected == Type.POINT && actual == Type.ENTITY && position != null && position.result() == Type.POINT) {
            return property(position, value, token);
        }
        throw new ExpressionException(
                token,
                say("This is {0}, where {1} is needed.", Literals.describe(actual), Literals.describe(expected)),
                expected == Type.BOOL
                        ? say("Compare it with something, as in `count > 0` or `target != none`.")
                        : say("Use a value of that type."));
    }

    private static Op text(Token token, Type wanted) {
        if (!(wanted instanceof Type.Choice choice)) {
            return Ops.constant(Type.TEXT, token.text());
        }
        if (!choice.values().contains(token.text())) {
            throw new ExpressionException(
                    token,
                    say("`{0}` is not a value of {1}.", token.text(), choice),
                    Hints.choose(token.text(), choice.values(), say("Pick one of them.")));
        }
        return Ops.constant(choice, token.text());
    }

    private Op name(Token token, Type wanted) {
        String name = token.text();
        return switch (name) {
            case "true", "false" -> Ops.constant(Type.BOOL, name.equals("true"));
            case "none" -> Ops.blank(wanted instanceof Type.Declared ? wanted : Type.ENTITY);
            case "nowhere" -> Ops.constant(Type.POINT, Point.NOWHERE);
            case "self" -> scope.self();
            default ->
                scope.value(name)
                        .orElseThrow(() -> new ExpressionException(
                                token, say("`{0}` is not a known name.", new UnknownName(name)), hintForName(name)));
        };
    }

    private Message hintForName(String name) {
        if (scope.properties().containsKey(name)) {
            return say("Did you mean `{0}`?", "self." + name);
        }
        FunctionType function = scope.functions().get(name);
        if (function != null) {
            return say("Did you mean `{0}`?", function.signature());
        }
        List<String> known = Stream.concat(scope.valueNames().stream(), Lexer.KEYWORDS.stream())
                .collect(toList());
        return Hints.didYouMean(name.equals("null") ? "none" : name, known)
                .orElse(say("Add it to the blackboard or, if it is text, put it in quotes."));
    }

    private Op list(Syntax syntax, Type wanted) {
        if (wanted == Type.POINT
                && (syntax.operands().size() == 2 || syntax.operands().size() == 3)) {
            return apply(Functions.POINT, syntax);
        }
        Type item = wanted instanceof Type.ListOf list ? list.item() : Type.ANY;
        List<Op> items = new ArrayList<>();
        for (Syntax operand : syntax.operands()) {
            items.add(ValueChecks.rejectingNaN(as(operand, item), textOf(operand)));
            item = items.get(0).type();
        }
        if (item == Type.ANY || item instanceof Type.ListOf) {
            throw new ExpressionException(
                    syntax.token(),
                    say("The type of this list's items is not clear."),
                    say("Give it at least one item that is not itself a list."));
        }
        return fold(new Op(OpKind.LIST, new Type.ListOf(item), null, items), syntax.token());
    }

    private Op call(Syntax syntax) {
        Token token = syntax.token();
        FunctionType function = scope.functions().get(token.text());
        if (function == null) {
            throw new ExpressionException(
                    token,
                    say("`{0}` is not a function.", new UnknownName(token.text())),
                    Hints.choose(
                            token.text(),
                            scope.functions().keySet(),
                            say("A game declares its own in a .nodes.json file.")));
        }
        return apply(function, syntax);
    }

    private Op apply(FunctionType function, Syntax syntax) {
        if (function.equals(Functions.POINT) && syntax.operands().size() == 3) {
            return apply(Functions.POINT_WITH_HEIGHT, syntax);
        }
        Token token = syntax.token();
        if (syntax.operands().size() != function.parameters().size()) {
            throw new ExpressionException(
                    token,
                    say(
                            "`{0}` is given {1} values, but takes {2}.",
                            function.name(),
                            syntax.operands().size(),
                            function.parameters().size()),
                    say("Write it as `{0}`.", function.signature()));
        }
        List<Op> arguments = new ArrayList<>();
        Type item = Type.ANY;
        for (FunctionType.Parameter parameter : function.parameters()) {
            Syntax operand = syntax.operand(arguments.size());
            Op argument = as(operand, parameter.type() == Type.ANY ? item : parameter.type());
            /* Arithmetic passes NaN on, to be caught later. A list or the game would keep it. */
            if (!function.pure() || parameter.type() == Type.ANY) {
                argument = ValueChecks.rejectingNaN(argument, textOf(operand));
            }
            item = argument.type() instanceof Type.ListOf list ? list.item() : item;
            arguments.add(argument);
        }
        int draw = function.pure() ? 0 : RandomHash.mix(field, draws++);
        scope.noteUse(function);
        FunctionType.Definition definition = function.definition();
        if (definition == null) {
            arguments.add(Ops.number(RandomHash.mix(scope.node(), draw)));
            return limited(new Op(OpKind.FUNCTION, function.result(), function.callee(), arguments), token);
        }
        Op call = definition.lower(new FunctionType.Use(
                function.name(), arguments, Ops.roll(scope.node(), Ops.number(draw)), event -> received(event, token)));
        return function.pure() ? fold(call, arguments, token) : limited(call, token);
    }

    private Op received(Op name, Token token) {
        String event = name.constant() instanceof String known ? known : "";
        if (!scope.eventNames().contains(event)) {
            throw new ExpressionException(
                    token,
                    say("`{0}` is not an event.", new UnknownName(event)),
                    Hints.choose(event, scope.eventNames(), say("A game declares its own in a .nodes.json file.")));
        }
        return scope.received(event);
    }

    private Op member(Syntax syntax) {
        Token token = syntax.token();
        Op owner = infer(syntax.operand(0), Type.ANY);
        FunctionType property = scope.properties().get(token.text());
        if (owner.type() == Type.ENTITY && property != null) {
            return property(property, owner, token);
        }
        boolean placed = owner.type() == Type.POINT || owner.type() == Type.ENTITY;
        if (placed && Operators.COORDINATES.contains(token.text())) {
            return fold(Operators.coordinate(token.text(), convert(owner, Type.POINT, token)), token);
        }
        throw new ExpressionException(
                token,
                say("`{0}` is not a property of {1}.", new UnknownName(token.text()), Literals.describe(owner.type())),
                owner.type() == Type.ENTITY
                        ? Hints.choose(
                                token.text(),
                                scope.properties().keySet(),
                                say("A game declares its own in a .nodes.json file."))
                        : say("Entities have properties, and points have x, y and z."));
    }

    private Op property(FunctionType property, Op entity, Token token) {
        FunctionType.Definition standIn = property.definition();
        if (standIn != null) {
            Op roll = Ops.roll(scope.node(), Ops.number(field));
            return limited(
                    standIn.lower(new FunctionType.Use(
                            property.name(), List.of(entity), roll, event -> received(event, token))),
                    token);
        }
        scope.noteUse(property);
        return limited(new Op(OpKind.PROPERTY, property.result(), property.callee(), List.of(entity)), token);
    }

    private Op index(Syntax syntax) {
        Op list = as(syntax.operand(0), new Type.ListOf(Type.ANY));
        Op index = as(syntax.operand(1), Type.NUMBER);
        return fold(Ops.item(list, index), syntax.token());
    }

    private Op unary(Syntax syntax) {
        boolean isNot = syntax.token().is("!");
        Op operand = as(syntax.operand(0), isNot ? Type.BOOL : Type.NUMBER);
        return fold(Ops.of(isNot ? OpKind.NOT : OpKind.NEGATE, operand.type(), operand), syntax.token());
    }

    private Op binary(Syntax syntax) {
        Token token = syntax.token();
        String operator = token.text();
        switch (operator) {
            case "&&", "||", "<", "<=", ">", ">=" -> {
                Type type = token.is("&&") || token.is("||") ? Type.BOOL : Type.NUMBER;
                return fold(Operators.test(operator, as(syntax.operand(0), type), as(syntax.operand(1), type)), token);
            }
            case "==", "!=" -> {
                List<Op> both = alike(syntax.operand(0), syntax.operand(1), Type.ANY);
                Op equal = Operators.equality(both.get(0), both.get(1)).orElseThrow(() -> mismatch(token, both));
                return fold(token.is("==") ? equal : Ops.not(equal), both, token);
            }
            default -> {
                List<Op> both = List.of(infer(syntax.operand(0), Type.ANY), infer(syntax.operand(1), Type.ANY));
                return fold(
                        Operators.arithmetic(operator, both.get(0), both.get(1))
                                .orElseThrow(() -> mismatch(token, both)),
                        token);
            }
        }
    }

    private Op conditional(Syntax syntax, Type wanted) {
        Op condition = as(syntax.operand(0), Type.BOOL);
        List<Op> both = alike(syntax.operand(1), syntax.operand(2), wanted);
        Op yes = convert(both.get(0), wanted, syntax.operand(1).token());
        Op no = convert(both.get(1), yes.type(), syntax.operand(2).token());
        return fold(Ops.of(OpKind.CHOOSE, yes.type(), condition, yes, no), syntax.token());
    }

    /** Compiles two operands that should agree, so that none, or a text or list literal, takes the other's type. */
    private List<Op> alike(Syntax left, Syntax right, Type wanted) {
        if (wanted == Type.ANY
                && (left.form() == Syntax.Form.TEXT
                        || left.form() == Syntax.Form.LIST
                        || textOf(left).equals("none"))) {
            Op second = infer(right, wanted);
            return List.of(infer(left, second.type()), second);
        }
        Op first = infer(left, wanted);
        return List.of(first, infer(right, wanted == Type.ANY ? first.type() : wanted));
    }

    private static ExpressionException mismatch(Token operator, List<Op> both) {
        return new ExpressionException(
                operator,
                say(
                        "`{0}` does not work on {1} and {2}.",
                        operator.text(),
                        Literals.describe(both.get(0).type()),
                        Literals.describe(both.get(1).type())),
                say("Check the type of each side."));
    }

    private static Op fold(Op op, Token token) {
        return fold(op, op.arguments(), token);
    }

    /** The op or, if all of its inputs are known, its value. */
    private static Op fold(Op op, List<Op> inputs, Token token) {
        limited(op, token);
        if (inputs.stream().anyMatch(input -> input.constant() == null)) {
            return op;
        }
        try {
            return Ops.constant(op.type(), Expression.compute(op));
        } catch (EvaluationException tooLong) {
            throw new ExpressionException(token, say("This is too long: {0}.", tooLong.toString()), say("Shorten it."));
        }
    }

    private static Op limited(Op op, Token token) {
        if (op.cost() > MAX_COST) {
            throw new ExpressionException(
                    token,
                    say("This expression takes more than {0} operations.", MAX_COST),
                    say("Keep parts of it in blackboard keys."));
        }
        return op;
    }
}
