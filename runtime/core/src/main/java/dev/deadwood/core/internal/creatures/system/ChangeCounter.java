package dev.deadwood.core.internal.creatures.system;

/** Tells whether something has changed since one last looked. Any number of threads may note changes at once, or else ask. */
final class ChangeCounter {
    private volatile boolean hasChanged;
    private volatile int version;

    /** It reads first, since threads that all write to one field slow each other down. */
    void noteChange() {
        if (!hasChanged) {
            hasChanged = true;
        }
    }

    int version() {
        return hasChanged ? nextVersion() : version;
    }

    private synchronized int nextVersion() {
        if (hasChanged) {
            version++;
            hasChanged = false;
        }
        return version;
    }
}
