package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.internal.program.Ops.FALSE;
import static dev.deadwood.core.internal.program.Ops.atLeast;
import static dev.deadwood.core.internal.program.Ops.equal;
import static dev.deadwood.core.internal.program.Ops.less;
import static dev.deadwood.core.internal.program.Ops.not;
import static dev.deadwood.core.internal.program.Ops.number;
import static dev.deadwood.core.internal.program.Ops.or;
import static dev.deadwood.core.internal.program.Ops.subtract;
import static dev.deadwood.core.internal.program.Statements.ENTERING;
import static dev.deadwood.core.internal.program.Statements.FAILURE;
import static dev.deadwood.core.internal.program.Statements.RUNNING;
import static dev.deadwood.core.internal.program.Statements.SUCCESS;
import static dev.deadwood.core.internal.program.Statements.THIS;
import static dev.deadwood.core.internal.program.Statements.block;
import static dev.deadwood.core.internal.program.Statements.child;
import static dev.deadwood.core.internal.program.Statements.each;
import static dev.deadwood.core.internal.program.Statements.explain;
import static dev.deadwood.core.internal.program.Statements.ifNoting;
import static dev.deadwood.core.internal.program.Statements.ifThen;
import static dev.deadwood.core.internal.program.Statements.increase;
import static dev.deadwood.core.internal.program.Statements.note;
import static dev.deadwood.core.internal.program.Statements.set;
import static dev.deadwood.core.internal.program.Statements.tick;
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

/** The {@code parallel} node, which runs all its children at once. */
public final class Parallel {
    public static final NodeType TYPE = NodeType.named("parallel", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Parallel[, until {successes} succeed]")
            .icon("format-columns")
            .flow(ChildFlow.SIDE_BY_SIDE)
            .help(
                    "Runs its children side by side. Succeeds on enough successes; fails on enough failures, or once success is impossible.")
            .argument(Field.optional(
                    "successes", NodeCategories.COUNT, "How many children must succeed. Left out: all of them."))
            .argument(Field.optional("failures", NodeCategories.COUNT, "How many failures end it.")
                    .preset(1))
            .argument(Field.optional(
                            "reactive",
                            Shape.FLAG,
                            "Runs a child that has ended again in the next tick, and counts only the results of one tick.")
                    .preset(false))
            .traits(NodeTrait.ALWAYS_RUNS_CHILDREN)
            .loweredBy(node -> new Parallel(node).lower());

    private final NodeBuilder node;
    private final Op successesNeeded;
    private final Op successes;
    private final Op failures;
    private final Op status;
    private final List<Outcome> outcomes;

    /** Whether a child has succeeded or failed in this run. */
    private record Outcome(int child, Op succeeded, Op failed) {}

    private Parallel(NodeBuilder node) {
        this.node = node;
        successesNeeded = node.arguments()
                .getOrDefault("successes", number(node.children().size()));
        successes = node.local(Type.NUMBER);
        failures = node.local(Type.NUMBER);
        status = node.statusLocal();
        outcomes = node.children().stream()
                .map(child -> new Outcome(child.index(), node.flagOf(child, "succeeded"), node.flagOf(child, "failed")))
                .collect(toList());
    }

    private Op lower() {
        if (successesNeeded.constant() instanceof Double count && count > outcomes.size()) {
            node.at()
                    .at("args")
                    .at("successes")
                    .warning(
                            say("This needs more successes than it has children, so it always fails."),
                            say("Lower `successes`, or add children."));
        }
        Op endIfDecided = endIfDecided();
        Op forget = each(outcomes, outcome -> block(set(outcome.succeeded(), FALSE), set(outcome.failed(), FALSE)));
        return block(
                node.constant("reactive").equals(true) ? forget : ifThen(ENTERING, forget),
                set(successes, number(0)),
                set(failures, number(0)),
                each(outcomes, this::count),
                each(
                        outcomes,
                        outcome -> ifThen(
                                not(or(outcome.succeeded(), outcome.failed())),
                                set(status, tick(child(outcome.child()))),
                                set(outcome.succeeded(), equal(status, SUCCESS)),
                                set(outcome.failed(), equal(status, FAILURE)),
                                count(outcome),
                                endIfDecided)),
                // An edit may have removed the only child that was still running.
                endIfDecided,
                explain(say("Running: {0} of the {1} successes that it needs", successes, successesNeeded)),
                RUNNING);
    }

    private Op count(Outcome outcome) {
        return block(
                ifThen(outcome.succeeded(), increase(successes, number(1))),
                ifThen(outcome.failed(), increase(failures, number(1))));
    }

    private Op endIfDecided() {
        Op children = number(outcomes.size());
        return block(
                ifThen(atLeast(successes, successesNeeded), SUCCESS),
                ifThen(
                        or(
                                atLeast(failures, node.argument("failures")),
                                less(subtract(children, failures), successesNeeded)),
                        ifNoting(ifThen(
                                less(children, successesNeeded),
                                note(
                                        THIS,
                                        say(
                                                "It needs {0} successes, but has only {1} children",
                                                successesNeeded, children)))),
                        FAILURE));
    }
}
