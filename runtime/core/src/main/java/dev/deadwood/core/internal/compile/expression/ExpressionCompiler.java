package dev.deadwood.core.internal.compile.expression;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Type-checks an expression and turns it into code. */
public final class ExpressionCompiler {
    /** The most operations in one expression, counting those of the subtree arguments that it uses. */
    public static final int MAX_COST = 10_000;

    private final String source;
    private final Scope scope;
    private final int field;
    private final IdentityHashMap<Syntax, Expression> parts = new IdentityHashMap<>(4);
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
    public static Expression compile(String source, Type expected, Scope scope, String field) {
        return new ExpressionCompiler(source, scope, field).as(Parser.parse(source), expected);
    }

    /** As {@link #compile}, for a condition, but keeping its parts so that a "no" can be explained. */
    public static ConditionExplainer explain(String source, Scope scope, String field) {
        ExpressionCompiler compiler = new ExpressionCompiler(source, scope, field);
        Syntax syntax = Parser.parse(source);
        compiler.as(syntax, Type.BOOL);
        return new ConditionExplainer(source, syntax, compiler.parts);
    }

    /** Throws an {@link ExpressionException} if {@code source} is not an expression, whatever its names mean. */
    public static void checkSyntax(String source) {
        Parser.parse(source);
    }

    /** A number multiplied by a fixed one. */
    public static Expression times(Expression number, double factor) {
        return arithmetic(new Token(Token.Kind.SYMBOL, "*", 0, 0), number, Expression.constant(Type.NUMBER, factor));
    }

    private Expression as(Syntax syntax, Type expected) {
        return convert(infer(syntax, expected), expected, syntax.token());
    }

