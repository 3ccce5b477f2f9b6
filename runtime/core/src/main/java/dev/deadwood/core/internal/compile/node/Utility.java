package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.TRUE;
import static dev.deadwood.core.internal.program.Ops.and;
import static dev.deadwood.core.internal.program.Ops.anyOf;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.choose;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.more;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING_CHILD;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.halt;
import static dev.deadwood.core.internal.program.Statements.ifElse;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.message;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.preempting;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.switchOn;
import static dev.deadwood.core.internal.program.Statements.tick;
import static dev.deadwood.core.internal.program.Statements.whileLoop;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.ChildFlow;
import dev.deadwood.core.internal.compile.declaration.NodeBuilder;
import dev.deadwood.core.internal.compile.declaration.NodeTrait;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.program.Op;
import java.util.List;

/** The {@code utility} node, which tries its children by score, and its {@code candidate}. */
final class Utility {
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
            .flow(ChildFlow.UNTIL_ONE_SUCCEEDS)
            .traits(NodeTrait.UNORDERED)
            .loweredBy(node -> new Utility(node).lower());

    static final NodeType CANDIDATE = NodeType.named("candidate", NodeKind.DECORATOR, NodeCategories.CHOICE)
            .title("Score {score}[, best at {best}]")
            .onlyUnder("utility")
            .help("One branch of a utility choice, with its score. Of equal scores, the first wins.")
            .argument(Field.required("score", Shape.computed(Type.NUMBER), "Its score. The highest is tried first.")
                    .preset(1))
            .argument(Scores.BEST)
            .argument(Scores.WORST)
            .argument(Scores.CURVE)
            .checkedBy(Scores::check)
            .loweredBy(node -> tick(child(0)));

    private final List<Candidate> candidates;
    private final Op inertia;
    private final Op running;
    private final Op best;
    private final Op highest;
    private final Op score;
    private final Op rival;
    private final Op status;

    /** A child. {@code tried} says whether it has failed in this tick. */
    private record Candidate(Op index, Op score, Op tried) {}

    private Utility(NodeBuilder node) {
        candidates = node.children(CANDIDATE).stream()
                .map(child -> new Candidate(
                        number(child.index()),
                        Scores.scoreOf(child, child.argument("score")).orElse(child.argument("score")),
                        node.flagOf(child, "tried")))
                .collect(toList());
        inertia = node.argument("inertia");
        running = node.local(Type.NUMBER);
        best = node.local(Type.NUMBER);
        highest = node.local(Type.NUMBER);
        score = node.local(Type.NUMBER);
        rival = node.local(Type.NUMBER);
        status = node.statusLocal();
    }

    private Op lower() {
        return block(
                each(candidates, candidate -> set(candidate.tried(), FALSE)),
                set(running, RUNNING_CHILD),
                set(status, FAILURE),
                whileLoop(
                        equal(status, FAILURE),
                        findBest(),
                        ifNoting(noteScores()),
                        ifThen(less(best, number(0)), FAILURE),
                        switchOn(best, candidates, candidate -> set(candidate.tried(), TRUE)),
                        set(rival, choose(equal(running, best), number(-1), running)),
                        set(status, preempting(tick(child(best)), List.of(rival)))),
                ifThen(atLeast(rival, number(0)), halt(child(rival))),
                status);
    }

    private Op findBest() {
        return block(
                set(best, number(-1)),
                set(highest, number(0)),
                each(
                        candidates,
                        candidate -> ifThen(
                                not(candidate.tried()),
                                set(score, candidate.score()),
                                ifThen(
                                        and(equal(running, candidate.index()), more(score, number(0))),
                                        increase(score, inertia)),
                                ifThen(more(score, highest), set(best, candidate.index()), set(highest, score)))));
    }

    private Op noteScores() {
        Op winning = choose(
                and(equal(best, running), more(inertia, number(0))),
                message(say("{0}, plus {1} of inertia", score, inertia)),
                message(say("{0}", score)));
        Op noneTried = not(anyOf(candidates.stream().map(Candidate::tried).collect(toList())));
        return block(
                ifElse(
                        less(best, number(0)),
                        ifThen(noneTried, note(THIS, say("No candidate scored above 0"))),
                        switchOn(best, candidates, candidate -> set(score, candidate.score()))),
                each(
                        candidates,
                        candidate -> ifThen(
                                not(or(equal(best, candidate.index()), candidate.tried())),
                                note(
                                        child(candidate.index()),
                                        choose(
                                                more(candidate.score(), number(0)),
                                                message(say(
                                                        "Not chosen: it scored {0}, and {1} scored {2}",
                                                        candidate.score(), child(best), winning)),
                                                message(say("Skipped: it scored {0}", candidate.score())))))));
    }
}
