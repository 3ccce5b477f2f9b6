package dev.deadwood.core.internal.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The run state of some agents at one moment, packed into a few arrays, since a garbage collector is slow with many small objects. Immutable. */
public final class MemoryBlock {
    private final CompiledProgram<?>[] programs;

    /** Where each one's values start in the two arrays below. */
    private final int[] numberStarts;

    private final int[] referenceStarts;

    /** Each one's words, cells and flags. */
    private final long[] numbers;

    private final Object[] references;

    /** By index, those that have more than their memory. */
    private final Map<Integer, MemorySnapshot> others = new HashMap<>();

    public MemoryBlock(List<AgentState<?>> agents) {
        programs = new CompiledProgram<?>[agents.size()];
        numberStarts = new int[programs.length];
        referenceStarts = new int[programs.length];
        int numberCount = 0;
        int referenceCount = 0;
        for (int i = 0; i < programs.length; i++) {
            programs[i] = agents.get(i).program();
            Memory start = programs[i].start;
            numberStarts[i] = numberCount;
            referenceStarts[i] = referenceCount;
            numberCount += start.words.length + start.cells.length + start.flags.length;
            referenceCount += start.references.length;
        }
        numbers = new long[numberCount];
        references = new Object[referenceCount];
        for (int i = 0; i < programs.length; i++) {
            if (agents.get(i).isAllInMemory()) {
                pack(i, agents.get(i));
            } else {
                others.put(i, agents.get(i).snapshot());
            }
        }
    }

    public MemorySnapshot get(int index) {
        MemorySnapshot other = others.isEmpty() ? null : others.get(index);
        if (other != null) {
            return other;
        }
        Memory memory = new Memory(programs[index].start);
        int at = numberStarts[index];
        for (int i = 0; i < memory.words.length; i++) {
            memory.words[i] = Double.longBitsToDouble(numbers[at++]);
        }
        for (int i = 0; i < memory.cells.length; i++) {
            memory.cells[i] = numbers[at++];
        }
        for (int i = 0; i < memory.flags.length; i++) {
            memory.flags[i] = (int) numbers[at++];
        }
        System.arraycopy(references, referenceStarts[index], memory.references, 0, memory.references.length);
        return new MemorySnapshot(programs[index], memory, Map.of(), null);
    }

    /** About how much memory it takes. */
    public long bytes() {
        long bytes =
                (long) Long.BYTES * numbers.length + (long) Integer.BYTES * (references.length + 3 * programs.length);
        for (MemorySnapshot other : others.values()) {
            bytes += other.bytes();
        }
        return bytes;
    }

    private void pack(int index, Memory memory) {
        int at = numberStarts[index];
        for (double word : memory.words) {
            numbers[at++] = Double.doubleToRawLongBits(word);
        }
        for (long cell : memory.cells) {
            numbers[at++] = cell;
        }
        for (int flags : memory.flags) {
            numbers[at++] = flags;
        }
        System.arraycopy(memory.references, 0, references, referenceStarts[index], memory.references.length);
    }
}
