package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.compile.declaration.EventType;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.Inbox;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.program.Slot;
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
    Optional<Op> compile(Cursor at, Shape shape, String field) {
        Optional<Op> compiled = read(at, shape, field);
        compiled.ifPresent(value -> builder.observer.compiled(node, at, value));
        return compiled;
    }

    private Optional<Op> read(Cursor at, Shape shape, String field) {
        if (!at.isPresent() || shape == Shape.Open.OPEN) {
            return Optional.empty();
        }
        if (shape == Shape.Text.CONDITION) {
            // A guard needs no = in front, but one is harmless.
            String source = Literals.expression(at.value()).orElse(at.text());
            return Backports.isBlank(source) ? Optional.empty() : expression(at, source, Type.BOOL, field);
        }
        Optional<Op> read = shape instanceof Shape.Value value
                ? Literals.expression(at.value())
                        .map(source -> computed(at, source, value, field))
                        .orElseGet(() -> literal(at, value))
                : literal(at, Shape.TEXT);
        Shape.Text names = Shape.meaning(shape)
                .filter(sort -> sort != Shape.Text.TREE_NAME)
                .orElse(null);
        if (names == null || !(read.map(Op::constant).orElse(null) instanceof String name)) {
            return read;
        }
        // A subtree's parameter that is left empty stands for no effect.
        boolean isNoEffect = names == Shape.Text.EFFECT_NAME
                && name.isEmpty()
                && Literals.expression(at.value()).isPresent();
        return isNoEffect || builder.library.check(names, name, at) ? read : Optional.empty();
    }

    private static Optional<Op> literal(Cursor at, Shape.Value shape) {
        if (shape.type().equals(new Type.ListOf(Type.ANY))) {
            return Optional.empty();
        }
        Type type = shape.type() == Type.ANY ? Values.typeOf(at.value()).orElse(Type.TEXT) : shape.type();
        return Literals.read(at, shape).map(value -> Ops.constant(type, value));
    }

    private boolean readsParameter(String source) {
        return Lexer.tokens(source).stream()
                .anyMatch(token -> token.kind() == Token.Kind.NAME
                        && blackboard.value(token.text()).isPresent()
                        && !vocabulary.projectNames().constants().containsKey(token.text()));
    }

    private Optional<Op> computed(Cursor at, String source, Shape.Value shape, String field) {
        Op unchecked = expression(at, source, shape.type(), field).orElse(null);
        if (unchecked == null) {
            return Optional.empty();
        }
        /* Where NaN comes from a parameter, a guard may keep the node from running, so that is left to a fault. */
        if (ValueChecks.isNaN(unchecked) && !(shape.computed() && readsParameter(source))) {
            at.error(
                    say("`{0}` is not a number.", Backports.strip(source)),
                    say("Look for a division by zero or the root of a negative number."));
            return Optional.empty();
        }
        Op value = ValueChecks.rejectingNaN(unchecked, source);
        if (value.constant() == null && !shape.computed()) {
            at.error(
                    say("`{0}` must be known when the tree loads.", at.key()), say("Use a plain value or a constant."));
            return Optional.empty();
        }
        Range range = shape.range();
        if (shape.type() != Type.NUMBER || range.equals(Range.ALL)) {
            return Optional.of(value);
        }
        if (value.constant() instanceof Double number) {
            if (!(number >= range.min() && number <= range.max())) {
                at.error(
                        say("`{0}` must be {1}, not {2}.", at.key(), range.describe(), Values.text(number)),
                        say("Change the expression."));
            }
            return Optional.of(Ops.constant(Type.NUMBER, range.clamp(number)));
        }
        return Optional.of(ValueChecks.heldWithin(range, value));
    }

    private Optional<Op> expression(Cursor at, String source, Type type, String field) {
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

    Blackboard blackboard() {
        return blackboard;
    }

    Library library() {
        return builder.library;
    }

    Inbox inbox(String event) {
        EventType declared = vocabulary.events().get(event);
        if (declared == null) {
            return builder.layout.inbox(event, null, Delivery.ALL);
        }
        return builder.layout.inbox(event, declared.value(), declared.delivery());
    }

    @Override
    public Optional<Op> value(String name) {
        if (!blackboard.hasKey(name)) {
            builder.noteUse(VariableUse.Way.READ, name, node);
        }
        return blackboard
                .value(name)
                .or(() -> formulas.value(
                        name, () -> new NodeScope(builder, new Blackboard(builder), node, path, formulas)))
                .or(() -> lackingVariable(name));
    }

    /** A variable that has no place in this program is read as a property, and so is blank for one that lacks it. */
    private Optional<Op> lackingVariable(String name) {
        if (!vocabulary.projectNames().variables().containsKey(name)) {
            return Optional.empty();
        }
        return Optional.of(ExpressionCompiler.compile("self." + name, Type.ANY, this, name));
    }

    @Override
    public Op self() {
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
    public Op received(String event) {
        return builder.canReceive(event) ? Ops.flag(inbox(event).arrived()) : Ops.FALSE;
    }

    @Override
    public void noteUse(FunctionType function) {
        builder.noteUse(function, node);
    }

    @Override
    public int node() {
        return randomId;
    }
}
