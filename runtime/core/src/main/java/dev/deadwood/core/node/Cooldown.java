package dev.deadwood.core.node;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Children;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.ParentNode;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.engine.Timer;
import dev.deadwood.core.schema.Field;
import dev.deadwood.core.schema.Shape;
import java.util.Locale;

/** {@code cooldown}. */
final class Cooldown extends ParentNode {
    static final NodeType TYPE = NodeType.named("cooldown", Kind.DECORATOR, Common.DECORATORS)
            .title("Cooldown {seconds}")
            .help(
                    "Fails on entry until its timer is up. A child that fails in the tick it was entered does not start the timer.")
            .argument(Field.required("seconds", Common.SECONDS, "How long it stays closed.")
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
    private final Timer timer;

    private Cooldown(NodeSite site) {
        super(site);

        from = From.valueOf(site.constant("from").toString().toUpperCase(Locale.ROOT));
        timer = new Timer(site.argument("seconds"), site.source("seconds"), site::lastingWord);
    }

    @Override
    protected Status update(Run run, boolean entering, Children below) {
        if (entering && !timer.isUp(run)) {
            if (run.isWatched()) {
                run.note(this, say("Cooling down, {0} s left", timer.left(run)));
            }
            return Status.FAILURE;
        }
        Status status = below.tick(0, run);
        boolean missed = entering && status == Status.FAILURE;
        boolean starts =
                from == From.END ? status != Status.RUNNING : from == From.START ? entering : status == Status.SUCCESS;
        if (starts && !missed) {
            timer.start(run);
        }
        return status;
    }

    @Override
    protected void halted(Run run) {
        if (from == From.END) {
            timer.start(run);
        }
    }
}
