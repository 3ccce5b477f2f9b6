package dev.deadwood.world.game;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.internal.binding.GameLinker;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.FunctionCode;
import dev.deadwood.core.internal.run.GameObjects;
import dev.deadwood.core.internal.run.GameValues;
import dev.deadwood.core.internal.run.Linker;
import dev.deadwood.core.internal.run.Services;
import dev.deadwood.core.internal.run.UnboundException;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.world.plugin.PreviewPlugin;
import java.net.MalformedURLException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One world's instance of a trusted plugin. Whatever its code throws outside a node becomes a {@link ProblemException}. */
final class RunningPlugin implements Linker {
    final GameLinker<?> bound;

    private final Place place;
    private final PreviewPlugin<?> plugin;
    private final String firstState;

    /** Loads the jar's classes, and has the plugin bind its code for these creatures. */
    RunningPlugin(SourceFile trusted, Life life) {
        place = Place.of(trusted.path());
        plugin = guarded(() -> instanceIn(PluginJar.copyOf(trusted)));
        Bindings<?> bindings = guarded(() -> requireNonNull(plugin.bindings(life), "bindings() returned null"));
        bound = Facades.unwrap(bindings).copy();
        firstState = save();
    }

    void beforeTick() {
        run(plugin::beforeTick);
    }

    String save() {
        return guarded(() -> requireNonNull(plugin.save(), "save() returned null"));
    }

    /** Given null, it goes back to the state that it started in. */
    void restore(@Nullable String state) {
        run(() -> plugin.restore(requireNonNullElse(state, firstState)));
    }

    void run(Runnable work) {
        guarded(() -> {
            work.run();
            return true;
        });
    }

    /** Does work that may call the plugin's code. */
    <T> T guarded(Callable<T> work) {
        try {
            return work.call();
        } catch (ProblemException | OutOfMemoryError clearAlready) {
            throw clearAlready;
        } catch (Throwable thrown) {
            throw failure(thrown);
        }
    }

    /** Throws a {@link ProblemException} if anything is bound as another kind or type than it is declared as. */
    void requireFit(Vocabulary declared) {
        Problems problems = new Problems();
        for (NodeType type : declared.nodes().values()) {
            NodeKind kind = bound.nodeOfType(type.name()).map(NodeBinding::kind).orElse(type.kind());
            if (kind != type.kind()) {
                problems.add(
                        misfit(type.name(), say("It is declared as `{0}`, but bound as `{1}`.", type.kind(), kind)));
            }
        }
        declared.properties()
                .values()
                .forEach(type -> bound.property(type.callee()).ifPresent(code -> checkFit(type, code, problems)));
        declared.functions()
                .values()
                .forEach(type -> bound.function(type.callee()).ifPresent(code -> checkFit(type, code, problems)));
        problems.throwIfErrors();
    }

    /** A warning for each name that is bound but not declared. If it is misspelt, a stand-in would run unnoticed. */
    List<Problem> undeclaredNames(Vocabulary declared) {
        Set<String> known = new TreeSet<>(declared.nodes().keySet());
        known.addAll(declared.properties().keySet());
        known.addAll(declared.functions().keySet());
        return bound.names().stream()
                .filter(name -> !known.contains(name))
                .sorted()
                .map(name -> Problem.warning(
                        place,
                        say("The plugin binds `{0}`, which is not declared.", name),
                        Hints.didYouMean(name, known).orElse(say("A game declares its own in a .nodes.json file."))))
                .toList();
    }

    @Override
    public Optional<NodeBinding> node(NodeData node) {
        return bound.node(node);
    }

    @Override
    public Optional<FunctionCode> function(Callee function) {
        return bound.function(function).map(this::guardedCode);
    }

    @Override
    public Optional<FunctionCode> property(Callee property) {
        return bound.property(property).map(this::guardedCode);
    }

    @Override
    public GameValues values() {
        return bound.values();
    }

    /** What turns the preview's creatures into the objects that the plugin's code expects. */
    GameObjects objects() {
        return owner -> requireNonNull(plugin.objectOf((Being) owner), "objectOf() returned null");
    }

    /** A config's expression is outside any node, so nothing else would catch what it throws. */
    private FunctionCode guardedCode(FunctionCode code) {
        return use -> {
            Op call = new Op(OpKind.FUNCTION, use.result(), use.callee(), List.of(Ops.number(use.randomId())));
            Expression unguarded = new Expression(call, code.make(use));
            return Evaluator.unboxing(use.result(), run -> guarded(() -> unguarded.evaluate(run)));
        };
    }

    private void checkFit(FunctionType type, FunctionCode code, Problems problems) {
        List<Expression> arguments = type.parameters().stream()
                .map(parameter ->
                        Expression.constant(parameter.type(), parameter.type().blank()))
                .toList();
        try {
            code.make(new FunctionCode.Use(
                    type.callee(),
                    type.result(),
                    arguments,
                    0,
                    new NoServices(),
                    op -> Evaluator.constant(op.type(), op.type().blank())));
        } catch (UnboundException unfit) {
            problems.add(misfit(type.name(), unfit.hint()));
        }
    }

    private Problem misfit(String name, Message hint) {
        return Problem.error(place, say("The plugin's code for `{0}` does not fit its declaration.", name), hint);
    }

    /** The loader is not closed, since classes are loaded as they are needed. Its file is closed once the world is garbage. */
    private PreviewPlugin<?> instanceIn(Path jar) throws MalformedURLException {
        List<? extends ServiceLoader.Provider<?>> found =
                ServiceLoader.load(
                                PreviewPlugin.class,
                                new PluginClassLoader(jar.toUri().toURL()))
                        .stream()
                        .toList();
        if (found.size() != 1) {
            throw new ProblemException(List.of(Problem.error(
                    place,
                    say("The jar must list one plugin, but lists {0}.", found.size()),
                    say("Put the name of its class in {0}.", "META-INF/services/" + PreviewPlugin.class.getName()))));
        }
        return (PreviewPlugin<?>) found.get(0).get();
    }

    private ProblemException failure(Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof ServiceConfigurationError || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String where = Stream.of(cause.getStackTrace())
                .filter(frame -> PluginClassLoader.NAME.equals(frame.getClassLoaderName()))
                .findFirst()
                .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
        Message hint = cause instanceof LinkageError
                ? say(
                        "Build it for Java {0} and this Deadwood, with all of its other libraries in the jar.",
                        Runtime.version().feature())
                : say("Fix it, and build the jar again.");
        return new ProblemException(List.of(Problem.error(place, say("The plugin failed: {0}.", cause + where), hint)));
    }

    /** For code that is made only to see whether it can be. */
    private static final class NoServices implements Services {
        @Override
        public <T> Optional<T> optionalService(Class<T> type) {
            return Optional.empty();
        }

        @Override
        public GameValues values() {
            return GameValues.NONE;
        }
    }
}
