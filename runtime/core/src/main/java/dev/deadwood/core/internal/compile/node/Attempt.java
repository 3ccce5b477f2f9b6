package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.run.CompiledDecorator;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** The {@code attempt} node, which retries its child within one tick. */
final class Attempt extends CompiledDecorator {
    static final NodeType TYPE = NodeType.named("attempt", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Try up to {times} times at once")
            .firstChildIsInstant()
            .help(
                    "Runs its child until it succeeds, with new random numbers each time. All tries happen in one tick, so the child must finish at once.")
            .argument(Field.required("times", NodeCategories.COUNT.between(1, 1000), "How many tries before it fails.")
                    .preset(10))
            .build(Attempt::new);

    private final Evaluator.Num times;

    private Attempt(CompilerSite site) {
        super(site);
        times = site.number("times");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int tries = (int) times.number(run);
        for (int i = 0; i < tries; i++) {
            if (run.tickRound(child, i) == Status.SUCCESS) {
                return Status.SUCCESS;
            }
        }
        return Status.FAILURE;
    }
}
