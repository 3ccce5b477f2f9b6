package dev.deadwood.tools.picture;

/** Arithmetic on {@code 0xAARRGGBB} colours. */
final class Colours {
    static final int BLACK = 0xff000000;
    static final int WHITE = 0xffffffff;
    static final int SHADOW = 0x38000000;

    private Colours() {}

    /** The colour of {@code #rrggbb}. */
    static int parse(String hex) {
        return BLACK | Integer.parseInt(hex.substring(1), 16);
    }

    static int darker(int colour, double amount) {
        return mix(colour, BLACK, amount);
    }

    static int lighter(int colour, double amount) {
        return mix(colour, WHITE, amount);
    }

    static int mix(int from, int to, double amount) {
        int mixed = BLACK;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Math.round(((from >> shift) & 0xff) * (1 - amount) + ((to >> shift) & 0xff) * amount)
                    << shift;
        }
        return mixed;
    }
}
