package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.Chain;
import dev.deadwood.core.internal.run.Children;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.RunState;

/** The {@code reactiveSequence} and {@code reactiveSelector} nodes, which start from their first child in every tick. */
final class Reactive extends Chain {
    static final NodeType SEQUENCE = NodeType.named("reactiveSequence", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive sequence")
            .help("A sequence that starts from its first child every tick, so an earlier child can halt a later one.")
            .build(site -> new Reactive(site, Status.SUCCESS));
    static final NodeType SELECTOR = NodeType.named("reactiveSelector", NodeKind.COMPOSITE, NodeCategories.FLOW)
            .title("Reactive selector")
            .help(
                    "A selector that starts from its first child every tick, so an earlier child can take over from a later one.")
            .build(site -> new Reactive(site, Status.FAILURE));

    private Reactive(CompilerSite site, Status goOn) {
        super(site, goOn, true);
    }

    @Override
    protected Status update(RunState run, boolean entering, Children below) {
        int running = runningChild(run);
        int mark = run.preemptibleMark();
        if (running > 0) {
            run.markPreemptible(children[running]);
        }
        for (int i = 0; i < children.length; i++) {
            if (i == running) {
                run.forgetPreemptible(mark);
            }
            Status status = below.tick(i, run);
            if (status != goOn) {
                if (i < running) {
                    run.forgetPreemptible(mark);
                    children[running].halt(run);
                }
                return status;
            }
        }
        return goOn;
    }
}
