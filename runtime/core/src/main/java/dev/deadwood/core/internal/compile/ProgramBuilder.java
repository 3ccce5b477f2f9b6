package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.compile.expression.Slot;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.internal.run.MemoryLayout;
import dev.deadwood.core.value.Entity;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Puts together one program: its variables first, then any trees and loose expressions, all of which see them. */
public final class ProgramBuilder {
    /** What the paths of variables and instant trees start with. No node's path does, since a ~ in an id is escaped. */
    private static final String APART = "~";

    final Library library;
    final Problems problems;
    final CodeLookup codeLookup;
    final ExpressionObserver observer;
    final MemoryLayout layout = new MemoryLayout();
    final Map<String, Slot> variables = new TreeMap<>();
    Expression self = Expression.SELF;

    private final boolean binding;
    private final Cursor file;
    private @Nullable String creature;
    private @Nullable CompiledNode brain;

    /** Starts on the program of {@code file}. With {@link Linker#NONE}, or with an {@link ExpressionObserver}, it is only checked, and must not be run. */
    public ProgramBuilder(Cursor file, Library library, Linker linker, Problems problems) {
        this.file = file;
        this.library = library;
        this.problems = problems;
        codeLookup = new CodeLookup(linker);
        observer = linker.service(ExpressionObserver.class).orElse(ExpressionObserver.NONE);
        binding = linker != Linker.NONE
                && linker.service(ExpressionObserver.class).isEmpty();
    }

    /** Compiles a tree on its own, with a key for every creature's variable. If an error is reported, it must not be run. */
    public static <G> CompiledProgram<G> ofTree(Source tree, Library library, Linker linker, Problems problems) {
        ProgramBuilder builder = withAllVariables(tree.root(problems), library, linker, problems);
        builder.brain(tree, Map.of());
        return builder.finish();
    }

    /** The names that a file's expressions can use, with {@code extras}, for tools that check and complete them. */
    public static Scope scope(Source source, Map<String, Type> extras, Library library) {
        Problems ignored = new Problems();
        Cursor file = source.root(ignored);
        ProgramBuilder builder = withAllVariables(file, library, Linker.NONE, ignored);
        extras.forEach((name, type) -> builder.variable(name, type, type.blank()));
        return new NodeScope(builder, new Blackboard(builder, file, new Blackboard.Caller("", Map.of())), file, "");
    }

    /** Reports what is wrong with the formula at the cursor. */
    public static void checkFormula(Cursor at, Library library) {
        ProgramBuilder builder = withAllVariables(at, library, Linker.NONE, new Problems());
        new NodeScope(builder, new Blackboard(builder), at, "").checkFormula(at);
    }

    /** The name of a variable among a program's keys. */
    public static String variablePath(String name) {
        return NodeInfo.path(APART, name);
    }

    /** The path below which an instant tree's nodes and keys are named, and by which its program knows it. */
    public static String instantTreePath(String name) {
        return APART + "~" + NodeInfo.path("", name);
    }

    private static ProgramBuilder withAllVariables(Cursor file, Library library, Linker linker, Problems problems) {
        ProgramBuilder builder = new ProgramBuilder(file, library, linker, problems);
        library.vocabulary()
                .projectNames()
                .variables()
                .forEach((name, type) -> builder.variable(name, type, type.blank()));
        return builder;
    }

    /** Says whose program it is, so that the use of a variable which that creature lacks is reported. */
    public void belongTo(String name) {
        creature = name;
    }

    /** Says that no entity runs it, so that {@code self} is none. */
    public void belongToNobody() {
        self = Expression.constant(Type.ENTITY, Entity.NONE);
    }

    /** Adds a variable. All must be added before any tree or expression. */
    public Slot variable(String name, Type type, Object initial) {
        Slot slot = layout.key(variablePath(name), type, initial);
        variables.put(name, slot);
        layout.share();
        return slot;
    }

    /** Adds the tree that is ticked, with values for its parameters. */
    public void brain(Source tree, Map<String, Object> parameters) {
        brain = new TreeCompiler(this).root(tree, "", parameters);
    }

    /** Adds the tree named at the cursor as an instant tree, under {@link #instantTreePath} of {@code name}. */
    public void instantTree(String name, Cursor tree) {
        library.find(Shape.Text.TREE_NAME, tree).ifPresent(source -> {
            CompiledNode root = new TreeCompiler(this).root(source, instantTreePath(name), Map.of());
            if (root.takesTime()) {
                tree.error(
                        say("The tree `{0}` can take more than one tick, but here it must end at once.", tree.text()),
                        say("Use only conditions and actions here: no tasks, repeats, goals or state machines."));
            }
            layout.addInstantTree(instantTreePath(name), root);
        });
    }

    /** What is written at the cursor, or nothing if it is left out or has a problem, which is then reported. */
    public Optional<Expression> expression(Cursor at, Shape shape) {
        return expression(at, shape, 0);
    }

    /** As above. A number that turns out to be NaN is {@code fallback}, held within the shape's range. */
    public Optional<Expression> expression(Cursor at, Shape shape, double fallback) {
        String path = String.join("/", at.steps());
        double number = shape instanceof Shape.Value value ? value.range().clamp(fallback) : fallback;
        return new NodeScope(this, new Blackboard(this), at, APART + path)
                .compile(at, shape, "")
                .map(value -> ValueChecks.orElse(
                        value,
                        value.type() == Type.NUMBER ? number : value.type().blank(),
                        at.file() + ", " + path));
    }

    /** The names that its loose expressions can use. */
    public Scope scope() {
        return new NodeScope(this, new Blackboard(this), file, "");
    }

    /** A number field below {@code owner}; 0 if it has a problem. */
    public Expression number(Cursor owner, Field field) {
        return expression(field.in(owner), field.shape()).orElse(Expression.constant(Type.NUMBER, 0.0));
    }

    /** A condition below {@code owner}; true if it is left out. */
    public Expression condition(Cursor owner, Field field) {
        return expression(field.in(owner), field.shape()).orElse(Expression.constant(Type.BOOL, true));
    }

    /** The program, after reporting every name that the game has not bound. */
    public <G> CompiledProgram<G> finish() {
        if (binding) {
            problems.addAll(codeLookup.problems());
        }
        return layout.finish(brain == null ? new TreeCompiler(this).nothing(file) : brain);
    }

    /** Whether a function runs its own code, and not a game's. */
    public boolean isBuiltIn(FunctionType function) {
        return function.maker() != null && !codeLookup.isBound(function.name());
    }

    Optional<String> creature() {
        return Optional.ofNullable(creature);
    }
}
