package dev.deadwood.app.diagram;

import dev.deadwood.core.internal.program.NodeKind;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * What is written on a card, placed from its top left corner.
 *
 * @param guardHeight the height of the strip at the top that holds its guards
 * @param kind what colours it; null for a comment, an empty place or an unknown type
 * @param uncutText all its text, if some did not fit; else empty
 */
public record CardContent(
        double width,
        double height,
        double guardHeight,
        List<Words> words,
        List<Chip> chips,
        @Nullable Ikon icon,
        @Nullable NodeKind kind,
        String uncutText) {
    CardContent withSize(double newWidth, double newHeight) {
        return new CardContent(newWidth, newHeight, guardHeight, words, chips, icon, kind, uncutText);
    }
    /** A stretch of text on its baseline. {@code state} is the id of the state that it names, on a machine's card. */
    public record Words(
            String text,
            double x,
            double y,
            TextStyle textStyle,
            @Nullable String state) {}

    /** One of a goal's controls. Goals that cannot run together share a hue. */
    public record Chip(String text, double x, double y, double width, int hue) {}
}
