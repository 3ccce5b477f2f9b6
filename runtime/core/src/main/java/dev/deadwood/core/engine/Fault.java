package dev.deadwood.core.engine;

/** An exception thrown by a game's code while a node ran. The node has failed, and the tick went on. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long agent;
    private final transient NodeInfo node;

    /** Wraps what a node threw. */
    public Fault(long agent, NodeInfo node, Throwable cause) {
        super(
                "agent " + agent + ", " + node.file() + ", node `" + node.id() + "` (" + node.type() + "): " + cause,
                cause);
        this.agent = agent;
        this.node = node;
    }

    public long agent() {
        return agent;
    }

    public NodeInfo node() {
        return node;
    }
}