    /** Compiles to the syntax's own type. {@code wanted} only settles what text literals and lists mean. */
    private Expression infer(Syntax syntax, Type wanted) {
        Token token = syntax.token();
        Expression part = switch (syntax.form()) {
            case NUMBER -> Expression.constant(Type.NUMBER, Double.parseDouble(token.text()));
            case TEXT -> text(token, wanted);
            case NAME -> name(token);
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

    private Expression convert(Expression value, Type expected, Token token) {
        Type actual = value.type();
        boolean anyList = actual instanceof Type.ListOf && expected.equals(new Type.ListOf(Type.ANY));
        if (expected == Type.ANY || expected.equals(actual) || anyList) {
            return value;
        }
        if (expected == Type.TEXT && actual instanceof Type.Choice) {
            return new Expression(expected, value.code(), value.constant(), value.cost(), value.term());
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

    private static Expression text(Token token, Type wanted) {
        if (!(wanted instanceof Type.Choice choice)) {
            return Expression.constant(Type.TEXT, token.text());
        }
        if (!choice.values().contains(token.text())) {
            throw new ExpressionException(
                    token,
                    say("`{0}` is not a value of {1}.", token.text(), choice),
                    Hints.choose(token.text(), choice.values(), say("Pick one of them.")));
        }
        return Expression.constant(choice, token.text());
    }

    private Expression name(Token token) {
        String name = token.text();
        return switch (name) {
            case "true", "false" -> Expression.constant(Type.BOOL, name.equals("true"));
            case "none" -> Expression.constant(Type.ENTITY, Entity.NONE);
            case "nowhere" -> Expression.constant(Type.POINT, Point.NOWHERE);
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
                .toList();
        return Hints.didYouMean(name.equals("null") ? "none" : name, known)
                .orElse(say("Add it to the blackboard or, if it is text, put it in quotes."));
    }

    private Expression list(Syntax syntax, Type wanted) {
        if (wanted == Type.POINT && syntax.operands().size() == 2) {
            return apply(Functions.POINT, syntax);
        }
        Type item = wanted instanceof Type.ListOf list ? list.item() : Type.ANY;
        List<Expression> items = new ArrayList<>();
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
        Evaluator.Ref code =
                frame -> items.stream().map(each -> each.evaluate(frame)).toList();
        return fold(new Type.ListOf(item), code, new Term.Operation("list", items), syntax.token());
    }

    private Expression call(Syntax syntax) {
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

    private Expression apply(FunctionType function, Syntax syntax) {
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
        List<Expression> arguments = new ArrayList<>();
        Type item = Type.ANY;
        for (FunctionType.Parameter parameter : function.parameters()) {
            Syntax operand = syntax.operand(arguments.size());
            Expression argument = as(operand, parameter.type() == Type.ANY ? item : parameter.type());
            /* Arithmetic passes NaN on, to be caught later. A list or the game would keep it. */
            if (!function.pure() || parameter.type() == Type.ANY) {
                argument = ValueChecks.rejectingNaN(argument, textOf(operand));
            }
            item = argument.type() instanceof Type.ListOf list ? list.item() : item;
            arguments.add(argument);
        }
        Type result;
        if (function.result() == Type.ANY) {
            result = item;
        } else if (function.result().equals(new Type.ListOf(Type.ANY))) {
            result = new Type.ListOf(item);
        } else {
            result = function.result();
        }
        int draw = function.pure() ? 0 : RandomHash.mix(field, draws++);
        Evaluator code = scope.linkFunction(new FunctionType.Use(function, arguments, scope, token, draw));
        Term call = new Term.Call(function, arguments, scope.node(), draw);
        return function.pure() ? fold(result, code, call, token) : combine(result, code, call, token);
    }

    private Expression member(Syntax syntax) {
        Token token = syntax.token();
        Expression owner = infer(syntax.operand(0), Type.ANY);
        FunctionType property = scope.properties().get(token.text());
        if (owner.type() == Type.ENTITY && property != null) {
            return property(property, owner, token);
        }
        boolean placed = owner.type() == Type.POINT || owner.type() == Type.ENTITY;
        if (placed && List.of("x", "y").contains(token.text())) {
            Expression place = convert(owner, Type.POINT, token);
            Evaluator.Pos point = place.point();
            Evaluator.Num code = token.text().equals("x")
                    ? point::x
                    : frame -> {
                        point.x(frame);
                        return frame.y();
                    };
            return fold(Type.NUMBER, code, List.of(place), token);
        }
        throw new ExpressionException(
                token,
                say("`{0}` is not a property of {1}.", new UnknownName(token.text()), Literals.describe(owner.type())),
                owner.type() == Type.ENTITY
                        ? Hints.choose(
                                token.text(),
                                scope.properties().keySet(),
                                say("A game declares its own in a .nodes.json file."))
                        : say("Entities have properties, and points have x and y."));
    }

    private Expression property(FunctionType property, Expression entity, Token token) {
        List<Expression> arguments = List.of(entity);
        return combine(
                property.result(),
                scope.linkProperty(new FunctionType.Use(property, arguments, scope, token, 0)),
                new Term.Property(property, arguments),
                token);
    }

    private Expression index(Syntax syntax) {
        Expression list = as(syntax.operand(0), new Type.ListOf(Type.ANY));
        Expression index = as(syntax.operand(1), Type.NUMBER);
        Type item = ((Type.ListOf) list.type()).item();
        return fold(
                item,
                Operators.item(item, list.reference(), index.number()),
                new Term.Operation("index", List.of(list, index)),
                syntax.token());
    }

    private Expression unary(Syntax syntax) {
        Expression operand = as(syntax.operand(0), syntax.token().is("!") ? Type.BOOL : Type.NUMBER);
        Evaluator code = operand.code() instanceof Evaluator.Num number
                ? (Evaluator.Num) frame -> -number.number(frame)
                : Operators.not(operand.bool());
        return fold(
                operand.type(),
                code,
                new Term.Operation(syntax.token().is("!") ? "!" : "negate", List.of(operand)),
                syntax.token());
    }

    private Expression binary(Syntax syntax) {
        Token token = syntax.token();
        String operator = token.text();
        switch (operator) {
            case "&&", "||" -> {
                List<Expression> both = List.of(as(syntax.operand(0), Type.BOOL), as(syntax.operand(1), Type.BOOL));
                return fold(
                        Type.BOOL,
                        Operators.logic(
                                operator, both.get(0).bool(), both.get(1).bool()),
                        both,
                        token);
            }
            case "<", "<=", ">", ">=" -> {
                List<Expression> both = List.of(as(syntax.operand(0), Type.NUMBER), as(syntax.operand(1), Type.NUMBER));
                return fold(Type.BOOL, Operators.compare(operator, both.get(0), both.get(1)), both, token);
            }
            case "==", "!=" -> {
                List<Expression> both = alike(syntax.operand(0), syntax.operand(1), Type.ANY);
                Evaluator.Bool equal = both.get(0).equalTo(both.get(1)).orElseThrow(() -> mismatch(token, both));
                return fold(Type.BOOL, token.is("==") ? equal : Operators.not(equal), both, token);
            }
            default -> {
                return arithmetic(token, infer(syntax.operand(0), Type.ANY), infer(syntax.operand(1), Type.ANY));
            }
        }
    }

    private static Expression arithmetic(Token token, Expression a, Expression b) {
        List<Expression> both = List.of(a, b);
        String operator = token.text();
        if (a.type() == Type.NUMBER && b.type() == Type.NUMBER) {
            return fold(Type.NUMBER, Operators.arithmetic(operator, a.number(), b.number()), both, token);
        }
        if (token.is("+") && (Operators.isText(a.type()) || Operators.isText(b.type()))) {
            return fold(Type.TEXT, Operators.join(a, b), both, token);
        }
        if (a.type() == Type.POINT && b.type() == Type.POINT && (token.is("+") || token.is("-"))) {
            return fold(Type.POINT, Operators.offset(a.point(), token.is("+") ? 1 : -1, b.point()), both, token);
        }
        if (a.type() == Type.POINT && b.type() == Type.NUMBER && (token.is("*") || token.is("/"))) {
            return fold(Type.POINT, Operators.scale(operator, a.point(), b.number()), both, token);
        }
        if (a.type() == Type.NUMBER && b.type() == Type.POINT && token.is("*")) {
            return arithmetic(token, b, a);
        }
        throw mismatch(token, both);
    }

    private Expression conditional(Syntax syntax, Type wanted) {
        Expression condition = as(syntax.operand(0), Type.BOOL);
        List<Expression> both = alike(syntax.operand(1), syntax.operand(2), wanted);
        Expression yes = convert(both.get(0), wanted, syntax.operand(1).token());
        Expression no = convert(both.get(1), yes.type(), syntax.operand(2).token());
        return fold(
                yes.type(),
                Evaluator.either(condition.bool(), yes.code(), no.code()),
                List.of(condition, yes, no),
                syntax.token());
    }

    /** Compiles two operands that should agree, so that a text or list literal takes the other's type. */
    private List<Expression> alike(Syntax left, Syntax right, Type wanted) {
        if (wanted == Type.ANY && (left.form() == Syntax.Form.TEXT || left.form() == Syntax.Form.LIST)) {
            Expression second = infer(right, wanted);
            return List.of(infer(left, second.type()), second);
        }
        Expression first = infer(left, wanted);
        return List.of(first, infer(right, wanted == Type.ANY ? first.type() : wanted));
    }

    private static ExpressionException mismatch(Token operator, List<Expression> both) {
        return new ExpressionException(
                operator,
                say(
                        "`{0}` does not work on {1} and {2}.",
                        operator.text(),
                        Literals.describe(both.get(0).type()),
                        Literals.describe(both.get(1).type())),
                say("Check the type of each side."));
    }

    /** An operator, which its token names. */
    private static Expression fold(Type type, Evaluator code, List<Expression> operands, Token token) {
        return fold(type, code, new Term.Operation(token.text(), operands), token);
    }

    /** As {@link #combine}, but computed now if every operand is known. */
    private static Expression fold(Type type, Evaluator code, Term term, Token token) {
        Expression live = combine(type, code, term, token);
        boolean known = term.operands().stream().allMatch(operand -> operand.constant() != null);
        try {
            return known ? Expression.constant(type, live.evaluate(new Frame())) : live;
        } catch (EvaluationException tooLong) {
            throw new ExpressionException(token, say("This is too long: {0}.", tooLong.toString()), say("Shorten it."));
        }
    }

    private static Expression combine(Type type, Evaluator code, Term term, Token token) {
        long cost = 1 + term.operands().stream().mapToLong(Expression::cost).sum();
        if (cost > MAX_COST) {
            throw new ExpressionException(
                    token,
                    say("This expression takes more than {0} operations.", MAX_COST),
                    say("Keep parts of it in blackboard keys."));
        }
        return new Expression(type, code, null, (int) cost, term);
    }
}
