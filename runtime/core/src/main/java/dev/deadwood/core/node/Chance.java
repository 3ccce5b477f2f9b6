package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import dev.deadwood.core.value.Values;

/** {@code chance}. */
final class Chance extends ParentNode {
    static final NodeType TYPE = NodeType.named("chance", Kind.DECORATOR, Common.DECORATORS)
            .title("With chance {probability}")
            .help("Rolls the dice on entry, and either runs its child or fails.")
            .argument(Field.required(
                            "probability", Shape.computed(Type.NUMBER).between(0, 1), "From 0, never, to 1, always.")
                    .preset(0.5))
            .build(Chance::new);

    private final Code.Num probability;

    private Chance(NodeSite site) {
        super(site);
        probability = site.number("probability");
    }

    @Override
    protected Status update(Run run, boolean entering, Children below) {
        if (!entering || roll(run, 0) < probability.number(run)) {
            return below.tick(0, run);
        }
        if (run.isWatched()) {
            run.note(
                    this,
                    say(
                            "The dice said no: {0} is not below {1}",
                            Values.text(roll(run, 0)), Values.text(probability.number(run))));
        }
        return Status.FAILURE;
    }
}
