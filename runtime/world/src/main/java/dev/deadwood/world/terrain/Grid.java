package dev.deadwood.world.terrain;

import static java.util.Objects.requireNonNullElseGet;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which tiles let something through: a walker, or a line of sight. Nothing outside the map does. Immutable. */
public final class Grid {
    private final int width;
    private final int height;
    private final int wordsARow;

    /** A bit for each tile, so that even a vast map stays in the processor's cache. */
    private final long[] closed;

    private volatile @Nullable Pathfinder pathfinder;

    /** As {@link #closed}, for the tiles that are closed or touch one that is. It is made when it is first needed, by any thread. */
    private @Nullable Cramped cramped;

    /** A record, so that a thread which finds it sees all of its bits. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Cramped(long[] bits) {}

    public Grid(int width, int height, IntPredicate isOpen) {
        this.width = width;
        this.height = height;
        wordsARow = (width + Long.SIZE - 1) / Long.SIZE;
        closed = new long[wordsARow * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                closed[word(x, y)] |= isOpen.test(y * width + x) ? 0 : 1L << x;
            }
        }
    }

    private Grid(Grid other) {
        width = other.width;
        height = other.height;
        wordsARow = other.wordsARow;
        closed = other.closed.clone();
    }

    /** Is told a tile's column and row. */
    interface TileVisitor {
        void visit(int x, int y);
    }

    /** This grid with some tiles open. A tile's number is {@code y * width + x}. */
    Grid opening(IntStream tiles) {
        Grid changed = new Grid(this);
        tiles.forEach(tile -> changed.closed[word(tile % width, tile / width)] &= ~(1L << (tile % width)));
        return changed;
    }

    /** As {@link #opening}, the other way. */
    Grid closing(IntStream tiles) {
        Grid changed = new Grid(this);
        tiles.forEach(tile -> changed.closed[word(tile % width, tile / width)] |= 1L << (tile % width));
        return changed;
    }

    void forEachClosed(TileVisitor visitor) {
        for (int word = 0; word < closed.length; word++) {
            for (long bits = closed[word]; bits != 0; bits &= bits - 1) {
                visitor.visit(word % wordsARow * Long.SIZE + Long.numberOfTrailingZeros(bits), word / wordsARow);
            }
        }
    }

    /** The first column from {@code x} on at which a row is open, or else closed; the width if there is none. */
    int next(boolean open, int x, int y) {
        for (int from = x; from < width; from = (from | (Long.SIZE - 1)) + 1) {
            long bits = (open ? ~closed[word(from, y)] : closed[word(from, y)]) >>> from;
            if (bits != 0) {
                return Math.min(width, from + Long.numberOfTrailingZeros(bits));
            }
        }
        return width;
    }

    /** It is made when it is first needed, by any thread. */
    public Pathfinder pathfinder() {
        Pathfinder known = pathfinder;
        return known != null ? known : makePathfinder();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && (closed[word(x, y)] & (1L << x)) == 0;
    }

    public boolean isOpenAt(double x, double y) {
        return x >= 0 && y >= 0 && isOpen((int) x, (int) y);
    }

    /** Whether the tile under a place and the eight around it are all open, so that anything within a metre along each axis is. */
    public boolean isSpaciousAt(double x, double y) {
        Cramped known = cramped;
        if (known == null) {
            known = new Cramped(widen());
            cramped = known;
        }
        int column = (int) x;
        int row = (int) y;
        return column > 0
                && row > 0
                && column < width - 1
                && row < height - 1
                && (known.bits()[word(column, row)] & (1L << column)) == 0;
    }

    /** Whether a square reaching {@code radius}, at most half a metre, each way from the place touches nothing closed. */
    public boolean hasRoom(double x, double y, double radius) {
        return holds(x, y, radius)
                && isOpen((int) (x - radius), (int) (x + radius), (int) (y - radius))
                && isOpen((int) (x - radius), (int) (x + radius), (int) (y + radius));
    }

