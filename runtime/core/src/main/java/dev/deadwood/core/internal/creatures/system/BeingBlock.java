package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.internal.run.AgentState;
import dev.deadwood.core.internal.run.MemoryBlock;
import dev.deadwood.core.internal.run.MemorySnapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * The state of some creatures at one moment. Immutable. What changes in most ticks is packed into arrays, and the rest is shared with the snapshot
 * before for as long as it stays the same.
 */
final class BeingBlock {
    /** The most creatures in one. Its arrays are then small enough for a collector to treat as usual. */
    static final int SIZE = 512;

    private static final int BYTES_A_STATE = 250;

    /** Without their poses. */
    private final BeingState[] states;

    /** A position, a facing and a velocity along the ground for each. */
    private final double[] poses;

    /** A height and a velocity upwards for each; empty if all are 0. */
    private double[] heights = {};

    private final long[] ids;
    private final MemoryBlock memories;
    private int newStates;

    BeingBlock(List<SimulatedBeing> beings) {
        states = new BeingState[beings.size()];
        ids = new long[states.length];
        poses = new double[6 * states.length];
        List<AgentState<?>> agents = new ArrayList<>(states.length);
        for (int i = 0; i < states.length; i++) {
            if (i % Prefetch.BATCH == 0) {
                Prefetch.withLastState(beings, i, Math.min(states.length, i + Prefetch.BATCH));
            }
            SimulatedBeing being = beings.get(i);
            if (being.lastState == null || !being.lastState.differsOnlyInPose(being)) {
                being.lastState = being.state();
                being.lastState.pose = Pose.UNUSED;
                newStates++;
            }
            states[i] = being.lastState;
            ids[i] = being.id;
            keepPose(i, being.pose());
            agents.add(being.agent);
        }
        memories = new MemoryBlock(agents);
    }

    int size() {
        return states.length;
    }

    long id(int index) {
        return ids[index];
    }

    /** All but the pose is as it was at this moment. */
    BeingState sharedState(int index) {
        return states[index];
    }

    Pose pose(int index) {
        int at = 6 * index;
        boolean isFlat = heights.length == 0;
        return new Pose(
                poses[at],
                poses[at + 1],
                isFlat ? 0 : heights[2 * index],
                poses[at + 2],
                poses[at + 3],
                poses[at + 4],
                poses[at + 5],
                isFlat ? 0 : heights[2 * index + 1]);
    }

    MemorySnapshot memory(int index) {
        return memories.get(index);
    }

    /** About how much memory it holds on to, beyond the snapshot before. */
    long bytes() {
        return (long) Long.BYTES * (poses.length + heights.length + ids.length)
                + (long) Integer.BYTES * states.length
                + (long) BYTES_A_STATE * newStates
                + memories.bytes();
    }

    private void keepPose(int index, Pose pose) {
        int at = 6 * index;
        poses[at] = pose.x();
        poses[at + 1] = pose.y();
        poses[at + 2] = pose.facingX();
        poses[at + 3] = pose.facingY();
        poses[at + 4] = pose.velocityX();
        poses[at + 5] = pose.velocityY();
        if (pose.z() != 0 || pose.velocityZ() != 0) {
            heights = heights.length == 0 ? new double[2 * states.length] : heights;
            heights[2 * index] = pose.z();
            heights[2 * index + 1] = pose.velocityZ();
        }
    }
}
