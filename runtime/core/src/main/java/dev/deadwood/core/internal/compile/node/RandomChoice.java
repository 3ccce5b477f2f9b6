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
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;
import java.util.Arrays;

/** The {@code random} node, which picks a child by weight, and its {@code option}. */
final class RandomChoice extends CompiledNode {
    static final NodeType TYPE = NodeType.named("random", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Pick one at random")
            .help(
                    "Runs one child, picked by weight among those whose guards hold, and returns its status. A child that is not an option weighs 1. Fails if none can be picked.")
            .build(RandomChoice::new);

    private final Evaluator.Num[] weights;

    private RandomChoice(CompilerSite site) {
        super(site);
        Evaluator.Num one = frame -> 1;
        weights = Arrays.stream(children)
                .map(child -> child instanceof Option option ? option.weight : one)
                .toArray(Evaluator.Num[]::new);
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int running = runningChild(run);
        int chosen = running >= 0 ? running : pick(run);
        return chosen < 0 ? Status.FAILURE : children[chosen].tick(run);
    }

    private int pick(RunState run) {
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            total += weight(run, i);
        }
        if (run.isWatched()) {
            noteOdds(run, total);
        }
        double mark = roll(run, 0) * total;
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weight(run, i);
            if (mark < sum) {
                return i;
            }
        }
        return -1;
    }

    /** The child that is picked is ticked next, which replaces its note. */
    private void noteOdds(RunState run, double total) {
        if (total == 0) {
            run.note(this, say("Nothing can be picked: every child has a false guard or a weight of 0"));
        }
        for (int i = 0; i < children.length; i++) {
            if (!children[i].canEnter(run)) {
                run.note(children[i], say("Not started: {0}", whyRefused(children[i], run)));
            } else if (weight(run, i) == 0) {
                run.note(children[i], say("Not picked: its weight is 0"));
            } else {
                run.note(
                        children[i],
                        say(
                                "Not picked: it had a {0}% chance",
                                Values.text(Math.rint(1000 * weight(run, i) / total) / 10)));
            }
        }
    }

    private double weight(RunState run, int child) {
        return children[child].canEnter(run) ? weights[child].number(run) : 0;
    }

    private static Message whyRefused(CompiledNode child, RunState run) {
        return child.debugInfo()
                .whyNot("when", run)
                .or(() -> child.debugInfo().whyNot("while", run))
                .orElse(say("its guard was false"));
    }

    static final class Option extends Branch {
        static final NodeType TYPE = NodeType.named("option", NodeKind.DECORATOR, NodeCategories.CHOICE)
                .title("Weight {weight}")
                .onlyUnder("random")
                .help("One branch of a random pick, with its weight.")
                .argument(Field.optional(
                                "weight",
                                Shape.computed(Type.NUMBER).atLeast(0),
                                "Its weight: how likely it is compared with the other options.")
                        .preset(1))
                .build(Option::new);

        private final Evaluator.Num weight;

        private Option(CompilerSite site) {
            super(site);
            weight = site.number("weight");
        }
    }
}
