package dev.deadwood.core.internal.compile;

import static dev.deadwood.core.internal.program.Ops.SELF;
import static dev.deadwood.core.internal.program.Ops.blank;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Scope;
import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.json.Source;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts together one program: trees, variables, and expressions that are outside any node. If an error is reported, it must not be run. */
public final class ProgramBuilder {
    final Library library;
    final Problems problems;
    final ExpressionObserver observer;
    final MemoryLayout layout;
    Op self = SELF;

    private final Cursor file;
    private final @Nullable ProgramBuilder base;
    private final Map<String, Slot> variables = new TreeMap<>();
    private final List<VariableUse> variableUses = new ArrayList<>();
    private final Map<String, NodeData> instantTrees = new TreeMap<>();
    private final Set<String> slowTrees = new HashSet<>();
    private final Set<String> inlinedFunctions = new TreeSet<>();
    private final Map<String, Cursor> firstUses = new HashMap<>();
    private boolean hasTrees;
    private String tree = "";
    private @Nullable NodeData root;
    private @Nullable ProgramData finished;

    /** Starts on the program of {@code file}. */
    public ProgramBuilder(Cursor file, Library library, ExpressionObserver observer, Problems problems) {
        this(file, library, observer, problems, null);
    }

    private ProgramBuilder(
            Cursor file,
            Library library,
            ExpressionObserver observer,
            Problems problems,
            @Nullable ProgramBuilder base) {
        this.file = file;
        this.library = library;
        this.observer = observer;
        this.problems = problems;
        this.base = base;
        layout = base == null ? new MemoryLayout() : new MemoryLayout(base.layout);
    }

    /** Compiles the tree that is ticked. It has a key for each of the project's variables that it names. */
    public static ProgramBuilder ofTree(
            String name, Source tree, Library library, ExpressionObserver observer, Problems problems) {
        ProgramBuilder builder = new ProgramBuilder(tree.root(problems), library, observer, problems);
        builder.hasTrees = true;
        builder.tree = name;
        builder.root = new TreeCompiler(builder).root(tree, "").data();
        return builder;
    }

    /** Starts on a program whose root only fails, for a creature with no brain. */
    public static ProgramBuilder ofNoTree(
            Cursor file, Library library, ExpressionObserver observer, Problems problems) {
        ProgramBuilder builder = new ProgramBuilder(file, library, observer, problems);
        builder.root = new TreeCompiler(builder).nothing(file).data();
        return builder;
    }

    /** The names that a file's expressions can use, with {@code extras}, for tools that check and complete them. */
    public static Scope scope(Source source, Map<String, Type> extras, Library library) {
        Problems ignored = new Problems();
        Cursor file = source.root(ignored);
        ProgramBuilder builder = new ProgramBuilder(file, library, ExpressionObserver.NONE, ignored);
        builder.hasTrees = true;
        extras.forEach((name, type) -> builder.variable(name, type, type.blank()));
        return new NodeScope(builder, new Blackboard(builder, file, Blackboard.Caller.top("")), file, "");
    }

    /** Reports what is wrong with the formula at the cursor. */
    public static void checkFormula(Cursor at, Library library) {
        ProgramBuilder builder = new ProgramBuilder(at, library, ExpressionObserver.NONE, new Problems());
        builder.hasTrees = true;
        new NodeScope(builder, new Blackboard(builder), at, "").checkFormula(at);
    }

    /** Finishes this program, and starts on one of {@code other} that extends it. Any number may. */
    public ProgramBuilder extend(Cursor other) {
        finish();
        return new ProgramBuilder(other, library, observer, problems, this);
    }

    /** Says that no entity runs it, so that {@code self} is none. */
    public void belongToNobody() {
        self = blank(Type.ENTITY);
    }

    /** Adds a variable. All must be added before any expression. */
    public Slot variable(String name, Type type, Object start) {
        Slot slot = layout.key(ProgramData.variablePath(name), type, start);
        variables.put(name, slot);
        return slot;
    }

    /** Has a parameter of the base's tree start at another value. */
    public void parameter(String name, Object start) {
        Slot slot = layout.slotOf(NodeInfo.path("", name));
        if (slot != null) {
            layout.key(slot.name(), slot.type(), start);
        }
    }

    /** Adds an instant tree, under {@link ProgramData#instantTreePath} of {@code name}. */
    public void instantTree(String name, Source source) {
        hasTrees = true;
        sharedInstantTree(name, source);
    }

    /** As {@link #instantTree}, for a program that runs for any creature. It reads the creature's variables as another would. */
    public void sharedInstantTree(String name, Source source) {
        TreeNodeBuilder compiled = new TreeCompiler(this).root(source, ProgramData.instantTreePath(name));
        instantTrees.put(ProgramData.instantTreePath(name), compiled.data());
        if (compiled.takesTime()) {
            slowTrees.add(name);
        }
    }

    /** Whether an instant tree can take more than one tick, which it must not. */
    public boolean takesTime(String instantTree) {
        return slowTrees.contains(instantTree);
    }

    /** Reports each use, here or in a base, of a variable that this program lacks or that a key hides. */
    public void checkVariablesOf(String creature) {
        for (ProgramBuilder layer = this; layer != null; layer = layer.base) {
            layer.variableUses.forEach(use -> use.check(creature, variables.containsKey(use.name())));
        }
    }

    /** What is written at the cursor, or nothing if it is left out or has a problem, which is then reported. */
    public Optional<Op> expression(Cursor at, Shape shape) {
        return expression(at, shape, 0);
    }

    /** As above. A number that turns out to be NaN is {@code fallback}, held within the shape's range. */
    public Optional<Op> expression(Cursor at, Shape shape, double fallback) {
        String path = String.join("/", at.steps());
        double number = shape instanceof Shape.Value value ? value.range().clamp(fallback) : fallback;
        return new NodeScope(this, new Blackboard(this), at, ProgramData.APART + path)
                .compile(at, shape, "")
                .map(value -> ValueChecks.orElse(
                        value,
                        value.type() == Type.NUMBER ? number : value.type().blank(),
                        at.file() + ", " + path));
    }

    /** The names that its expressions can use. */
    public Scope scope() {
        return new NodeScope(this, new Blackboard(this), file, "");
    }

    /** The program. An expression that a debugger compiles afterwards adds nothing to it. */
    public ProgramData finish() {
        if (finished == null) {
            finished = new ProgramData(
                    tree,
                    base == null ? null : base.finish(),
                    root,
                    instantTrees,
                    layout.newKeys(),
                    layout.newInboxes(),
                    layout.size(),
                    inlinedFunctions,
                    firstUses);
        }
        return finished;
    }

    /** The place of a variable, if it has one. In a program of trees, each of the project's gets one when it is first named. */
    @Nullable
    Slot variable(String name) {
        Type type = library.vocabulary().projectNames().variables().get(name);
        if (hasTrees && finished == null && type != null && !variables.containsKey(name)) {
            return variable(name, type, type.blank());
        }
        return variables.get(name);
    }

    Set<String> variableNames() {
        return variables.keySet();
    }

    void noteUse(VariableUse.Way way, String name, Cursor at) {
        if (finished == null && library.vocabulary().projectNames().variables().containsKey(name)) {
            variableUses.add(new VariableUse(way, name, at));
        }
    }

    void noteUse(FunctionType function, Cursor at) {
        if (finished == null) {
            firstUses.putIfAbsent(function.name(), at);
            if (function.definition() != null) {
                inlinedFunctions.add(function.name());
            }
        }
    }

    boolean canReceive(String event) {
        return finished == null || layout.hasInbox(event);
    }
}
