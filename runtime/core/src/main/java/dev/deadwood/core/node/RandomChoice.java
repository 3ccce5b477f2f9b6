package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.Arrays;

/** {@code random} and its {@code option}. */
final class RandomChoice extends Node {
    static final NodeType TYPE = NodeType.named("random", Kind.COMPOSITE, Common.CHOICE)
            .title("Pick one at random")
            .help(
                    "Runs one child, picked by weight on entry, and returns its status. A child that is not an option weighs 1. Fails if all weigh 0.")
            .build(RandomChoice::new);

    private final Code.Num[] weights;

    private RandomChoice(NodeSite site) {
        super(site);
        Code.Num one = frame -> 1;
        weights = Arrays.stream(children)
                .map(child -> child instanceof Option option ? option.weight : one)
                .toArray(Code.Num[]::new);
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int running = runningChild(run);
        int chosen = running >= 0 ? running : pick(run);
        return chosen < 0 ? Status.FAILURE : children[chosen].tick(run);
    }

    private int pick(Run run) {
        double total = 0;
        for (Code.Num weight : weights) {
            total += weight.number(run);
        }
        double mark = roll(run, 0) * total;
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i].number(run);
            if (mark < sum) {
                return i;
            }
        }
        return -1;
    }

    static final class Option extends Branch {
        static final NodeType TYPE = NodeType.named("option", Kind.DECORATOR, Common.CHOICE)
                .title("Weight {weight}")
                .onlyUnder("random")
                .help("One branch of a random pick, with its weight.")
                .argument(Field.optional("weight", Shape.computed(Type.NUMBER).atLeast(0), "Its share of the odds.")
                        .preset(1))
                .build(Option::new);

        private final Code.Num weight;

        private Option(NodeSite site) {
            super(site);
            weight = site.number("weight");
        }
    }
}
