package dev.deadwood.tools.model.asset;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** Pixels that never change, as {@code 0xAARRGGBB}. The pictures made from it are kept, so asking again is cheap. */
public final class Picture {
    /** Pixels fainter than this, such as a soft shadow's edge, do not count as part of what is shown. */
    private static final int FAINT = 32;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final Map<Object, Picture> derived = new HashMap<>();
    private long derivedPixels;

    /** A rectangle of pixels. */
    public record Region(int x, int y, int width, int height) {}

    private record WithoutColour(int colour) {}

    private enum Change {
        HALVED,
        REDDENED
    }

    /** Takes the array, row by row, which must not be changed afterwards. */
    public Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int at(int x, int y) {
        return pixels[y * width + x];
    }

    /** Its own array, to read. */
    public int[] pixels() {
        return pixels;
    }

    public boolean isSolidAt(int x, int y) {
        return at(x, y) >>> 24 >= FAINT;
    }

    public boolean contains(Region region) {
        return region.x >= 0
                && region.y >= 0
                && (long) region.x + region.width <= width
                && (long) region.y + region.height <= height;
    }

    /** The smallest rectangle around what is not transparent, if anything is not. */
    public Optional<Region> visiblePart() {
        int left = width;
        int top = height;
        int right = -1;
        int bottom = -1;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (isSolidAt(x, y)) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        return right < 0 ? Optional.empty() : Optional.of(new Region(left, top, right - left + 1, bottom - top + 1));
    }

    /** A region that it {@linkplain #contains contains}. */
    public Picture part(Region region) {
        if (region.width == width && region.height == height) {
            return this;
        }
        return derive(region, () -> {
            int[] part = new int[region.width * region.height];
            for (int row = 0; row < region.height; row++) {
                System.arraycopy(pixels, (region.y + row) * width + region.x, part, row * region.width, region.width);
            }
            return new Picture(region.width, region.height, part);
        });
    }

    /** A copy that is halved until drawing it this many pixels wide skips few of its pixels. */
    public Picture reducedFor(double drawnWidth) {
        if (width < 2 * drawnWidth || (width == 1 && height == 1)) {
            return this;
        }
        return derive(Change.HALVED, this::halved).reducedFor(drawnWidth);
    }

    /** Whether drawing it this many pixels wide shows every pixel that it has. */
    public boolean isEnlargedAt(double drawnWidth) {
        return drawnWidth > width - 0.5;
    }

    /** The average colour of what is not transparent. */
    public int averageColour() {
        return 0xff000000 | reducedFor(0).at(0, 0);
    }

    /** A copy tinted red, for a creature that has just been hurt. */
    public Picture reddened() {
        return derive(
                Change.REDDENED,
                () -> recoloured(pixel -> (pixel & 0xff000000) | (0x800000 + ((pixel >> 1) & 0x7f7f7f))));
    }

    /** A copy in which one colour is transparent. */
    Picture without(int colour) {
        return derive(new WithoutColour(colour), () -> recoloured(pixel -> pixel == colour ? 0 : pixel));
    }

    private Picture recoloured(IntUnaryOperator change) {
        return new Picture(width, height, Arrays.stream(pixels).map(change).toArray());
    }

    private Picture halved() {
        int columns = (width + 1) / 2;
        int rows = (height + 1) / 2;
        int[] half = new int[columns * rows];
        for (int y = 0; y < rows; y++) {
            int below = Math.min(height - 1, 2 * y + 1);
            for (int x = 0; x < columns; x++) {
                int beside = Math.min(width - 1, 2 * x + 1);
                half[y * columns + x] =
                        average(at(2 * x, 2 * y), at(beside, 2 * y), at(2 * x, below), at(beside, below));
            }
        }
        return new Picture(columns, rows, half);
    }

    /** Weighted by opacity, so that the colour of transparent pixels does not show at the edges. */
    private static int average(int... colours) {
        int alpha = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int colour : colours) {
            int weight = colour >>> 24;
            alpha += weight;
            red += weight * ((colour >> 16) & 0xff);
            green += weight * ((colour >> 8) & 0xff);
            blue += weight * (colour & 0xff);
        }
        if (alpha == 0) {
            return 0;
        }
        int opacity = (alpha + colours.length - 1) / colours.length;
        return (opacity << 24) | ((red / alpha) << 16) | ((green / alpha) << 8) | (blue / alpha);
    }

    private synchronized Picture derive(Object key, Supplier<Picture> maker) {
        Picture made = derived.get(key);
        if (made == null) {
            // Dragging a frame's size cuts the sheet again and again, and the old frames must not pile up.
            if (derivedPixels > 3L * pixels.length) {
                derived.clear();
                derivedPixels = 0;
            }
            made = maker.get();
            derived.put(key, made);
            derivedPixels += made.pixels.length;
        }
        return made;
    }
}
