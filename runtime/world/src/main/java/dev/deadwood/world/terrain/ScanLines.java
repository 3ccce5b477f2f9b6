package dev.deadwood.world.terrain;

import java.util.Arrays;

/** A grid's rows, or its columns, as bits with a closed margin, so that a search looks at 64 tiles of a line at once. Immutable. */
final class ScanLines {
    private static final int MARGIN = Long.SIZE;

    private final int wordsALine;
    private final long[] closed;

    private ScanLines(int lines, int length) {
        wordsALine = length / Long.SIZE + 3;
        closed = new long[(lines + 2) * wordsALine];
        Arrays.fill(closed, -1L);
        for (int line = 0; line < lines; line++) {
            int first = (line + 1) * wordsALine + 1;
            Arrays.fill(closed, first, first + length / Long.SIZE, 0);
            closed[first + length / Long.SIZE] = -1L << length;
        }
    }

    static ScanLines rowsOf(Grid map) {
        ScanLines rows = new ScanLines(map.height(), map.width());
        map.forEachClosed((x, y) -> rows.close(y, x));
        return rows;
    }

    static ScanLines columnsOf(Grid map) {
        ScanLines columns = new ScanLines(map.width(), map.height());
        map.forEachClosed(columns::close);
        return columns;
    }

    /**
     * How far a search can go along a line with nothing to decide: to a tile beside which a wall has just ended, to the goal, or for 63 tiles.
     * It is 0 if a wall comes first.
     *
     * @param step 1 or -1
     * @param toGoal how many steps ahead the goal is, if it is on this line; else 0
     */
    int jump(int line, int from, int step, int toGoal) {
        int first = step > 0 ? from : from - (Long.SIZE - 1);
        long own = bits(line, first);
        long before = bits(line - 1, first);
        long after = bits(line + 1, first);
        int steps;
        boolean isWall;
        if (step > 0) {
            steps = Long.numberOfTrailingZeros(
                    own | ((before << 1) & ~before) | ((after << 1) & ~after) | Long.MIN_VALUE);
            isWall = ((own >>> steps) & 1) != 0;
        } else {
            steps = Long.numberOfLeadingZeros(own | ((before >>> 1) & ~before) | ((after >>> 1) & ~after) | 1);
            isWall = (own << steps) < 0;
        }
        if (toGoal > 0 && toGoal <= steps) {
            return toGoal;
        }
        return isWall ? 0 : steps;
    }

    /** The nine tiles around a place of a line, a bit for each that is closed. {@link #isOpen} reads them. */
    int around(int line, int place) {
        return (int) ((bits(line - 1, place - 1) & 7)
                | (bits(line, place - 1) & 7) << 3
                | (bits(line + 1, place - 1) & 7) << 6);
    }

    /** Both offsets are from -1 to 1. */
    static boolean isOpen(int around, int along, int across) {
        return (around & (1 << (4 + along + 3 * across))) == 0;
    }

    private long bits(int line, int first) {
        int word = (line + 1) * wordsALine + ((first + MARGIN) >> 6);
        return (closed[word] >>> first) | ((closed[word + 1] << 1) << ~first);
    }

    private void close(int line, int place) {
        closed[(line + 1) * wordsALine + ((place + MARGIN) >> 6)] |= 1L << place;
    }
}
