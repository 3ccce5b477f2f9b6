package dev.deadwood.core.internal.compile.node;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.compile.declaration.NodeKind;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompilerSite;
import dev.deadwood.core.internal.run.MemoryCell;
import dev.deadwood.core.internal.run.RunState;

/** The {@code shuffledSequence} and {@code shuffledSelector} nodes, which run their children in a random order. */
final class Shuffled extends CompiledNode {
    static final NodeType SEQUENCE = NodeType.named("shuffledSequence", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Shuffled sequence")
            .help("A sequence that takes its children in a new random order on each run.")
            .build(site -> new Shuffled(site, Status.SUCCESS));
    static final NodeType SELECTOR = NodeType.named("shuffledSelector", NodeKind.COMPOSITE, NodeCategories.CHOICE)
            .title("Shuffled selector")
            .help("A selector that tries its children in a new random order on each run.")
            .build(site -> new Shuffled(site, Status.FAILURE));

    private final Status goOn;
    private final MemoryCell[] done;

    private Shuffled(CompilerSite site, Status goOn) {
        super(site);
        this.goOn = goOn;
        done = site.childFlags("done");
    }

    @Override
    protected Status update(RunState run, boolean entering) {
        int left = 0;
        for (MemoryCell flag : done) {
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
    private int undone(RunState run, int nth) {
        int index = -1;
        for (int seen = 0; seen <= nth; seen += done[index].isOn(run) ? 0 : 1) {
            index++;
        }
        return index;
    }
}
