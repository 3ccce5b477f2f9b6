package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.DecoratorNode;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;

/** {@code attempt}. */
final class Attempt extends DecoratorNode {
    static final NodeType TYPE = NodeType.named("attempt", Kind.DECORATOR, Common.DECORATORS)
            .title("Try up to {times} times at once")
            .firstChildIsInstant()
            .help(
                    "Runs its child until it succeeds, all within one tick and with fresh dice each time, so the child must not take time.")
            .argument(Field.required("times", Common.COUNT.between(1, 1000), "How many tries before it fails.")
                    .preset(10))
            .build(Attempt::new);

    private final Code.Num times;

    private Attempt(NodeSite site) {
        super(site);
        times = site.number("times");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int tries = (int) times.number(run);
        for (int i = 0; i < tries; i++) {
            if (run.tickRound(child, i) == Status.SUCCESS) {
                return Status.SUCCESS;
            }
        }
        return Status.FAILURE;
    }
}
