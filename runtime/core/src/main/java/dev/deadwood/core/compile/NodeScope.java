package dev.deadwood.core.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.EventType;
import dev.deadwood.core.declaration.Library;
import dev.deadwood.core.declaration.Vocabulary;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Inbox;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.expression.Checks;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.expression.Dice;
import dev.deadwood.core.expression.Expression;
import dev.deadwood.core.expression.ExpressionCompiler;
import dev.deadwood.core.expression.ExpressionException;
import dev.deadwood.core.expression.Lexer;
import dev.deadwood.core.expression.Pinned;
import dev.deadwood.core.expression.Routine;
import dev.deadwood.core.expression.Scope;
import dev.deadwood.core.expression.Slot;
import dev.deadwood.core.expression.Term;
import dev.deadwood.core.expression.Token;
import dev.deadwood.core.json.Cursor;
import dev.deadwood.core.problem.UnknownName;
import dev.deadwood.core.schema.Literals;
import dev.deadwood.core.schema.Range;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compiles the values and expressions of one node, against the names that it can see. */
final class NodeScope implements Scope {
    private final Assembly assembly;
    private final Blackboard blackboard;
    private final Vocabulary vocabulary;
    private final Cursor node;
    private final String path;
    private final int dice;
    private final Formulas formulas;

    NodeScope(Assembly assembly, Blackboard blackboard, Cursor node, String path) {
        this(
                assembly,
                blackboard,
                node,
                path,
                new Formulas(assembly.library.vocabulary().terms()));
    }

    private NodeScope(Assembly assembly, Blackboard blackboard, Cursor node, String path, Formulas formulas) {
        this.assembly = assembly;
        this.blackboard = blackboard;
        this.vocabulary = assembly.library.vocabulary();
        this.node = node;
        this.path = path;
        this.dice = Dice.number(path);
        this.formulas = formulas;
    }

    /** Reports what is wrong with the formula at the cursor. */
    void checkFormula(Cursor at) {
        formulas.check(at, this);
    }

    /** What is written at the cursor, or nothing if it is left out or has a problem, which is then reported. */
    Optional<Expression> compile(Cursor at, Shape shape, String field) {
        Optional<Expression> compiled = read(at, shape, field);
        compiled.ifPresent(value -> assembly.observer.compiled(node, at, value));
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
                    : expression(at, source, Type.BOOL, field).map(Pinned::of);
        }
        Optional<Expression> read = shape instanceof Shape.Value value
                ? Literals.expression(at.value())
                        .map(source -> computed(at, source, value, field))
                        .orElseGet(() -> literal(at, value))
                : literal(at, Shape.TEXT);
        Shape.Text names = Shape.meaning(shape)
                .filter(sort -> sort != Shape.Text.TREE_NAME)
                .orElse(null);
        return read.filter(name -> names == null
                || !(name.constant() instanceof String known)
                || assembly.library.check(names, known, at));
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
                        && !vocabulary.terms().constants().containsKey(token.text()));
    }

    private Optional<Expression> computed(Cursor at, String source, Shape.Value shape, String field) {
        Expression unchecked = expression(at, source, shape.type(), field).orElse(null);
        if (unchecked == null) {
            return Optional.empty();
        }
        /* Where NaN comes from a parameter, a guard may keep the node from running, so that is left to a fault. */
        if (Checks.isNaN(unchecked) && !(shape.computed() && readsParameter(source))) {
            at.error(
                    say("`{0}` is not a number.", source.strip()),
                    say("Look for a division by zero or the root of a negative number."));
            return Optional.empty();
        }
        Expression value = Checks.rejectingNaN(unchecked, source);
        if (value.constant() == null && !shape.computed()) {
            at.error(
                    say("`{0}` must be known when the tree loads.", at.key()), say("Use a plain value or a constant."));
            return Optional.empty();
        }
        Range range = shape.range();
        if (shape.type() != Type.NUMBER || range.equals(Range.ALL)) {
            return Optional.of(Pinned.of(value));
        }
        if (value.constant() instanceof Double number) {
            if (!(number >= range.min() && number <= range.max())) {
                at.error(
                        say("`{0}` must be {1}, not {2}.", at.key(), range.describe(), Values.text(number)),
                        say("Change the expression."));
            }
            return Optional.of(Expression.constant(Type.NUMBER, range.clamp(number)));
        }
        Code.Num code = value.number();
        return Optional.of(Pinned.of(new Expression(
                Type.NUMBER,
                (Code.Num) frame -> range.clamp(code.number(frame)),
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
        return assembly.library;
    }

    Inbox inbox(String event) {
        EventType declared = vocabulary.events().get(event);
        return assembly.layout.inbox(event, declared == null ? null : declared.value());
    }

    @Override
    public Optional<Expression> value(String name) {
        return blackboard
                .value(name)
                .or(() -> formulas.value(
                        name, () -> new NodeScope(assembly, new Blackboard(assembly), node, path, formulas)))
                .or(() -> lackingVariable(name));
    }

    /** A variable that has no place in this program is read as a property, and so is blank for one that lacks it. */
    private Optional<Expression> lackingVariable(String name) {
        if (!vocabulary.terms().variables().containsKey(name)) {
            return Optional.empty();
        }
        assembly.creature()
                .ifPresent(creature -> node.warning(
                        say(
                                "The creature `{0}` lacks the variable `{1}`, so it is always blank here.",
                                creature, new UnknownName(name)),
                        say("Add it to that creature's variables.")));
        return Optional.of(ExpressionCompiler.compile("self." + name, Type.ANY, this, name));
    }

    @Override
    public Expression self() {
        return assembly.self;
    }

    @Override
    public Set<String> valueNames() {
        return blackboard.names();
    }

    @Override
    public Map<String, Routine> functions() {
        return vocabulary.functions();
    }

    @Override
    public Map<String, Routine> properties() {
        return vocabulary.properties();
    }

    @Override
    public Set<String> eventNames() {
        return vocabulary.events().keySet();
    }

    @Override
    public Code.Bool received(String event) {
        if (!assembly.layout.canReceive(event)) {
            return frame -> false;
        }
        Cell arrived = inbox(event).arrived();
        return frame -> arrived.isOn((Run) frame);
    }

    @Override
    public Code linkFunction(Routine.Use use) {
        return assembly.linking.routine(use, false, node);
    }

    @Override
    public Code linkProperty(Routine.Use use) {
        return assembly.linking.routine(use, true, node);
    }

    @Override
    public int node() {
        return dice;
    }

    @Override
    public <T> T service(Class<T> type) {
        return assembly.linking.service(type);
    }
}
