package dev.deadwood.tools.model.asset;

import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A picture that is cut into frames of one size. They count from 0, row by row. */
public record Sheet(Picture picture, int frameWidth, int frameHeight) {
    private static final int SMALLEST_GUESS = 8;
    private static final int MOST_OBLONG = 3;
    private static final Pattern SIZE_IN_NAME =
            Pattern.compile("(?i)(?<!\\d)([1-9]\\d{0,3})[x×]([1-9]\\d{0,3})(?!\\d)");

    /**
     * The frames of a picture, where they are obvious: its name gives their size, as in {@code bat_32x24.png}, or transparent
     * lines divide it evenly. Otherwise it is one frame.
     */
    public static Sheet guess(Picture picture, String name) {
        Matcher named = SIZE_IN_NAME.matcher(name);
        if (named.find()) {
            int width = Integer.parseInt(named.group(1));
            int height = Integer.parseInt(named.group(2));
            if (Math.min(width, height) >= SMALLEST_GUESS
                    && picture.width() % width == 0
                    && picture.height() % height == 0) {
                return new Sheet(picture, width, height);
            }
        }
        int width = period(picture.width(), picture.height(), picture::isSolidAt);
        int height = period(picture.height(), picture.width(), (y, x) -> picture.isSolidAt(x, y));
        if (Math.max(width, height) > MOST_OBLONG * Math.min(width, height)) {
            return new Sheet(picture, picture.width(), picture.height());
        }
        return new Sheet(picture, width, height);
    }

    public int columns() {
        return picture.width() / frameWidth;
    }

    public int rows() {
        return picture.height() / frameHeight;
    }

    public int count() {
        return columns() * rows();
    }

    public Picture frame(int number) {
        return picture.part(new Picture.Region(
                number % columns() * frameWidth, number / columns() * frameHeight, frameWidth, frameHeight));
    }

    /** The last frame from {@code first} to {@code last} that is not blank, or else {@code first}. */
    public int lastFilled(int first, int last) {
        int frame = last;
        while (frame > first && frame(frame).visiblePart().isEmpty()) {
            frame--;
        }
        return frame;
    }

    private interface Solidity {
        boolean at(int along, int across);
    }

    /** The least size that divides a side into strips that each hold something, with no shape reaching from one into the next. */
    private static int period(int length, int breadth, Solidity solid) {
        BitSet filled = new BitSet();
        BitSet joined = new BitSet();
        for (int along = 0; along < length; along++) {
            for (int across = 0; across < breadth && !joined.get(along); across++) {
                if (solid.at(along, across)) {
                    filled.set(along);
                    joined.set(along, along > 0 && solid.at(along - 1, across));
                }
            }
        }
        for (int size = SMALLEST_GUESS; size < length; size++) {
            boolean divides = length % size == 0;
            for (int start = 0; divides && start < length; start += size) {
                divides = !joined.get(start) && !filled.get(start, start + size).isEmpty();
            }
            if (divides) {
                return size;
            }
        }
        return length;
    }
}
