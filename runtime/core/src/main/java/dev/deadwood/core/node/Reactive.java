package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;

/** {@code reactiveSequence} and {@code reactiveSelector}. */
final class Reactive extends Node {
    static final NodeType SEQUENCE = NodeType.named("reactiveSequence", Kind.COMPOSITE, Common.FLOW)
            .title("Reactive sequence")
            .help("A sequence that starts from its first child every tick, so an earlier child can halt a later one.")
            .build(site -> new Reactive(site, Status.SUCCESS));
    static final NodeType SELECTOR = NodeType.named("reactiveSelector", Kind.COMPOSITE, Common.FLOW)
            .title("Reactive selector")
            .help(
                    "A selector that starts from its first child every tick, so an earlier child can take over from a later one.")
            .build(site -> new Reactive(site, Status.FAILURE));

    private final Status goOn;

    private Reactive(NodeSite site, Status goOn) {
        super(site);
        this.goOn = goOn;
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int running = runningChild(run);
        for (int i = 0; i < children.length; i++) {
            Status status = i < running ? run.challenge(children[i], children[running]) : children[i].tick(run);
            if (status != goOn) {
                if (i < running) {
                    children[running].halt(run);
                }
                return status;
            }
        }
        return goOn;
    }
}
