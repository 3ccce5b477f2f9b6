package dev.deadwood.world.terrain;

import java.util.List;
import java.util.function.Predicate;

/** A grid of tiles, with x to the right and y down. Everything outside it is wall. Immutable. */
public final class TileMap {
    private final int width;
    private final int height;
    private final Tile[] tiles;

    public TileMap(int width, int height, List<Tile> rowByRow) {
        this.width = width;
        this.height = height;
        this.tiles = rowByRow.toArray(Tile[]::new);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Tile at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? Tile.WALL : tiles[y * width + x];
    }

    public boolean isOpen(int x, int y) {
        return !at(x, y).blocksWay();
    }

    public boolean isOpenAt(double x, double y) {
        return isOpen(floor(x), floor(y));
    }

    /** Whether a square reaching {@code radius}, at most half a metre, each way from the place touches no wall. */
    public boolean hasRoom(double x, double y, double radius) {
        return isOpenAt(x - radius, y - radius)
                && isOpenAt(x + radius, y - radius)
                && isOpenAt(x - radius, y + radius)
                && isOpenAt(x + radius, y + radius);
    }

    public boolean hasSight(double x, double y, double toX, double toY) {
        return isClear(x, y, toX, toY, Tile::blocksSight);
    }

    /** Whether such a square can slide straight from one place to the other. */
    public boolean hasStraightWay(double x, double y, double toX, double toY, double radius) {
        for (int corner = 0; corner < 4; corner++) {
            double dx = (corner & 1) == 0 ? -radius : radius;
            double dy = (corner & 2) == 0 ? -radius : radius;
            if (!isClear(x + dx, y + dy, toX + dx, toY + dy, Tile::blocksWay)) {
                return false;
            }
        }
        return true;
    }

    /** Walks every tile that the line crosses. It cannot slip between two walls that touch at a corner. */
    private boolean isClear(double x, double y, double toX, double toY, Predicate<Tile> blocks) {
        int column = floor(x);
        int row = floor(y);
        int lastColumn = floor(toX);
        int lastRow = floor(toY);
        int stepX = toX > x ? 1 : -1;
        int stepY = toY > y ? 1 : -1;
        while (!blocks.test(at(column, row))) {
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
