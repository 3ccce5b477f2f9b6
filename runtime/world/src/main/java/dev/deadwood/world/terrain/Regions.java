package dev.deadwood.world.terrain;

/** Which tiles are connected, so that a place with no path to it is known without a search. */
final class Regions {
    private final Grid map;
    private final int[] region;

    /** The largest region, in which nearly all questions are asked. */
    private final Grid mainland;

    Regions(Grid map) {
        this.map = map;
        region = new int[map.width() * map.height()];
        int[] stack = new int[region.length];
        int largest = -1;
        int most = 0;
        for (int start = 0; start < region.length; start++) {
            int tiles = 0;
            int size = claim(start % map.width(), start / map.width(), start + 1, stack, 0);
            while (size > 0) {
                int tile = stack[--size];
                tiles++;
                for (int side = 0; side < 4; side++) {
                    size = claim(
                            tile % map.width() + FlowField.dx(side),
                            tile / map.width() + FlowField.dy(side),
                            start + 1,
                            stack,
                            size);
                }
            }
            if (tiles > most) {
                most = tiles;
                largest = start + 1;
            }
        }
        int label = largest;
        mainland = new Grid(map.width(), map.height(), tile -> region[tile] == label);
    }

    private int claim(int x, int y, int label, int[] stack, int size) {
        if (!map.isOpen(x, y) || region[y * map.width() + x] != 0) {
            return size;
        }
        region[y * map.width() + x] = label;
        stack[size] = y * map.width() + x;
        return size + 1;
    }

    boolean areConnected(int x, int y, int toX, int toY) {
        return (mainland.isOpen(x, y) && mainland.isOpen(toX, toY))
                || (map.isOpen(x, y)
                        && map.isOpen(toX, toY)
                        && region[y * map.width() + x] == region[toY * map.width() + toX]);
    }
}
