package dev.deadwood.world.game;

import dev.deadwood.core.internal.compile.Formulas;
import dev.deadwood.core.internal.compile.declaration.ProjectNames;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.Fingerprint;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The names that the stand-in of a property or a function can use: its arguments, and the project's constants, formulas and variables. */
public final class StandInScope implements Scope {
    /** The game's properties and functions that it has compiled a use of, once for each use. */
    final List<FunctionType> used;

    private final Vocabulary vocabulary;
    private final FunctionType.Use use;
    private final Op self;
    private final Formulas formulas;
    private final Map<String, Op> arguments = new HashMap<>();

    /** For one use of {@code declared}. A property's one argument is what {@code self} means. */
    StandInScope(Vocabulary vocabulary, FunctionType declared, boolean isProperty, FunctionType.Use use) {
        this.vocabulary = vocabulary;
        this.use = use;
        used = new ArrayList<>();
        formulas = new Formulas(vocabulary.projectNames());
        self = isProperty ? use.argument(0) : Ops.SELF;
        if (!isProperty) {
            for (int i = 0; i < declared.parameters().size(); i++) {
                arguments.put(declared.parameters().get(i).name(), use.argument(i));
            }
        }
    }

    /** For a formula, which does not see the arguments. */
    private StandInScope(StandInScope outer) {
        vocabulary = outer.vocabulary;
        use = outer.use;
        used = outer.used;
        formulas = outer.formulas;
        self = outer.self;
    }

    /** One in which nothing is known of the arguments but their types, for checking and completing. */
    public static StandInScope of(Vocabulary vocabulary, FunctionType declared, boolean isProperty) {
        List<Op> unknown = declared.parameters().stream()
                .map(parameter -> Ops.read(new Slot(parameter.name(), parameter.type(), 0)))
                .toList();
        return new StandInScope(
                vocabulary,
                declared,
                isProperty,
                new FunctionType.Use(declared.name(), unknown, Ops.number(0), event -> Ops.flag(0)));
    }

    /** Compiles an expression, which may have an = in front. Throws an {@link ExpressionException} at a mistake. */
    Op compile(String source, Type type, String name) {
        return ExpressionCompiler.compile(source.replaceFirst("^=", " "), type, this, name);
    }

    @Override
    public Optional<Op> value(String name) {
        ProjectNames names = vocabulary.projectNames();
        if (arguments.containsKey(name)) {
            return Optional.of(arguments.get(name));
        }
        if (names.variables().containsKey(name)) {
            return Optional.of(compile("self." + name, Type.ANY, name));
        }
        return Optional.ofNullable(names.constants().get(name))
                .or(() -> formulas.value(name, () -> new StandInScope(this)));
    }

    @Override
    public Set<String> valueNames() {
        Set<String> names = new TreeSet<>(arguments.keySet());
        names.addAll(vocabulary.projectNames().names());
        return names;
    }

    @Override
    public Op self() {
        return self;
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
        return use.received().apply(Ops.text(event));
    }

    @Override
    public void noteUse(FunctionType function) {
        if (!function.isBuiltIn()) {
            used.add(function);
        }
    }

    /** Each use has a random number of its own, so the random numbers within its stand-in follow from that one's place. */
    @Override
    public int node() {
        return Fingerprint.ofExpression(use.roll());
    }
}
