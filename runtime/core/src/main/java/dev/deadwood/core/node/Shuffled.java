package dev.deadwood.core.node;

import dev.deadwood.core.declaration.Kind;
import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Node;
import dev.deadwood.core.engine.NodeSite;
import dev.deadwood.core.engine.Run;
import dev.deadwood.core.engine.Status;

/** {@code shuffledSequence} and {@code shuffledSelector}. */
final class Shuffled extends Node {
    static final NodeType SEQUENCE = NodeType.named("shuffledSequence", Kind.COMPOSITE, Common.CHOICE)
            .title("Shuffled sequence")
            .help("A sequence that takes its children in a new random order on each run.")
            .build(site -> new Shuffled(site, Status.SUCCESS));
    static final NodeType SELECTOR = NodeType.named("shuffledSelector", Kind.COMPOSITE, Common.CHOICE)
            .title("Shuffled selector")
            .help("A selector that tries its children in a new random order on each run.")
            .build(site -> new Shuffled(site, Status.FAILURE));

    private final Status goOn;
    private final Cell[] done;

    private Shuffled(NodeSite site, Status goOn) {
        super(site);
        this.goOn = goOn;
        done = site.childFlags("done");
    }

    @Override
    protected Status update(Run run, boolean entering) {
        int left = 0;
        for (Cell flag : done) {
            if (entering) {
                flag.turn(run, false);
            }
            left += flag.isOn(run) ? 0 : 1;
        }
        for (; left > 0; left--) {
            int running = runningChild(run);
            int next = running >= 0 ? running : undone(run, (int) (roll(run, left) * left));
            Status status = children[next].tick(run);
            if (status != goOn) {
                return status;
            }
            done[next].turn(run, true);
        }
        return goOn;
    }

    /** The index of the child that is {@code nth} among those not done. */
    private int undone(Run run, int nth) {
        int index = -1;
        for (int seen = 0; seen <= nth; seen += done[index].isOn(run) ? 0 : 1) {
            index++;
        }
        return index;
    }
}