    /** Whether such a square can slide straight from one place to the other. Each row is tested over the stretch that it sweeps there. */
    public boolean hasStraightPath(double x, double y, double toX, double toY, double radius) {
        if (!holds(x, y, radius) || !holds(toX, toY, radius)) {
            return false;
        }
        double left = x < toX ? x : toX;
        double right = x < toX ? toX : x;
        double slope = (toX - x) / (toY - y);
        boolean down = y < toY;
        int last = (int) (down ? toY + radius : toY - radius);
        for (int row = (int) (down ? y - radius : y + radius); ; row += down ? 1 : -1) {
            double above = x + (row - radius - y) * slope;
            double below = x + (row + 1 + radius - y) * slope;

            double from = above < below ? above : below;
            double to = above < below ? below : above;
            boolean level = y == toY;
            if (!isOpen(
                    (int) ((level ? left : within(from, left, right)) - radius),
                    (int) ((level ? right : within(to, left, right)) + radius),
                    row)) {
                return false;
            }
            if (down ? row >= last : row <= last) {
                return true;
            }
        }
    }

    public boolean isClear(double x, double y, double toX, double toY) {
        return isOpen(floor(x), floor(y)) && raycast(x, y, toX, toY) == 1;
    }

    /**
     * The share of a line that lies before the first closed tile; exactly 1 only if there is none. It walks every tile that the line
     * crosses, and cannot slip between two that touch at a corner. The tile in which it starts does not count, so one can shoot from a doorway.
     */
    public double raycast(double x, double y, double toX, double toY) {
        double travelled = 0;
        double whole = 1;
        int column = floor(x);
        int row = floor(y);
        int lastColumn = floor(toX);
        int lastRow = floor(toY);
        int stepX = toX > x ? 1 : -1;
        int stepY = toY > y ? 1 : -1;
        do {
            if (column == lastColumn && row == lastRow) {
                return 1;
            }
            double toEdgeX = stepX > 0 ? column + 1 - x : x - column;
            double toEdgeY = stepY > 0 ? row + 1 - y : y - row;
            if (row == lastRow || (column != lastColumn && toEdgeX * Math.abs(toY - y) < toEdgeY * Math.abs(toX - x))) {
                column += stepX;
                travelled = toEdgeX;
                whole = Math.abs(toX - x);
            } else {
                row += stepY;
                travelled = toEdgeY;
                whole = Math.abs(toY - y);
            }
        } while (isOpen(column, row));
        return Math.min(travelled / whole, Math.nextDown(1.0));
    }

    static int floor(double coordinate) {
        return (int) Math.floor(coordinate);
    }

    private long[] widen() {
        long[] wide = new long[closed.length];
        for (int word = 0; word < closed.length; word++) {
            long bits = closed[word] | (closed[word] << 1) | (closed[word] >>> 1);
            bits |= word % wordsARow == 0 ? 0 : closed[word - 1] >>> (Long.SIZE - 1);
            bits |= (word + 1) % wordsARow == 0 ? 0 : closed[word + 1] << (Long.SIZE - 1);
            for (int near = word - wordsARow; near <= word + wordsARow; near += wordsARow) {
                if (near >= 0 && near < wide.length) {
                    wide[near] |= bits;
                }
            }
        }
        return wide;
    }

    private synchronized Pathfinder makePathfinder() {
        Pathfinder made = requireNonNullElseGet(pathfinder, () -> new Pathfinder(this));
        pathfinder = made;
        return made;
    }

    /** Whether all of a row is open from one column to another. */
    private boolean isOpen(int from, int to, int y) {
        long bits = closed[word(from, y)] & (-1L << from);
        for (int word = word(from, y); word < word(to, y); bits = closed[++word]) {
            if (bits != 0) {
                return false;
            }
        }
        return (bits & (-1L >>> ~to)) == 0;
    }

    private boolean holds(double x, double y, double radius) {
        return x - radius >= 0 && y - radius >= 0 && x + radius < width && y + radius < height;
    }

    private int word(int x, int y) {
        return y * wordsARow + (x >> 6);
    }

    private static double within(double value, double min, double max) {
        if (value > min) {
            return value < max ? value : max;
        }
        return min;
    }
}
