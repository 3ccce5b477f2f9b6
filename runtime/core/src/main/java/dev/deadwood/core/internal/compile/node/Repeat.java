package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code repeat} and {@code retry} nodes, which run their child again, once a tick. */
final class Repeat extends ParentNode {
    private static final Field TIMES =
            Field.optional("times", NodeCategories.COUNT, "How many rounds. Left out: endless.");

    static final NodeType REPEAT = NodeType.named("repeat", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Repeat[ {times} times]")
            .takesTime(true)
            .help("Runs its child again after each success, one round a tick. Fails if the child fails.")
            .argument(TIMES)
            .build(site -> new Repeat(site, Status.SUCCESS));
    static final NodeType RETRY = NodeType.named("retry", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Retry[ {times} times]")
            .takesTime(true)
            .help("Runs its child again after each failure, one round a tick. Succeeds if the child succeeds.")
            .argument(TIMES)
            .build(site -> new Repeat(site, Status.FAILURE));

    private final Status counted;
    private final Evaluator.Num times;
    private final boolean once;

    /** How many rounds are left after the current one. An endless loop needs no count. */
    private final @Nullable MemoryCell left;

    private Repeat(CompilerSite site, Status counted) {
        super(site);
        this.counted = counted;
        Expression given = site.arguments().get("times");
        times = site.number("times", Double.POSITIVE_INFINITY);
        once = given != null && Objects.equals(given.constant(), 1.0);
        left = given == null ? null : site.word("left of " + site.source("times"));
    }

    @Override
    public boolean takesTime() {
        return !once || children[0].takesTime();
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        if (entering && left != null) {
            left.set(run, (long) times.number(run) - 1);
        }
        Status status = below.tick(0, run);
        if (status != counted || (left != null && left.get(run) <= 0)) {
            return status;
        }
        if (left != null) {
            left.set(run, left.get(run) - 1);
        }
        if (run.isWatched()) {
            run.note(
                    this,
                    left == null
                            ? say("A round has ended. The next starts in the next tick")
                            : say("A round has ended. Rounds left: {0}", left.get(run) + 1));
        }
        return Status.RUNNING;
    }
}
