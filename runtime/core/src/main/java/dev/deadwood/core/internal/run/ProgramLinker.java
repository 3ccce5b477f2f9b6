package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.program.Fingerprint;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives programs their code. A base that several programs extend is linked once. */
public final class ProgramLinker {
    private static final Place BUNDLE = Place.of("bundle.json");

    private final Linker game;
    private final CodeLookup code;
    private final ExpressionLinker expressions;
    private final IdentityHashMap<ProgramData, CompiledProgram<?>> linked = new IdentityHashMap<>();
    private final List<Problem> outOfStep = new ArrayList<>();

    /** {@code builtIn} has the engine's own code. */
    public ProgramLinker(Linker game, Linker builtIn) {
        this.game = game;
        code = new CodeLookup(game, builtIn);
        expressions = new ExpressionLinker(code);
    }

    /** It must not be run if {@link #problems} then has any. */
    @SuppressWarnings("unchecked")
    public <G> CompiledProgram<G> link(ProgramData data) {
        CompiledProgram<?> program = linked.get(data);
        if (program == null) {
            program = new Linking(data, data.base() == null ? null : link(data.base())).finish();
            linked.put(data, program);
        }
        return (CompiledProgram<G>) program;
    }

    /** Links the expressions of a config, which are outside any node and read the keys of {@code program}. */
    public Function<Op, Expression> expressionsOf(ProgramData program) {
        return op -> {
            code.placeOfUse = name -> firstUse(program, name).orElse(BUNDLE);
            return expressions.expression(op);
        };
    }

    /** Whether the game has code of this name. */
    public boolean isBound(String name) {
        return game.names().contains(name);
    }

    /** Every name so far that has no code. With only the other {@link #problems}, a program still runs, on the interpreter. */
    public List<Problem> unbound() {
        return List.copyOf(code.problems());
    }

    /** Every name so far that has no code, and every tree whose exported source is out of step. */
    public List<Problem> problems() {
        return Stream.concat(code.problems().stream(), outOfStep.stream()).collect(toList());
    }

    private static Optional<Place> firstUse(ProgramData program, String name) {
        return Optional.ofNullable(program.firstUses().get(name)).map(Cursor::place);
    }

    /** The linking of one program. */
    private final class Linking {
        private final ProgramData data;
        private final @Nullable CompiledProgram<?> base;
        private final CellAllocator cells;
        private final List<CompiledNode> nodes = new ArrayList<>();
        private int locals;
        private boolean anyRebound;

        Linking(ProgramData data, @Nullable CompiledProgram<?> base) {
            this.data = data;
            this.base = base;
            cells = new CellAllocator(base == null ? 0 : base.start.cells.length);
        }

        CompiledProgram<?> finish() {
            code.placeOfUse = name -> firstUse(data, name).orElse(BUNDLE);
            data.inlinedFunctions().forEach(code::refuseBinding);
            CompiledNode root = data.root() == null ? null : node(data.root());
            Map<String, CompiledNode> instantTrees = new HashMap<>();
            data.instantTrees().forEach((path, tree) -> instantTrees.put(path, node(tree)));
            CompiledProgram<?> program =
                    new CompiledProgram<>(data, base, root, instantTrees, nodes, cells.count(), code);
            if (root != null && !data.tree().isEmpty()) {
                game.exported().ifPresent(exported -> useExported(exported, program));
            }
            return program;
        }

        private CompiledNode node(NodeData written) {
            List<CompiledNode> below = written.below().stream().map(this::node).collect(toList());
            NodeData own = code.rebound(written);
            anyRebound |= own.signature().origin() != written.signature().origin()
                    || own.signature().kind() != written.signature().kind();
            CompiledNode node = new CompiledNode(own, below, code);
            code.placeOfUse = name -> firstUse(data, name).orElseGet(() -> CodeLookup.placeOf(written));
            if (own.signature().origin() != NodeData.Origin.PROGRAM) {
                node.code = code.node(written, new CodeSite(node, expressions, cells));
            }
            node.firstLocal = locals;
            NodeLinker linker = new NodeLinker(expressions, node, locals);
            node.entryGuard = guard(own.entryGuard());
            node.whileGuard = guard(own.whileGuard());
            node.tick = linker.step(own.tick());
            node.halt = linker.step(own.halt());
            node.localsEnd = linker.localsEnd() == locals ? 0 : linker.localsEnd();
            locals = linker.localsEnd();
            nodes.add(node);
            return node;
        }

        private Evaluator.@Nullable Bool guard(Op condition) {
            return condition.isTrue() ? null : expressions.bool(condition);
        }

        /** Exported source spells out the built-in nodes, so it does not fit a tree in which the game has replaced one. */
        private void useExported(ExportedTrees exported, CompiledProgram<?> program) {
            NodeData root = requireNonNull(data.root());
            if (!Objects.equals(exported.fingerprint(data.tree()), Fingerprint.of(root))) {
                outOfStep.add(Problem.error(
                        Place.of(root.info().file()),
                        say("GameTrees was generated from another version of the tree `{0}`.", data.tree()),
                        say("Export again, and use the bundle and the source of the same export.")));
            } else if (!anyRebound) {
                GeneratedCode generated = exported.load(data.tree(), new CodeLink(program, code));
                if (generated != null) {
                    program.hotTree().use(generated);
                }
            }
        }
    }
}
