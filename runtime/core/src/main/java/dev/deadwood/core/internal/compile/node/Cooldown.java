package dev.deadwood.core.internal.compile.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.NodeTimer;
import dev.deadwood.core.internal.run.ParentNode;
import dev.deadwood.core.internal.run.RunState;
import java.util.Locale;

/** The {@code cooldown} node, which keeps its child from running again too soon. */
final class Cooldown extends ParentNode {
    static final NodeType TYPE = NodeType.named("cooldown", NodeKind.DECORATOR, NodeCategories.DECORATORS)
            .title("Cooldown {seconds}")
            .help(
                    "Fails on entry until its timer is up. A child that fails in the tick it was entered does not start the timer.")
            .argument(Field.required(
                            "seconds",
                            NodeCategories.SECONDS,
                            "How long the node fails before its child may run again.")
                    .preset(1))
            .argument(Field.optional(
                            "from",
                            Shape.oneOf("end", "start", "success"),
                            "When the timer starts: when the child ends or is halted, when it starts, or only when it succeeds.")
                    .preset("end"))
            .build(Cooldown::new);

    private enum From {
        END,
        START,
        SUCCESS
    }

    private final From from;
    private final NodeTimer timer;

    private Cooldown(CompilerSite site) {
        super(site);

        from = From.valueOf(site.constant("from").toString().toUpperCase(Locale.ROOT));
        timer = new NodeTimer(site.argument("seconds"), site.source("seconds"), site::lastingWord);
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        if (entering && !timer.isUp(run)) {
            if (run.isWatched()) {
                run.note(this, say("Cooling down, {0} s left", timer.left(run)));
            }
            return Status.FAILURE;
        }
        Status status = below.tick(0, run);
        boolean missed = entering && status == Status.FAILURE;
        boolean starts;
        if (from == From.END) {
            starts = status != Status.RUNNING;
        } else if (from == From.START) {
            starts = entering;
        } else {
            starts = status == Status.SUCCESS;
        }
        if (starts && !missed) {
            timer.start(run);
        }
        return status;
    }

    @Override
    protected void halted(RunState run) {
        if (from == From.END) {
            timer.start(run);
        }
    }
}
