package dev.deadwood.app.diagram;

import static java.util.Objects.requireNonNull;

import dev.deadwood.app.look.Fonts;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The styles of text on a card. */
public enum TextStyle {
    TITLE(FontWeight.BOLD, 12.5),
    WORDS(FontWeight.NORMAL, 12.5),
    VALUE(FontWeight.BOLD, 12.5),
    GUARD(FontWeight.NORMAL, 11.5),
    SMALL(FontWeight.NORMAL, 11),
    SMALL_VALUE(FontWeight.NORMAL, 11);

    private final FontWeight weight;
    private final double size;

    /** The font of the language that was last in use. */
    @SuppressWarnings("ImmutableEnumChecker")
    private @Nullable Font font;

    @SuppressWarnings("ImmutableEnumChecker")
    private String family = "";

    /** Measuring text is slow, so a line's width is the sum of its characters', each measured once. */
    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<Integer, Double> widths = new ConcurrentHashMap<>();

    TextStyle(FontWeight weight, double size) {
        this.weight = weight;
        this.size = size;
    }

    public Font font() {
        if (font == null || !family.equals(Fonts.family())) {
            family = Fonts.family();
            font = Font.font(family, weight, size);
            widths.clear();
        }
        return font;
    }

    /** Whether this text needs to be drawn twice to look bold. Latin letters have a bold of their own. */
    public boolean isDrawnTwice(String text) {
        return weight == FontWeight.BOLD
                && Fonts.needsOutline()
                && text.codePoints().anyMatch(Character::isIdeographic);
    }

    public double width(String text) {
        // Forgets the widths if the font has changed.
        font();
        double width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            Double known = widths.get(text.codePointAt(i));
            width += known != null ? known : widths.computeIfAbsent(text.codePointAt(i), this::measure);
        }
        return width;
    }

    /** The text or, if it is too wide, as much of it as fits with an ellipsis. */
    public String shortened(String text, double mostWidth) {
        if (width(text) <= mostWidth) {
            return text;
        }
        int end = 0;
        while (width(text.substring(0, text.offsetByCodePoints(end, 1)) + "…") <= mostWidth) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end) + "…";
    }

    private double measure(int character) {
        Text text = new Text(Character.toString(character));
        text.setFont(requireNonNull(font));
        return text.getLayoutBounds().getWidth();
    }
}
