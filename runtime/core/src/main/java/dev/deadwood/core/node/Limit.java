package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;

/** {@code once} and {@code limit}. */
final class Limit extends DecoratorNode {
    static final NodeType ONCE = NodeType.named("once", Kind.DECORATOR, Common.DECORATORS)
            .title("Only once")
            .help(
                    "Lets its child run once in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .build(Limit::new);
    static final NodeType LIMIT = NodeType.named("limit", Kind.DECORATOR, Common.DECORATORS)
            .title("At most {times} times")
            .help(
                    "Lets its child run so many times in the agent's life, and fails from then on. Failing in the tick it was entered does not count.")
            .argument(Field.required("times", Common.COUNT, "How many runs.").preset(3))
            .build(Limit::new);

    private final Code.Num times;
    private final Cell used;

    private Limit(NodeSite site) {
        super(site);
        times = site.number("times", 1);
        used = site.lastingWord("used");
    }

    @Override
    protected Status update(Run run, boolean entering) {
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
