package dev.deadwood.tools.run.picture;

import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.TileNumbers;
import java.util.Arrays;

/** Opaque pixels onto which pictures are laid. Nothing is blended across a picture's edge, so tiles meet without seams. */
final class PixelSurface {
    /** How many times over it may be covered. That is more than a map has layers, but huge tiles in each cell would take hours. */
    private static final int MOST_COATS = 500;

    private final int width;
    private final int height;
    private final int[] pixels;
    private long covered;
    private int opacity = 0xff;
    private int tint = Colours.WHITE;

    PixelSurface(int width, int height, int background) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        Arrays.fill(pixels, background);
    }

    /** Sets how solid the next pictures are, and the colour by which theirs are multiplied. */
    void use(double newOpacity, int newTint) {
        opacity = (int) Math.round(0xff * newOpacity);
        tint = newTint;
    }

    /** Lays a picture over a rectangle that is turned clockwise about its top left corner, with the flips of {@code tile}. */
    void draw(Picture full, int tile, double left, double top, double across, double down, double radians) {
        double cos = radians == 0 ? 1 : Math.cos(radians);
        double sin = radians == 0 ? 0 : Math.sin(radians);
        int fromX = (int) Math.max(0, left + Math.min(0, across * cos) + Math.min(0, -down * sin));
        int toX = (int) Math.min(width, Math.ceil(left + Math.max(0, across * cos) + Math.max(0, -down * sin)));
        int fromY = (int) Math.max(0, top + Math.min(0, across * sin) + Math.min(0, down * cos));
        int toY = (int) Math.min(height, Math.ceil(top + Math.max(0, across * sin) + Math.max(0, down * cos)));
        if (fromX >= toX || fromY >= toY || covered > (long) MOST_COATS * pixels.length) {
            return;
        }
        covered += (long) (toX - fromX) * (toY - fromY);
        boolean swapped = (tile & TileNumbers.FLIPPED_DIAGONALLY) != 0;
        Picture picture = full.reducedFor(swapped ? down : across);
        int columns = swapped ? picture.height() : picture.width();
        int rows = swapped ? picture.width() : picture.height();
        // A flip changes only where the picture's array is entered, and how it is stepped through.
        int columnStep = swapped ? picture.width() : 1;
        int rowStep = swapped ? 1 : picture.width();
        int start = 0;
        if ((tile & TileNumbers.FLIPPED_ACROSS) != 0) {
            start += (columns - 1) * columnStep;
            columnStep = -columnStep;
        }
        if ((tile & TileNumbers.FLIPPED_DOWN) != 0) {
            start += (rows - 1) * rowStep;
            rowStep = -rowStep;
        }
        int[] source = picture.pixels();
        double scaleX = columns / across;
        double scaleY = rows / down;
        for (int y = fromY; y < toY; y++) {
            double dy = y + 0.5 - top;
            for (int x = fromX; x < toX; x++) {
                double dx = x + 0.5 - left;
                double column = (dx * cos + dy * sin) * scaleX;
                double row = (dy * cos - dx * sin) * scaleY;
                if (column >= 0 && column < columns && row >= 0 && row < rows) {
                    blend(y * width + x, source[start + ((int) column) * columnStep + ((int) row) * rowStep]);
                }
            }
        }
    }

    Picture finish() {
        return new Picture(width, height, pixels);
    }

    private void blend(int index, int colour) {
        int alpha = (colour >>> 24) * opacity / 0xff;
        if (alpha == 0xff && tint == Colours.WHITE) {
            pixels[index] = colour;
        } else if (alpha > 0) {
            pixels[index] = Colours.mix(pixels[index], Colours.multiply(colour, tint), alpha / 255.0);
        }
    }
}
