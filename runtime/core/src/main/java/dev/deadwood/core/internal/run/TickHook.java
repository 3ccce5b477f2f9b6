package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Fault;
import dev.deadwood.core.engine.NodeInfo;

/** Lets a debugger work between the ticks of a population or a life. It is called on the thread that ticks them. */
public interface TickHook {
    /** What {@link #beforeTick} gives for a tick that must not run. */
    double SKIP = -1;

    /** Returns the time at which to run the tick that the game asks for at {@code seconds}, or {@link #SKIP}. */
    double beforeTick(double seconds);

    void afterTick();

    /** The game is about to move a population's agents from one of its programs to another. */
    void beforeReload();

    /** A population's log node has written a message. A life tells of this in its events. */
    void logged(long agent, NodeInfo node, String message);

    /** As {@link #logged}, for a fault. */
    void failed(Fault fault);
}
