package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.program.Callee;
import dev.deadwood.core.internal.program.NodeData;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.program.Statements;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds the code for nodes, functions and properties, and notes the first use of each that has none. */
final class CodeLookup implements Services {
    final ProgramContext context;

    final Linker game;
    private final Linker builtIn;
    private final Map<String, Problem> unbound = new LinkedHashMap<>();

    /** Where the function or property of a name is being used. */
    Function<String, Place> placeOfUse = name -> Place.of("");

    CodeLookup(Linker game, Linker builtIn) {
        this(
                game,
                builtIn,
                new ProgramContext(builtIn.events(), (double) Time.micros(1.0 / builtIn.tickRate()), game.values()));
    }

    private CodeLookup(Linker game, Linker builtIn, ProgramContext context) {
        this.context = context;
        this.game = game;
        this.builtIn = builtIn;
    }

    /** One with the same code that has noted nothing. */
    CodeLookup afresh() {
        return new CodeLookup(game, builtIn, context);
    }

    /**
     * The node as it must run, given the game's bindings. It is another if the game has replaced the node's ops, or has code that
     * does all of a leaf's work itself.
     */
    NodeData rebound(NodeData node) {
        Linker.NodeBinding binding = game.node(node).orElse(null);
        NodeData.Signature old = node.signature();
        if (binding == null) {
            return node;
        }
        boolean isParent = old.kind() == NodeKind.DECORATOR || old.kind() == NodeKind.COMPOSITE;
        if (old.origin() != NodeData.Origin.PROGRAM && (binding.kind() != null || isParent)) {
            return node;
        }
        NodeKind kind = binding.kind() == null ? NodeKind.COMPOSITE : old.kind();
        return new NodeData(
                node.info(),
                node.label(),
                node.flag(),
                node.children(),
                node.hooks(),
                node.entryGuard(),
                node.whileGuard(),
                kind == NodeKind.TASK ? Statements.CODE_TASK : Statements.CODE_TICK,
                Statements.CODE_HALT,
                List.of(),
                new NodeData.Signature(
                        NodeData.Origin.GAME,
                        kind,
                        old.arguments(),
                        old.outputs(),
                        old.argumentTexts(),
                        old.cellGroup()),
                node.reasons(),
                node.source());
    }

    /** The code of a node, given as it was before it was {@link #rebound}. */
    NodeCode node(NodeData node, CodeSite site) {
        NodeData.Signature signature = node.signature();
        String type = node.info().type();
        try {
            Linker.NodeBinding binding =
                    choose(game.node(node), () -> builtIn.node(node), signature.origin() == NodeData.Origin.GAME, type);
            if (binding.kind() != null && binding.kind() != signature.kind()) {
                throw new UnboundException(
                        say("It is declared as `{0}`, but bound as `{1}`.", signature.kind(), binding.kind()));
            }
            // The tasks below it share memory on the strength of how the built-in one runs its children.
            if (signature.origin() == NodeData.Origin.PROGRAM && signature.kind() == NodeKind.COMPOSITE) {
                throw new UnboundException(say("To replace a built-in composite, declare it in a .nodes.json file."));
            }
            return binding.factory().make(site);
        } catch (UnboundException missing) {
            note(
                    () -> placeOf(node),
                    say("The {0} `{1}` is not bound to any code.", signature.kind(), type),
                    missing.hint());
            return run -> Status.FAILURE;
        }
    }

    Evaluator function(Op op, ExpressionLinker expressions) {
        List<Expression> arguments =
                op.arguments().stream().map(expressions::expression).collect(toList());
        Callee callee = op.callee();
        boolean isProperty = op.kind() == OpKind.PROPERTY;
        Function<Linker, Optional<FunctionCode>> find =
                linker -> isProperty ? linker.property(callee) : linker.function(callee);
        int randomId = isProperty ? 0 : ExpressionLinker.whole(op.operand(arguments.size()));
        try {
            return choose(find.apply(game), () -> find.apply(builtIn), callee.isGames(), callee.name())
                    .make(new FunctionCode.Use(callee, op.type(), arguments, randomId, this, expressions::link));
        } catch (UnboundException missing) {
            note(
                    () -> placeOfUse.apply(callee.name()),
                    say("The {0} `{1}` is not bound to any code.", isProperty ? "property" : "function", callee.name()),
                    missing.hint());
            return Evaluator.constant(op.type(), op.type().blank());
        }
    }

    /** Whether a property's code is {@linkplain FunctionCode#steady steady}. */
    boolean isSteady(Callee property) {
        return !property.isGames()
                && game.property(property).isEmpty()
                && builtIn.property(property).orElse(null) instanceof FunctionCode.Steady;
    }

    /** Reports a binding that would have no effect, because the function is made of ops. */
    void refuseBinding(String inlinedFunction) {
        if (game.function(new Callee(inlinedFunction, List.of(), false)).isPresent()) {
            note(
                    () -> placeOfUse.apply(inlinedFunction),
                    say("The {0} `{1}` is not bound to any code.", "function", inlinedFunction),
                    say("To replace a built-in function, declare it in a .nodes.json file."));
        }
    }

    @Override
    public <T> Optional<T> optionalService(Class<T> type) {
        return game.service(type);
    }

    @Override
    public GameValues values() {
        return context.values();
    }

    Collection<Problem> problems() {
        return unbound.values();
    }

    static Place placeOf(NodeData node) {
        return node.source() != null
                ? node.source().place()
                : new Place(node.info().file(), 1, 1, "", node.info().id());
    }

    private <T> T choose(Optional<T> own, Supplier<Optional<T>> engines, boolean isGames, String name) {
        return own.or(() -> isGames ? Optional.empty() : engines.get())
                .orElseThrow(() -> new UnboundException(Hints.didYouMean(name, game.names())
                        .map(guess -> say("The bindings have a name like it. {0}", guess))
                        .orElse(say("Add it to the bindings."))));
    }

    private void note(Supplier<Place> place, Message message, Message hint) {
        unbound.computeIfAbsent(message.toString(), same -> Problem.error(place.get(), message, hint));
    }
}
