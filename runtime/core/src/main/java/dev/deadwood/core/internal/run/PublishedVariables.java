package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.program.MemorySize;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Where a program's variables are in the copy of them that other agents read. In an agent's own memory they are scattered. */
public final class PublishedVariables {
    private final Map<String, Slot> slots = new HashMap<>();
    private final int[] words;
    private final int[] references;

    PublishedVariables(Collection<Slot> keys) {
        List<Integer> wordIndexes = new ArrayList<>();
        List<Integer> referenceIndexes = new ArrayList<>();
        for (Slot key : keys) {
            if (ProgramData.isVariablePath(key.name())) {
                int size = Slot.words(key.type());
                List<Integer> indexes = size == 0 ? referenceIndexes : wordIndexes;
                slots.put(key.name(), new Slot(key.name(), key.type(), indexes.size()));
                IntStream.range(0, Math.max(1, size)).forEach(i -> indexes.add(key.index() + i));
            }
        }
        words = wordIndexes.stream().mapToInt(Integer::intValue).toArray();
        references = referenceIndexes.stream().mapToInt(Integer::intValue).toArray();
    }

    /** The place of a variable in {@link AgentState#published}. */
    public Slot slotOf(Slot variable) {
        return requireNonNull(slots.get(variable.name()));
    }

    Memory blank() {
        return new Memory(new MemorySize(0, words.length, references.length), 0);
    }

    void copy(Memory from, Memory to) {
        for (int i = 0; i < words.length; i++) {
            to.words[i] = from.words[words[i]];
        }
        for (int i = 0; i < references.length; i++) {
            to.references[i] = from.references[references[i]];
        }
    }

    /** Tells whether an agent has written to a variable, without the cost of reaching for its published copy. */
    public static final class Changes {
        private Memory before = new Memory(MemorySize.NONE, 0);

        public void startFrom(AgentState<?> agent) {
            PublishedVariables variables = agent.program().variables();
            if (before.words.length < variables.words.length
                    || before.references.length < variables.references.length) {
                before = new Memory(
                        new MemorySize(
                                0,
                                Math.max(before.words.length, variables.words.length),
                                Math.max(before.references.length, variables.references.length)),
                        0);
            }
            variables.copy(agent, before);
        }

        @SuppressWarnings("ReferenceEquality") // An equal value that is another object only costs a needless copy.
        public boolean anyIn(AgentState<?> agent) {
            PublishedVariables variables = agent.program().variables();
            boolean differs = agent.written;
            for (int i = 0; i < variables.words.length; i++) {
                differs |= Double.doubleToRawLongBits(before.words[i])
                        != Double.doubleToRawLongBits(agent.words[variables.words[i]]);
            }
            for (int i = 0; i < variables.references.length; i++) {
                differs |= before.references[i] != agent.references[variables.references[i]];
            }
            return differs;
        }
    }
}
