package dev.deadwood.world.terrain;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Which tiles are connected, so that a place with no path to it is known without a search. It labels each row's runs of open tiles. */
final class Regions {
    private final Grid map;
    /** The index of each row's first run, and at the end the number of runs. */
    private final int[] firstRuns;

    private int[] starts = new int[64];
    private int[] ends = new int[starts.length];
    /** For each run, an earlier run of its region, or itself. At the end it is the region's first. */
    private int[] labels = new int[starts.length];

    private int count;
    /** All but the largest region, in which nearly all questions are asked, is closed in this. */
    private final Grid largest;

    Regions(Grid map) {
        this.map = map;
        firstRuns = new int[map.height() + 1];
        for (int y = 0; y < map.height(); y++) {
            addRow(y);
            firstRuns[y + 1] = count;
        }
        int[] sizes = new int[count];
        int best = 0;
        for (int run = 0; run < count; run++) {
            labels[run] = labels[labels[run]];
            sizes[labels[run]] += ends[run] - starts[run];
            best = sizes[labels[run]] > sizes[best] ? labels[run] : best;
        }
        largest = map.closing(tilesOutside(best));
    }

    boolean areConnected(int x, int y, int toX, int toY) {
        return (largest.isOpen(x, y) && largest.isOpen(toX, toY))
                || (map.isOpen(x, y) && map.isOpen(toX, toY) && label(x, y) == label(toX, toY));
    }

    private void addRow(int y) {
        int above = firstRuns[Math.max(0, y - 1)];
        for (int x = map.next(true, 0, y); x < map.width(); x = map.next(true, ends[count - 1], y)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
                ends = Arrays.copyOf(ends, count * 2);
                labels = Arrays.copyOf(labels, count * 2);
            }
            starts[count] = x;
            ends[count] = map.next(false, x, y);
            labels[count] = count;
            while (above < firstRuns[y] && ends[above] <= x) {
                above++;
            }
            for (int other = above; other < firstRuns[y] && starts[other] < ends[count]; other++) {
                join(other, count);
            }
            count++;
        }
    }

    private void join(int run, int other) {
        int one = root(run);
        int two = root(other);
        labels[Math.max(one, two)] = Math.min(one, two);
    }

    private int root(int run) {
        int at = run;
        while (labels[at] != at) {
            labels[at] = labels[labels[at]];
            at = labels[at];
        }
        return at;
    }

    private IntStream tilesOutside(int region) {
        return IntStream.range(0, map.height())
                .flatMap(y -> IntStream.range(firstRuns[y], firstRuns[y + 1])
                        .filter(run -> labels[run] != region)
                        .flatMap(run -> IntStream.range(y * map.width() + starts[run], y * map.width() + ends[run])));
    }

    private int label(int x, int y) {
        int found = Arrays.binarySearch(starts, firstRuns[y], firstRuns[y + 1], x);
        return labels[found >= 0 ? found : -found - 2];
    }
}
