package dev.deadwood.core.internal.program;

import dev.deadwood.core.internal.format.value.EntityIds;

/**
 * Random numbers with no generator state. A draw is MurmurHash3 (x86, 32 bits) of the words agent, node, tick and draw
 * number, started from the run's seed, so no roll can disturb another.
 */
public final class RandomHash {
    private RandomHash() {}

    /** A number from 0 up to, but never, 1. */
    public static double roll(int seed, long agent, int node, int tick, int draw) {
        int hash = finish(mix(mix(mix(mix(seed, EntityIds.fold(agent)), node), tick), draw), 4);
        return Integer.toUnsignedLong(hash) * 0x1p-32;
    }

    /** The number of a name: the same hash from seed 0, with each UTF-16 unit as a word. */
    public static int number(String name) {
        int hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = mix(hash, name.charAt(i));
        }
        return finish(hash, name.length());
    }

    /** Folds one word into a hash: MurmurHash3's block step. */
    public static int mix(int hash, int word) {
        int scrambled = Integer.rotateLeft(word * 0xcc9e2d51, 15) * 0x1b873593;
        return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xe6546b64;
    }

    private static int finish(int mixed, int words) {
        int hash = mixed ^ (words * 4);
        hash = (hash ^ (hash >>> 16)) * 0x85ebca6b;
        hash = (hash ^ (hash >>> 13)) * 0xc2b2ae35;
        return hash ^ (hash >>> 16);
    }
}
