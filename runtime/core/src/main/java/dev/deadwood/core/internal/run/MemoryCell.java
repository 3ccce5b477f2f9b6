package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Cell;
import dev.deadwood.core.engine.Run;

/**
 * A piece of run state that a node's code has asked for.
 *
 * @param name unique within its node; snapshots carry the value over by it
 * @param lasting whether it matters while the node is not running
 */
public record MemoryCell(String name, int index, boolean isFlag, boolean lasting) implements Cell {
    @Override
    public long get(Run run) {
        return ((RunState) run).agent.cells[index];
    }

    @Override
    public void set(Run run, long value) {
        ((RunState) run).agent.cells[index] = value;
    }

    @Override
    public boolean isOn(Run run) {
        return get(run) != 0;
    }

    @Override
    public void turn(Run run, boolean on) {
        set(run, on ? 1 : 0);
    }

    /** Reads a cell that holds the bits of a double. */
    public double number(Run run) {
        return Double.longBitsToDouble(get(run));
    }

    public void setNumber(Run run, double value) {
        set(run, Double.doubleToLongBits(value));
    }
}
