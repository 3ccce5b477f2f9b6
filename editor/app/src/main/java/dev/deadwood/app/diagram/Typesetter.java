package dev.deadwood.app.diagram;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.internal.program.NodeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Sets text on a card, line by line. */
final class Typesetter {
    static final double PADDING = 8;
    static final double ICON_ROOM = 22;

    /** The most lines of a sentence, a guard or an argument. The tooltip has the rest. */
    static final int MOST_LINES = 6;

    private static final double LINE = 17;
    private static final double LEAST_WIDTH = 72;

    /** A word that is too long for a line widens the card, up to this. */
    private static final double WIDEST_WORD = 340;

    private static final String CHINESE_STOPS = "，。：；、？！）";

    /** A line may break after a space, or around a Chinese character, which keeps the punctuation after it. */
    private static final Pattern WORD =
            Pattern.compile("\\p{IsHan}[" + CHINESE_STOPS + "]* *|[^\\s\\p{IsHan}]+ *|\\n|\\s");

    /** An expression with no spaces may break after an operator or a comma, but not after the sign of a number. */
    private static final Pattern AFTER_OPERATOR = Pattern.compile("(?<=[,*/%+<>=&|]|[\\w)]-)(?![=&|\\s])");

    private final StringBuilder uncut = new StringBuilder();

    private final List<CardContent.Words> words = new ArrayList<>();
    private final List<CardContent.Chip> chips = new ArrayList<>();
    private final double limit;
    private double left = PADDING;
    private double x = left;
    private double y = 2;
    private double right;
    private double guardHeight;
    private int lines;
    private boolean mayBreak;
    private boolean isCut;

    /** {@code limit} is the x at which lines wrap. */
    Typesetter(double limit) {
        this.limit = limit;
    }

    /** Ends the guards, and starts the body beside the icon. */
    Typesetter body(boolean hasIcon) {
        guardHeight = words.isEmpty() ? 0 : y + 2;
        y = guardHeight + PADDING - 2;
        left = PADDING + (hasIcon ? ICON_ROOM : 0);
        x = left;
        return this;
    }

    /** Adds text to the paragraph, and cuts it short if that would pass {@code mostLines}. */
    Typesetter text(String text, TextStyle textStyle, int mostLines) {
        uncut.append(text);
        if (!text.isBlank()
                && lines < mostLines
                && text.indexOf('\n') < 0
                && (x > left || text.charAt(0) != ' ')
                && x + textStyle.width(text) <= limit) {
            put(text, textStyle, null);
            return this;
        }
        for (Matcher word = WORD.matcher(text); word.find() && lines < mostLines; ) {
            boolean fitsALine = left + textStyle.width(word.group().stripTrailing()) <= limit;
            String[] pieces = fitsALine ? new String[] {word.group()} : AFTER_OPERATOR.split(word.group(), 0);
            for (int i = 0; i < pieces.length && lines < mostLines; i++) {
                mayBreak |= i > 0 || isHan(pieces[i].codePointAt(0));
                flow(shortened(pieces[i], textStyle), textStyle, mostLines);
            }
        }
        return this;
    }

    /** Adds an argument. It follows the one before on the same line only if all of it fits there. */
    Typesetter argument(String name, String value) {
        String label = tr("{0}: {1}", name, "");
        if (x + TextStyle.SMALL.width(",  " + label) + TextStyle.SMALL_VALUE.width(value) > limit) {
            end();
        } else if (x > left) {
            text(",  ", TextStyle.SMALL, Integer.MAX_VALUE);
        }
        lines = 0;
        text(label, TextStyle.SMALL, MOST_LINES);
        mayBreak = true;
        return text(value, TextStyle.SMALL_VALUE, MOST_LINES);
    }

    Typesetter state(String name, String id) {
        uncut.append(name);
        put(shortened(name, TextStyle.WORDS), TextStyle.WORDS, id);
        return end();
    }

    Typesetter chip(String text, int hue) {
        double width = TextStyle.SMALL.width(text) + 12;
        if (x > left && x + width > limit) {
            end();
        }
        chips.add(new CardContent.Chip(text, x, y + 2, width, hue));
        right = Math.max(right, x + width);
        x += width + 4;
        return this;
    }

    /** Ends the paragraph. */
    Typesetter end() {
        if (x > left) {
            y += LINE;
            uncut.append('\n');
        }
        x = left;
        lines = 0;
        return this;
    }

    CardContent content(@Nullable Ikon icon, @Nullable NodeKind kind) {
        end();
        return new CardContent(
                Math.ceil(Math.max(LEAST_WIDTH, right + PADDING + 4)),
                Math.ceil(Math.max(y, guardHeight + LINE + 6) + PADDING - 1),
                guardHeight,
                List.copyOf(words),
                List.copyOf(chips),
                icon,
                kind,
                isCut ? uncut.toString().strip() : "");
    }

    private void flow(String word, TextStyle textStyle, int mostLines) {
        boolean overflows =
                x > left && mayBreak && !word.isBlank() && x + textStyle.width(word.stripTrailing()) > limit;
        if (overflows || word.equals("\n")) {
            if (++lines == mostLines) {
                put("…", textStyle, null);
                isCut = true;
                return;
            }
            x = left;
            y += LINE;
        }
        if (x > left || !word.isBlank()) {
            put(word.isBlank() ? " " : word, textStyle, null);
        }
    }

    private String shortened(String word, TextStyle textStyle) {
        String fitting = textStyle.shortened(word, WIDEST_WORD);
        if (fitting.equals(word)) {
            return word;
        }
        isCut = true;
        return fitting + " ";
    }

    private static boolean isHan(int character) {
        return Character.UnicodeScript.of(character) == Character.UnicodeScript.HAN;
    }

    private void put(String text, TextStyle textStyle, @Nullable String state) {
        CardContent.Words last = words.isEmpty() ? null : words.get(words.size() - 1);
        double baseline = y + 13;
        if (last != null && x > left && last.textStyle() == textStyle && last.y() == baseline) {
            words.set(
                    words.size() - 1, new CardContent.Words(last.text() + text, last.x(), baseline, textStyle, state));
        } else {
            words.add(new CardContent.Words(text, x, baseline, textStyle, state));
        }
        right = Math.max(right, x + textStyle.width(text.stripTrailing()));
        x += textStyle.width(text);
        int end = text.isEmpty() ? ' ' : text.codePointBefore(text.length());
        mayBreak = end == ' ' || isHan(end) || CHINESE_STOPS.indexOf(end) >= 0;
    }
}
