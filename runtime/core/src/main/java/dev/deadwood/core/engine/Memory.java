package dev.deadwood.core.engine;

import dev.deadwood.core.expression.Frame;

/** The start of an agent's memory, held apart from it. Expressions that only read keys can run on it. */
public final class Memory extends Frame {
    Memory(long[] words, Object[] references) {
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
    Memory blank() {
        return words.length == 0
                ? this
                : new Memory(words.clone(), references.length == 0 ? references : references.clone());
    }

    void fill(long[] fromWords, Object[] fromReferences) {
        System.arraycopy(fromWords, 0, words, 0, words.length);
        System.arraycopy(fromReferences, 0, references, 0, references.length);
    }
}
