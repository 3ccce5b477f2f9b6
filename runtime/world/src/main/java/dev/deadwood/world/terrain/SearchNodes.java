package dev.deadwood.world.terrain;

import java.util.Arrays;

/** The tiles that an A* search has reached, and a queue of those that are left to expand. Its size follows the search, not the map. */
final class SearchNodes {
    static final int NONE = -1;

    private static final int REPLACED = -1;

    /* By node. A tile gets another node when a shorter way to it is found. */
    private int[] tiles = new int[64];
    private int[] costs = new int[tiles.length];
    private int[] parents = new int[tiles.length];
    private int[] slots = new int[tiles.length];
    private int count;
    /** A hash table from a tile to one more than its node. */
    private int[] table = new int[tiles.length * 4];
    /** A binary heap of estimates, each above the complement of its node, so that the newest among equals is first. */
    private long[] heap = new long[tiles.length];

    private int queued;
    /** How many nodes have been added since one was last taken. The first of them is not yet in the heap. */
    private int offers;

    private long firstOffer;

    void clear() {
        for (int node = 0; node < count; node++) {
            table[slots[node]] = 0;
        }
        count = 0;
        queued = 0;
        offers = 0;
    }

    int tile(int node) {
        return tiles[node];
    }

    int cost(int node) {
        return costs[node];
    }

    int parent(int node) {
        return parents[node];
    }

    /** Queues a tile, unless it has been reached at no greater cost. {@code estimate} is for the whole path through it. */
    void offer(int tile, int cost, int estimate, int parent) {
        if (count == tiles.length) {
            grow();
        }
        int slot = slotOf(tile);
        int known = table[slot] - 1;
        if (known != NONE) {
            if (costs[known] <= cost) {
                return;
            }
            costs[known] = REPLACED;
        }
        tiles[count] = tile;
        costs[count] = cost;
        parents[count] = parent;
        slots[count] = slot;
        long entry = ((long) estimate << Integer.SIZE) | Integer.toUnsignedLong(~count);
        if (offers++ == 0) {
            firstOffer = entry;
        } else {
            push(entry);
        }
        table[slot] = ++count;
    }

    /** Takes the only node that has been added since the last was taken, unless it is on the goal; else {@link #NONE}. */
    int pollOnlyOffer(int goal) {
        if (offers != 1 || tiles[count - 1] == goal) {
            return NONE;
        }
        offers = 0;
        return count - 1;
    }

    /** Takes the queued node with the least estimate; {@link #NONE} if none is left. */
    int poll() {
        if (offers > 0) {
            push(firstOffer);
            offers = 0;
        }
        while (queued > 0) {
            int node = ~(int) pop();
            if (costs[node] != REPLACED) {
                return node;
            }
        }
        return NONE;
    }

    private int slotOf(int tile) {
        int slot = (tile * 0x9e3779b1) >>> (Integer.numberOfLeadingZeros(table.length) + 1);
        while (table[slot] != 0 && tiles[table[slot] - 1] != tile) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void push(long entry) {
        int place = queued++;
        while (place > 0 && heap[(place - 1) >> 1] > entry) {
            heap[place] = heap[(place - 1) >> 1];
            place = (place - 1) >> 1;
        }
        heap[place] = entry;
    }

    private long pop() {
        long least = heap[0];
        long last = heap[--queued];
        int place = 0;
        for (int child = 1; child < queued; child = 2 * place + 1) {
            child += heap[child + 1] < heap[child] ? 1 : 0;
            if (heap[child] >= last) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = last;
        return least;
    }

    private void grow() {
        tiles = Arrays.copyOf(tiles, count * 2);
        costs = Arrays.copyOf(costs, tiles.length);
        parents = Arrays.copyOf(parents, tiles.length);
        heap = Arrays.copyOf(heap, tiles.length);
        slots = new int[tiles.length];
        table = new int[tiles.length * 4];
        for (int node = 0; node < count; node++) {
            slots[node] = slotOf(tiles[node]);
            table[slots[node]] = node + 1;
        }
    }
}
