package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.InlinedExpression;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.compile.expression.Term;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.UnknownName;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Inbox;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compiles the values and expressions of one node, against the names that it can see. */
final class NodeScope implements Scope {
    private final ProgramBuilder builder;
    private final Blackboard blackboard;
    private final Vocabulary vocabulary;
    private final Cursor node;
    private final String path;
    private final int randomId;
    private final Formulas formulas;

    NodeScope(ProgramBuilder builder, Blackboard blackboard, Cursor node, String path) {
        this(
                builder,
                blackboard,
                node,
                path,
                new Formulas(builder.library.vocabulary().projectNames()));
    }

    private NodeScope(ProgramBuilder builder, Blackboard blackboard, Cursor node, String path, Formulas formulas) {
        this.builder = builder;
        this.blackboard = blackboard;
        this.vocabulary = builder.library.vocabulary();
        this.node = node;
        this.path = path;
        this.randomId = RandomHash.number(path);
        this.formulas = formulas;
    }

    /** Reports what is wrong with the formula at the cursor. */
    void checkFormula(Cursor at) {
        formulas.check(at, this);
    }

    /** What is written at the cursor, or nothing if it is left out or has a problem, which is then reported. */
    Optional<Expression> compile(Cursor at, Shape shape, String field) {
        Optional<Expression> compiled = read(at, shape, field);
        compiled.ifPresent(value -> builder.observer.compiled(node, at, value));
        return compiled;
    }

    private Optional<Expression> read(Cursor at, Shape shape, String field) {
        if (!at.isPresent() || shape == Shape.Open.OPEN) {
            return Optional.empty();
        }
        if (shape == Shape.Text.CONDITION) {
            // A guard needs no = in front, but one is harmless.
            String source = Literals.expression(at.value()).orElse(at.text());
            return source.isBlank()
                    ? Optional.empty()
                    : expression(at, source, Type.BOOL, field).map(InlinedExpression::of);
        }
        Optional<Expression> read = shape instanceof Shape.Value value
                ? Literals.expression(at.value())
                        .map(source -> computed(at, source, value, field))
                        .orElseGet(() -> literal(at, value))
                : literal(at, Shape.TEXT);
        Shape.Text names = Shape.meaning(shape)
                .filter(sort -> sort != Shape.Text.TREE_NAME)
                .orElse(null);
        return read.filter(name ->
                names == null || !(name.constant() instanceof String known) || builder.library.check(names, known, at));
    }

    private static Optional<Expression> literal(Cursor at, Shape.Value shape) {
        if (shape.type().equals(new Type.ListOf(Type.ANY))) {
            return Optional.empty();
        }
        Type type = shape.type() == Type.ANY ? Values.typeOf(at.value()).orElse(Type.TEXT) : shape.type();
        return Literals.read(at, shape).map(value -> Expression.constant(type, value));
    }

    private boolean readsParameter(String source) {
        return Lexer.tokens(source).stream()
                .anyMatch(token -> token.kind() == Token.Kind.NAME
                        && blackboard.value(token.text()).isPresent()
                        && !vocabulary.projectNames().constants().containsKey(token.text()));
    }

    private Optional<Expression> computed(Cursor at, String source, Shape.Value shape, String field) {
        Expression unchecked = expression(at, source, shape.type(), field).orElse(null);
        if (unchecked == null) {
            return Optional.empty();
        }
        /* Where NaN comes from a parameter, a guard may keep the node from running, so that is left to a fault. */
        if (ValueChecks.isNaN(unchecked) && !(shape.computed() && readsParameter(source))) {
            at.error(
                    say("`{0}` is not a number.", source.strip()),
                    say("Look for a division by zero or the root of a negative number."));
            return Optional.empty();
        }
        Expression value = ValueChecks.rejectingNaN(unchecked, source);
        if (value.constant() == null && !shape.computed()) {
            at.error(
                    say("`{0}` must be known when the tree loads.", at.key()), say("Use a plain value or a constant."));
            return Optional.empty();
        }
        Range range = shape.range();
        if (shape.type() != Type.NUMBER || range.equals(Range.ALL)) {
            return Optional.of(InlinedExpression.of(value));
        }
        if (value.constant() instanceof Double number) {
            if (!(number >= range.min() && number <= range.max())) {
                at.error(
                        say("`{0}` must be {1}, not {2}.", at.key(), range.describe(), Values.text(number)),
                        say("Change the expression."));
            }
            return Optional.of(Expression.constant(Type.NUMBER, range.clamp(number)));
        }
        Evaluator.Num code = value.number();
        return Optional.of(InlinedExpression.of(new Expression(
                Type.NUMBER,
                (Evaluator.Num) frame -> range.clamp(code.number(frame)),
                null,
                value.cost() + 1,
                new Term.Operation(
                        range.whole() ? "limitWhole" : "limit",
                        List.of(
                                value,
                                Expression.constant(Type.NUMBER, range.min()),
                                Expression.constant(Type.NUMBER, range.max()))))));
    }

    private Optional<Expression> expression(Cursor at, String source, Type type, String field) {
        try {
            return Optional.of(ExpressionCompiler.compile(source, type, this, field));
        } catch (ExpressionException mistake) {
            if (!blackboard.isUntyped(mistake.token().text())
                    && !formulas.isBroken(mistake.token().text())) {
                mistake.reportAt(at);
            }
            return Optional.empty();
        }
    }

    Optional<Slot> writable(Cursor at, Type type) {
        return blackboard.writable(at, type);
    }

    Library library() {
        return builder.library;
    }

    Inbox inbox(String event) {
        EventType declared = vocabulary.events().get(event);
        return builder.layout.inbox(event, declared == null ? null : declared.value());
    }

    @Override
    public Optional<Expression> value(String name) {
        return blackboard
                .value(name)
                .or(() -> formulas.value(
                        name, () -> new NodeScope(builder, new Blackboard(builder), node, path, formulas)))
                .or(() -> lackingVariable(name));
    }

    /** A variable that has no place in this program is read as a property, and so is blank for one that lacks it. */
    private Optional<Expression> lackingVariable(String name) {
        if (!vocabulary.projectNames().variables().containsKey(name)) {
            return Optional.empty();
        }
        builder.creature()
                .ifPresent(creature -> node.warning(
                        say(
                                "The creature `{0}` lacks the variable `{1}`, so it is always blank here.",
                                creature, new UnknownName(name)),
                        say("Add it to that creature's variables.")));
        return Optional.of(ExpressionCompiler.compile("self." + name, Type.ANY, this, name));
    }

    @Override
    public Expression self() {
        return builder.self;
    }

    @Override
    public Set<String> valueNames() {
        return blackboard.names();
    }

    @Override
    public Map<String, FunctionType> functions() {
        return vocabulary.functions();
    }

    @Override
    public Map<String, FunctionType> properties() {
        return vocabulary.properties();
    }

    @Override
    public Set<String> eventNames() {
        return vocabulary.events().keySet();
    }

    @Override
    public Evaluator.Bool received(String event) {
        if (!builder.layout.canReceive(event)) {
            return frame -> false;
        }
        MemoryCell arrived = inbox(event).arrived();
        return frame -> arrived.isOn((RunState) frame);
    }

    @Override
    public Evaluator linkFunction(FunctionType.Use use) {
        return builder.codeLookup.functionType(use, false, node);
    }

    @Override
    public Evaluator linkProperty(FunctionType.Use use) {
        return builder.codeLookup.functionType(use, true, node);
    }

    @Override
    public int node() {
        return randomId;
    }

    @Override
    public <T> T service(Class<T> type) {
        return builder.codeLookup.service(type);
    }
}
