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
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.problem.Message;

/** The {@code utility} node, which tries its children by score, and its {@code candidate}. */
final class Utility extends CompiledNode {
    static final NodeType TYPE = NodeType.named("utility", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Highest score[, inertia {inertia}]")
            .onlyHolds("candidate")
            .help(
                    "Scores its candidates every tick and tries them from the highest down, as a reactive selector does. A candidate that scores 0 or less is skipped.")
            .argument(Field.optional(
                            "inertia",
                            Shape.computed(Type.NUMBER).atLeast(0),
                            "Added to the running candidate's score, so that it does not keep switching between close scores.")
                    .preset(0))
            .build(Utility::new);

    private final Evaluator.Num[] scores;
    private final Evaluator.Num inertia;
    private final MemoryCell[] tried;

    private Utility(CompilerSite site) {
        super(site);
        scores = site.children(Candidate.class).stream()
                .map(candidate -> candidate.score)
                .toArray(Evaluator.Num[]::new);
        inertia = site.number("inertia");
        tried = site.childFlags("tried");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        for (MemoryCell flag : tried) {
            flag.turn(run, false);
        }
        int running = runningChild(run);
        for (int best = best(run, running); best >= 0; best = best(run, running)) {
            tried[best].turn(run, true);
            boolean rival = running >= 0 && running != best;
            Status status = rival ? run.tickPreempting(children[best], children[running]) : children[best].tick(run);
            if (status != Status.FAILURE) {
                if (rival) {
                    children[running].halt(run);
                }
                return status;
            }
        }
        return Status.FAILURE;
    }

    private int best(RunState run, int running) {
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
        if (run.isWatched()) {
            noteScores(run, best, running);
        }
        return best;
    }

    private void noteScores(RunState run, int best, int running) {
        boolean anyTried = false;
        for (int i = 0; i < scores.length; i++) {
            anyTried |= tried[i].isOn(run);
            if (i != best && !tried[i].isOn(run)) {
                double score = scores[i].number(run);
                run.note(
                        children[i],
                        score > 0
                                ? say(
                                        "Not chosen: it scored {0}, and {1} scored {2}",
                                        Values.text(score), children[best], winningScore(run, best, running))
                                : say("Skipped: it scored {0}", Values.text(score)));
            }
        }
        if (best < 0 && !anyTried) {
            run.note(this, say("No candidate scored above 0"));
        }
    }

    private Message winningScore(RunState run, int best, int running) {
        String score = Values.text(scores[best].number(run));
        double added = best == running ? inertia.number(run) : 0;
        return added > 0 ? say("{0}, plus {1} of inertia", score, Values.text(added)) : say("{0}", score);
    }

    static final class Candidate extends Branch {
        static final NodeType TYPE = NodeType.named("candidate", NodeKind.DECORATOR, NodeCategories.CHOICE)
                .title("Score {score}")
                .onlyUnder("utility")
                .help("One branch of a utility choice, with its score. Of equal scores, the first wins.")
                .argument(Field.required("score", Shape.computed(Type.NUMBER), "Its score. The highest is tried first.")
                        .preset(1))
                .build(Candidate::new);

        private final Evaluator.Num score;

        private Candidate(CompilerSite site) {
            super(site);
            score = site.number("score");
        }
    }
}
