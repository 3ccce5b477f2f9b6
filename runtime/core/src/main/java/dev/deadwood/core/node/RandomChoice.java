package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;
import java.util.Arrays;

/** {@code random} and its {@code option}. */
final class RandomChoice extends Node {
    static final NodeType TYPE = NodeType.named("random", Kind.COMPOSITE, Common.CHOICE)
            .title("Pick one at random")
            .help(
                    "Runs one child, picked by weight among those whose guards hold, and returns its status. A child that is not an option weighs 1. Fails if none can be picked.")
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
        for (int i = 0; i < weights.length; i++) {
            total += weight(run, i);
            if (run.isWatched() && !children[i].canEnter(run)) {
                run.note(children[i], say("Not started: {0}", whyRefused(children[i], run)));
            }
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

    private double weight(Run run, int child) {
        return children[child].canEnter(run) ? weights[child].number(run) : 0;
    }

    private static Message whyRefused(Node child, Run run) {
        return child.lens()
                .whyNot("when", run)
                .or(() -> child.lens().whyNot("while", run))
                .orElse(say("its guard was false"));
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
