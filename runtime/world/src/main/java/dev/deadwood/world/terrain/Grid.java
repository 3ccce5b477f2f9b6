package dev.deadwood.world.terrain;

import java.util.function.IntPredicate;

/** Which tiles let something through: a walker, or a line of sight. Nothing outside the map does. Immutable. */
public final class Grid {
    private final int width;
    private final int height;
    private final boolean[] open;

    Grid(int width, int height, IntPredicate isOpen) {
        this.width = width;
        this.height = height;
        open = new boolean[width * height];
        for (int tile = 0; tile < open.length; tile++) {
            open[tile] = isOpen.test(tile);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean isOpen(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && open[y * width + x];
    }

    public boolean isOpenAt(double x, double y) {
        return isOpen(floor(x), floor(y));
    }

    /** Whether a square reaching {@code radius}, at most half a metre, each way from the place touches nothing closed. */
    public boolean hasRoom(double x, double y, double radius) {
        return isOpenAt(x - radius, y - radius)
                && isOpenAt(x + radius, y - radius)
                && isOpenAt(x - radius, y + radius)
                && isOpenAt(x + radius, y + radius);
    }

    /** Whether such a square can slide straight from one place to the other. */
    public boolean hasStraightWay(double x, double y, double toX, double toY, double radius) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = (corner & 1) == 0 ? -radius : radius;
            double dy = (corner & 2) == 0 ? -radius : radius;
            if (!isClear(x + dx, y + dy, toX + dx, toY + dy)) {
                return false;
            }
        }
        return true;
    }

    /** Walks every tile that the line crosses. It cannot slip between two that touch at a corner. */
    public boolean isClear(double x, double y, double toX, double toY) {
        int column = floor(x);
        int row = floor(y);
        int lastColumn = floor(toX);
        int lastRow = floor(toY);
        int stepX = toX > x ? 1 : -1;
        int stepY = toY > y ? 1 : -1;
        while (isOpen(column, row)) {
            if (column == lastColumn && row == lastRow) {
                return true;
            }
            double toEdgeX = stepX > 0 ? column + 1 - x : x - column;
            double toEdgeY = stepY > 0 ? row + 1 - y : y - row;
            if (row == lastRow || (column != lastColumn && toEdgeX * Math.abs(toY - y) < toEdgeY * Math.abs(toX - x))) {
                column += stepX;
            } else {
                row += stepY;
            }
        }
        return false;
    }

    static int floor(double coordinate) {
        return (int) Math.floor(coordinate);
    }
}
