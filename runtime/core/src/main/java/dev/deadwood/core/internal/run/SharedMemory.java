package dev.deadwood.core.internal.run;

import dev.deadwood.core.internal.compile.expression.Frame;

/** The start of an agent's memory, held apart from it. Expressions that only read keys can run on it. */
public final class SharedMemory extends Frame {
    SharedMemory(long[] words, Object[] references) {
        this.words = words;
        this.references = references;
    }

    long[] words() {
        return words;
    }

    Object[] references() {
        return references;
    }

    /** Another of the same size. An empty one is shared. */
    SharedMemory blank() {
        if (words.length == 0) {
            return this;
        }
        return new SharedMemory(words.clone(), references.length == 0 ? references : references.clone());
    }

    void fill(long[] fromWords, Object[] fromReferences) {
        System.arraycopy(fromWords, 0, words, 0, words.length);
        System.arraycopy(fromReferences, 0, references, 0, references.length);
    }

    /** Tells whether an agent has written to what it shares, without the cost of reaching for its published copy. */
    public static final class Copy {
        private long[] words = {};
        private Object[] references = {};

        public void take(AgentState<?> agent) {
            SharedMemory shared = agent.program().shared;
            if (words.length < shared.words.length || references.length < shared.references.length) {
                words = new long[Math.max(words.length, shared.words.length)];
                references = new Object[Math.max(references.length, shared.references.length)];
            }
            System.arraycopy(agent.words, 0, words, 0, shared.words.length);
            System.arraycopy(agent.references, 0, references, 0, shared.references.length);
        }

        @SuppressWarnings("ReferenceEquality") // An equal value that is another object only costs a needless copy.
        public boolean differsFrom(AgentState<?> agent) {
            SharedMemory shared = agent.program().shared;
            boolean differs = agent.written;
            /* The first word holds running bits, and no key. */
            for (int i = 1; i < shared.words.length; i++) {
                differs |= words[i] != agent.words[i];
            }
            for (int i = 0; i < shared.references.length; i++) {
                differs |= references[i] != agent.references[i];
            }
            return differs;
        }
    }
}
