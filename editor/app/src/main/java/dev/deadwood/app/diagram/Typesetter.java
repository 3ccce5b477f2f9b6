package dev.deadwood.app.diagram;

import dev.deadwood.core.internal.compile.declaration.NodeKind;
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

    private static final double LINE = 17;
    private static final double LEAST_WIDTH = 72;

    /** A line may break after a space, or around a Chinese character. */
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[^\\s\\p{IsHan}]{1,20} *|\\n|\\s");

    private final List<CardContent.Words> words = new ArrayList<>();
    private final List<CardContent.Chip> chips = new ArrayList<>();
    private final double limit;
    private double left = PADDING;
    private double x = left;
    private double y = 2;
    private double right;
    private double guardHeight;
    private int lines;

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
        if (!text.isBlank()
                && lines < mostLines
                && text.indexOf('\n') < 0
                && (x > left || text.charAt(0) != ' ')
                && x + textStyle.width(text) <= limit) {
            put(text, textStyle, null);
            return this;
        }
        for (Matcher word = WORD.matcher(text); word.find() && lines < mostLines; ) {
            if (word.group().equals("\n")
                    || (x > left && x + textStyle.width(word.group().stripTrailing()) > limit)) {
                if (++lines == mostLines) {
                    put("…", textStyle, null);
                    break;
                }
                x = left;
                y += LINE;
            }
            if (x > left || !word.group().isBlank()) {
                put(word.group().isBlank() ? " " : word.group(), textStyle, null);
            }
        }
        return this;
    }

    Typesetter state(String name, String id) {
        put(name.length() > 24 ? name.substring(0, 24) + "…" : name, TextStyle.WORDS, id);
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
        y += x > left ? LINE : 0;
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
                kind);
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
    }
}
