package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;

/** The {@code parallel} node, which runs all its children at once. */
final class Parallel extends ParentNode {
    static final NodeType TYPE = NodeType.named("parallel", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Parallel[, until {successes} succeed]")
            .sideBySide()
            .help(
                    "Runs its children side by side. Succeeds on enough successes; fails on enough failures, or once success is impossible.")
            .argument(Field.optional(
                    "successes", NodeCategories.COUNT, "How many children must succeed. Left out: all of them."))
            .argument(Field.optional("failures", NodeCategories.COUNT, "How many failures end it.")
                    .preset(1))
            .build(Parallel::new);

    private final Evaluator.Num successesNeeded;
    private final Evaluator.Num failuresNeeded;
    private final MemoryCell[] succeeded;
    private final MemoryCell[] failed;

    private Parallel(CompilerSite site) {
        super(site);
        successesNeeded = site.number("successes", children.length);
        failuresNeeded = site.number("failures");
        succeeded = site.childFlags("succeeded");
        failed = site.childFlags("failed");
        Expression given = site.arguments().get("successes");
        if (given != null && given.constant() instanceof Double count && count > children.length) {
            site.at()
                    .at("args")
                    .at("successes")
                    .warning(
                            say("This needs more successes than it has children, so it always fails."),
                            say("Lower `successes`, or add children."));
        }
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        int successes = 0;
        int failures = 0;
        for (int i = 0; i < children.length; i++) {
            if (entering) {
                record(run, i, Status.RUNNING);
            }
            successes += succeeded[i].isOn(run) ? 1 : 0;
            failures += failed[i].isOn(run) ? 1 : 0;
        }
        for (int i = 0; i < children.length; i++) {
            if (succeeded[i].isOn(run) || failed[i].isOn(run)) {
                continue;
            }
            Status status = below.tick(i, run);
            record(run, i, status);
            successes += status == Status.SUCCESS ? 1 : 0;
            failures += status == Status.FAILURE ? 1 : 0;
            Status result = result(run, successes, failures);
            if (result != Status.RUNNING) {
                return result;
            }
        }
        // An edit may have removed the only child that was still running.
        Status result = result(run, successes, failures);
        if (run.isWatched() && result == Status.RUNNING) {
            run.note(
                    this,
                    say(
                            "Running: {0} of the {1} successes that it needs",
                            successes, Values.text(successesNeeded.number(run))));
        }
        return result;
    }

    private void record(RunState run, int child, Status status) {
        succeeded[child].turn(run, status == Status.SUCCESS);
        failed[child].turn(run, status == Status.FAILURE);
    }

    private Status result(RunState run, int successes, int failures) {
        double needed = successesNeeded.number(run);
        if (successes >= needed) {
            return Status.SUCCESS;
        }
        if (run.isWatched() && children.length < needed) {
            run.note(
                    this,
                    say("It needs {0} successes, but has only {1} children", Values.text(needed), children.length));
        }
        return failures >= failuresNeeded.number(run) || children.length - failures < needed
                ? Status.FAILURE
                : Status.RUNNING;
    }
}
