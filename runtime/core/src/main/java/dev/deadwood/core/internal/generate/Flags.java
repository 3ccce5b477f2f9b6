package dev.deadwood.core.internal.generate;

import dev.deadwood.core.internal.program.NodeData;

/** Prints reads and writes of flags, which are the same in every language. */
final class Flags {
    private Flags() {}

    static String isOn(int flag) {
        return "((f[" + (flag >> 5) + "] & " + (1 << flag) + ") != 0)";
    }

    static String turn(int flag, boolean on) {
        return "f[" + (flag >> 5) + "] " + (on ? "|= " + (1 << flag) : "&= " + ~(1 << flag)) + ";";
    }

    /** The flags of a node's first few children, from the lowest bit up. */
    static String ofNearChildren(NodeData node) {
        int first = node.children().get(0).flag();
        int count = Math.min(node.children().size(), Printable.NEAR_CHILDREN);
        return "((f[" + (first >> 5) + "] >> " + (first & 31) + ") & " + ((1 << count) - 1) + ")";
    }
}
