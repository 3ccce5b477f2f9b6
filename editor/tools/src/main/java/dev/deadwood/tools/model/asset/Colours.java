package dev.deadwood.tools.model.asset;

import java.util.HexFormat;

/** Arithmetic on {@code 0xAARRGGBB} colours. */
public final class Colours {
    public static final int BLACK = 0xff000000;
    public static final int WHITE = 0xffffffff;
    public static final int BLOOD = 0xffff3b30;
    public static final int SHADOW = 0x38000000;

    private Colours() {}

    /** The colour of {@code #rrggbb}; black for a draft's text that is none. */
    public static int parse(String hex) {
        return hex.length() == 7 && hex.chars().skip(1).allMatch(HexFormat::isHexDigit)
                ? BLACK | HexFormat.fromHexDigits(hex, 1, 7)
                : BLACK;
    }

    public static int darker(int colour, double amount) {
        return mix(colour, BLACK, amount);
    }

    public static int lighter(int colour, double amount) {
        return mix(colour, WHITE, amount);
    }

    public static int mix(int from, int to, double amount) {
        int mixed = BLACK;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round(((from >> shift) & 0xff) * (1 - amount) + ((to >> shift) & 0xff) * amount)
                    << shift;
        }
        return mixed;
    }

    /** One colour tinted by another. */
    public static int multiply(int colour, int tint) {
        int tinted = BLACK;
        for (int shift = 0; shift <= 16; shift += 8) {
            tinted |= (((colour >> shift) & 0xff) * ((tint >> shift) & 0xff) / 0xff) << shift;
        }
        return tinted;
    }

    public static int faded(int colour, double opacity) {
        return ((int) Math.round(255 * Math.max(0, Math.min(1, opacity))) << 24) | (colour & 0xffffff);
    }
}
