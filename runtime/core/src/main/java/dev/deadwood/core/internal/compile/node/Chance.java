package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code chance} node, which runs its child with a probability. */
final class Chance extends ParentNode {
    static final NodeType TYPE = NodeType.named("chance", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("With chance {probability}")
            .help("On entry, runs its child with this probability, and otherwise fails.")
            .argument(Field.required(
                            "probability", Shape.computed(Type.NUMBER).between(0, 1), "From 0, never, to 1, always.")
                    .preset(0.5))
            .build(Chance::new);

    private final Evaluator.Num probability;

    private Chance(CompilerSite site) {
        super(site);
        probability = site.number("probability");
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        if (!entering || roll(run, 0) < probability.number(run)) {
            return below.tick(0, run);
        }
        if (run.isWatched()) {
            run.note(
                    this,
                    say(
                            "The {1}% chance missed (rolled {0})",
                            Values.text(roll(run, 0)), Values.text(100 * probability.number(run))));
        }
        return Status.FAILURE;
    }
}
