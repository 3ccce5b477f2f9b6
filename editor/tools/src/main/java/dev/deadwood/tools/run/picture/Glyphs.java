package dev.deadwood.tools.run.picture;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Draws digits and two signs as strokes, so that a picture needs no font. Each is one unit tall, around the origin. */
final class Glyphs {
    private static final double THICKNESS = 0.2;

    /** The corners of each character's stroke, as pairs of digits on a grid that is 4 wide and 8 tall. */
    private static final Map<Character, String> STROKES = Map.ofEntries(
            Map.entry('0', "10 30 42 46 38 18 06 02 10"),
            Map.entry('1', "12 30 38"),
            Map.entry('2', "01 10 30 41 43 08 48"),
            Map.entry('3', "00 40 23 33 45 47 38 18 07"),
            Map.entry('4', "38 30 06 46"),
            Map.entry('5', "40 00 03 33 45 47 38 08"),
            Map.entry('6', "30 11 04 07 18 38 47 45 34 04"),
            Map.entry('7', "00 40 18"),
            Map.entry('8', "14 02 10 30 42 34 14 06 18 38 46 34"),
            Map.entry('9', "18 37 44 41 30 10 01 03 14 44"),
            Map.entry('?', "01 10 30 41 42 24 25"),
            Map.entry('!', "20 25"));

    private Glyphs() {}

    static void draw(Brush brush, String text, int colour) {
        for (int i = 0; i < text.length(); i++) {
            char glyph = text.charAt(i);
            double middle = (i - (text.length() - 1) / 2.0) * 0.75;
            double[] corners = Stream.of(requireNonNull(STROKES.get(glyph)).split(" ", -1))
                    .flatMapToDouble(pair ->
                            DoubleStream.of(middle + (pair.charAt(0) - '2') / 8.0, (pair.charAt(1) - '4') / 8.0))
                    .toArray();
            brush.polyline(glyph == '!' ? THICKNESS * 1.3 : THICKNESS, colour, corners);
            if (!Character.isDigit(glyph)) {
                brush.oval(middle, 0.48, THICKNESS * 0.7, THICKNESS * 0.7, colour);
            }
        }
    }
}
