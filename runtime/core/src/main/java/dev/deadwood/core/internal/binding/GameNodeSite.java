package dev.deadwood.core.internal.binding;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.run.CodeSite;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.NodeCode;
import dev.deadwood.core.internal.run.RunState;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the code of a game's {@link Node}, which sees only the public API. */
public final class GameNodeSite implements NodeSite {
    private static final String MISUSE = "A node's factory must make a new node from the site that it is given";

    private final CodeSite site;
    private @Nullable NodeCode code;

    /** A game's {@code Node.update}. */
    @FunctionalInterface
    public interface Update {
        Status update(Run run, boolean entering);
    }

    private GameNodeSite(CodeSite site) {
        this.site = site;
    }

    public static NodeCode build(CodeSite site, Function<NodeSite, Node> factory) {
        GameNodeSite gameSite = new GameNodeSite(site);
        requireNonNull(factory.apply(gameSite), MISUSE);
        return requireNonNull(gameSite.code, MISUSE);
    }

    /** Called by the constructor of the game's node. */
    public CompiledNode attach(Update update, Consumer<Run> halted) {
        CompiledNode node = site.node();
        code = new NodeCode() {
            @Override
            public Status tick(RunState run) {
                return update.update(run, !node.isRunning(run));
            }

            @Override
            public void halt(RunState run) {
                halted.accept(run);
            }
        };
        return node;
    }

    @Override
    public Code.Num number(String name) {
        Evaluator.Num number = site.number(name);
        if (site.argument(name).type() != Type.ENTITY) {
            return run -> number.number((RunState) run);
        }
        return run -> {
            long id = number.id((RunState) run);
            if (id >= EntityIds.FIRST_LARGE) {
                throw new IllegalArgumentException(
                        "The id " + id + " does not fit in a double. Read `" + name + "` with site.value");
            }
            return (double) id;
        };
    }

    @Override
    public Code.Bool bool(String name) {
        Evaluator.Bool bool = site.argument(name).bool();
        return run -> bool.test((RunState) run);
    }

    @Override
    public Function<Run, Object> value(String name) {
        Expression value = site.argument(name);
        return run -> value.evaluate((RunState) run);
    }

    @Override
    public Cell word(String name) {
        return site.word(name);
    }

    @Override
    public Cell lastingWord(String name) {
        return site.lastingWord(name);
    }

    @Override
    public Cell flag(String name) {
        return site.flag(name);
    }

    @Override
    public Timer timer(String argument) {
        return site.timer(argument);
    }
}
