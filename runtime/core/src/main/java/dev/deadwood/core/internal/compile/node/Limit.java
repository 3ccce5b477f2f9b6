package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.CompiledDecorator;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;

/** The {@code once} and {@code limit} nodes, which bound how often their child runs in an agent's life. */
final class Limit extends CompiledDecorator {
    static final NodeType ONCE = NodeType.named("once", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Only once")
            .help(
                    "Lets its child run once in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .build(Limit::new);
    static final NodeType LIMIT = NodeType.named("limit", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("At most {times} times")
            .help(
                    "Lets its child run so many times in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .argument(Field.required("times", NodeCategories.COUNT, "How many runs.")
                    .preset(3))
            .build(Limit::new);

    private final Evaluator.Num times;
    private final MemoryCell used;

    private Limit(CompilerSite site) {
        super(site);
        times = site.number("times", 1);
        used = site.lastingWord("used");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        if (entering && (double) used.get(run) >= times.number(run)) {
            if (run.isWatched()) {
                run.note(this, say("Used up: it has run {0} times", used.get(run)));
            }
            return Status.FAILURE;
        }
        Status status = child.tick(run);
        if (entering && status != Status.FAILURE) {
            used.set(run, used.get(run) + 1);
        }
        return status;
    }
}
