package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.expression.Code;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import dev.deadwood.core.value.Type;

/** {@code utility} and its {@code candidate}. */
final class Utility extends Node {
    static final NodeType TYPE = NodeType.named("utility", Kind.COMPOSITE, Common.CHOICE)
            .title("Highest score[, inertia {inertia}]")
            .onlyHolds("candidate")
            .help(
                    "A reactive selector whose order is by score, highest first, worked out every tick. A candidate that scores 0 or less is not tried.")
            .argument(Field.optional(
                            "inertia",
                            Shape.computed(Type.NUMBER).atLeast(0),
                            "Added to the running candidate's score, so that near ties do not flicker.")
                    .preset(0))
            .build(Utility::new);

    private final Code.Num[] scores;
    private final Code.Num inertia;
    private final Cell[] tried;

    private Utility(NodeSite site) {
        super(site);
        scores = site.children(Candidate.class).stream()
                .map(candidate -> candidate.score)
                .toArray(Code.Num[]::new);
        inertia = site.number("inertia");
        tried = site.childFlags("tried");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        for (Cell flag : tried) {
            flag.turn(run, false);
        }
        int running = runningChild(run);
        for (int best = best(run, running); best >= 0; best = best(run, running)) {
            tried[best].turn(run, true);
            boolean rival = running >= 0 && running != best;
            Status status = rival ? run.challenge(children[best], children[running]) : children[best].tick(run);
            if (status != Status.FAILURE) {
                if (rival) {
                    children[running].halt(run);
                }
                return status;
            }
        }
        return Status.FAILURE;
    }

    private int best(Run run, int running) {
        int best = -1;
        double highest = 0;
        for (int i = 0; i < scores.length; i++) {
            double score = tried[i].isOn(run) ? 0 : scores[i].number(run);
            double held = score > 0 && i == running ? score + inertia.number(run) : score;
            if (held > highest) {
                best = i;
                highest = held;
            }
        }
        return best;
    }

    static final class Candidate extends Branch {
        static final NodeType TYPE = NodeType.named("candidate", Kind.DECORATOR, Common.CHOICE)
                .title("Score {score}")
                .onlyUnder("utility")
                .help("One branch of a utility choice, with its score. Of equal scores, the first wins.")
                .argument(Field.required("score", Shape.computed(Type.NUMBER), "How much it wants to run.")
                        .preset(1))
                .build(Candidate::new);

        private final Code.Num score;

        private Candidate(NodeSite site) {
            super(site);
            score = site.number("score");
        }
    }
}
