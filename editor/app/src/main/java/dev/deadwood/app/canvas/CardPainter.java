package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.CardContent;
import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.diagram.TreeLayout;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Fonts;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.document.Selectable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonResolverProvider;
import org.kordamp.ikonli.javafx.JavaFXFontLoader;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** Draws one card. */
final class CardPainter {
    static final double KNOB = 7;

    private static final double CORNER = 10;
    private static final String ICON_FONT = ((Font) IkonResolverProvider.getInstance(JavaFXFontLoader.getInstance())
                    .resolve(MaterialDesignP.PLUS.getDescription())
                    .getFont())
            .getName();
    private static final Map<Double, Font> ICON_FONTS = new HashMap<>();

    private final GraphicsContext graphics;
    private final CanvasColors colors;
    private final Highlights highlights;
    private final double zoom;

    CardPainter(GraphicsContext graphics, CanvasColors colors, Highlights highlights, double zoom) {
        this.zoom = zoom;
        this.graphics = graphics;
        this.colors = colors;
        this.highlights = highlights;
    }

    /** A plain box, for when text would be too small to read. */
    void box(Card card) {
        boolean troubled = highlights.problems().containsKey(card);
        graphics.setFill(minimapColor(card, troubled));
        graphics.fillRect(card.x, card.y, card.content.width(), card.content.height());
    }

    void card(Card card) {
        draw(card, opacity(card));
        badges(card);
    }

    private void draw(Card card, double opacity) {
        CardContent content = card.content;
        graphics.setGlobalAlpha(opacity);
        frame(card);
        if (content.icon() != null) {
            glyph(content.icon(), card.x + 8, card.y + content.guardHeight() + 21, 16, tone(card));
        }
        for (CardContent.Words words : content.words()) {
            words(card, words);
        }
        for (CardContent.Chip chip : content.chips()) {
            Color hue = colors.hues().get((chip.hue() * 5 + 2) % colors.hues().size());
            rounded(card.x + chip.x(), card.y + chip.y(), chip.width(), 16, 16, hue.interpolate(colors.card(), 0.7));
            text(chip.text(), card.x + chip.x() + 6, card.y + chip.y() + 12, TextStyle.SMALL, colors.text());
        }
        graphics.setGlobalAlpha(1);
    }

    /** The frame that holds a card together with the services on it. */
    void serviceFrame(Card head) {
        double room = TreeLayout.SERVICE_GAP;
        rounded(
                head.x - room,
                head.y - room,
                head.content.width() + 2 * room,
                head.foot().bottom() - head.y + 2 * room,
                CORNER + 2 * room,
                colors.service().interpolate(colors.paper(), head.dormant ? 0.85 : 0.6));
    }

    /** A faint copy that follows the pointer, and lets the place under it show. */
    void ghost(Card card) {
        draw(card, 0.55);
    }

    /** The knobs from which a wire is drawn, and which fold a branch. */
    void knobs(Card card, boolean near) {
        if (card.hidden > 0) {
            String count = "+" + card.hidden;
            rounded(card.right() + 12, card.centreY() - 9, TextStyle.SMALL.width(count) + 12, 18, 18, colors.border());
            text(count, card.right() + 18, card.centreY() + 4, TextStyle.SMALL, colors.text());
        } else if (near && card.canFold()) {
            badge(MaterialDesignM.MINUS, card.foldKnob().getX(), card.foldKnob().getY(), colors.muted());
        }
        if (near && card.hasPort) {
            badge(MaterialDesignP.PLUS, card.right(), card.centreY(), colors.accent());
        }
    }

    void text(String text, double x, double y, TextStyle textStyle, Color colour) {
        graphics.setFont(textStyle.font());
        graphics.setFill(colour);
        graphics.fillText(text, x, y);
        if (textStyle.isDrawnTwice(text)) {
            graphics.fillText(text, x + Fonts.OUTLINE, y);
        }
    }

    void rounded(double x, double y, double width, double height, double corner, Color colour) {
        graphics.setFill(colour);
        // Small on screen, a rounded corner does not show, and is much slower to draw.
        if (zoom < 0.65) {
            graphics.fillRect(x, y, width, height);
        } else {
            graphics.fillRoundRect(x, y, width, height, corner, corner);
        }
    }

    private void frame(Card card) {
        CardContent content = card.content;
        boolean selected = highlights.isSelected(card);
        // The card under a service shows that they run, so the service keeps its own colour.
        boolean running = highlights.mark(card) == Status.RUNNING && card.served == null;
        if (card.vacancy != null) {
            graphics.setStroke(colors.wire());
            graphics.setLineWidth(1);
            graphics.setLineDashes(4, 4);
            graphics.strokeRoundRect(card.x, card.y, content.width(), content.height(), CORNER, CORNER);
            graphics.setLineDashes();
            return;
        }
        double edge;
        if (selected) {
            edge = 2.5;
        } else if (running) {
            edge = 2;
        } else {
            edge = 1;
        }
        Color fill;
        if (card.item instanceof Selectable.Comment) {
            fill = colors.note();
        } else if (isService(card)) {
            fill = colors.card().interpolate(colors.service(), 0.22);
        } else if (running) {
            fill = colors.card().interpolate(colors.running(), 0.16);
        } else {
            fill = colors.card();
        }
        rounded(
                card.x - edge,
                card.y - edge,
                content.width() + 2 * edge,
                content.height() + 2 * edge,
                CORNER + 2 * edge,
                borderColor(selected, running));
        rounded(
                card.x,
                card.y,
                content.width(),
                content.height(),
                CORNER,
                card.entry == null || card.dormant
                        ? fill
                        : highlights.overlay().fill(card.entry.handle(), fill, colors));
        if (content.guardHeight() > 0) {
            rounded(card.x, card.y, content.width(), content.guardHeight(), CORNER, colors.guard());
            graphics.fillRect(card.x, card.y + CORNER, content.width(), content.guardHeight() - CORNER);
        }
    }

    private void words(Card card, CardContent.Words words) {
        Color colour = switch (words.textStyle()) {
            case TITLE, WORDS -> card.vacancy != null ? colors.muted() : colors.text();
            case VALUE, SMALL_VALUE -> colors.value();
            case GUARD -> colors.guardText();
            case SMALL -> card.item instanceof Selectable.Transition ? colors.text() : colors.muted();
        };
        boolean current = words.state() != null && highlights.overlay().marks().get(words.state()) == Status.RUNNING;
        if (words.state() != null) {
            glyph(
                    current ? MaterialDesignP.PLAY : MaterialDesignC.CIRCLE_SMALL,
                    card.x + 9,
                    card.y + words.y() + 2,
                    14,
                    current ? colors.running() : colors.muted());
        }
        text(
                words.text(),
                card.x + words.x(),
                card.y + words.y(),
                words.textStyle(),
                current ? colors.running() : colour);
        if (card.entry != null && card.entry.node().isDisabled() && words.textStyle() != TextStyle.GUARD) {
            graphics.fillRect(
                    card.x + words.x(),
                    card.y + words.y() - 5,
                    words.textStyle().width(words.text()),
                    1);
        }
    }

    /** Each state is told by its shape as well as its colour. */
    private void badges(Card card) {
        double x = card.right() - 4;
        if (card.entry != null && highlights.overlay().breakpoints().contains(card.entry.handle())) {
            badge(MaterialDesignP.PAUSE, card.x + 2, card.y + 1, colors.danger());
        }
        String caption =
                card.entry == null || card.dormant ? "" : highlights.overlay().caption(card.entry.handle());
        if (!caption.isEmpty()) {
            rounded(
                    card.right() - TextStyle.SMALL.width(caption) - 14,
                    card.bottom() - 7,
                    TextStyle.SMALL.width(caption) + 10,
                    14,
                    14,
                    colors.border());
            text(
                    caption,
                    card.right() - TextStyle.SMALL.width(caption) - 9,
                    card.bottom() + 4,
                    TextStyle.SMALL,
                    colors.text());
        }
        List<Problem> problems = highlights.problems().get(card);
        if (problems != null) {
            boolean error = problems.stream().anyMatch(Problem::isError);
            badge(
                    error ? MaterialDesignE.EXCLAMATION_THICK : MaterialDesignA.ALERT,
                    x,
                    card.y + 1,
                    error ? colors.danger() : colors.warning());
            x -= 18;
        }
        Status mark = highlights.mark(card);
        if (mark == Status.FAILURE) {
            x -= failed(x + KNOB, card.y) + 4;
        } else if (mark != null) {
            badge(
                    mark == Status.RUNNING ? MaterialDesignP.PLAY : MaterialDesignC.CHECK_BOLD,
                    x,
                    card.y + 1,
                    colors.running());
            x -= 18;
        }
        if (card.entry != null && !card.entry.json().text("note").isBlank()) {
            badge(MaterialDesignT.TEXT, x, card.y + 1, colors.muted());
        }
    }

    /** A word, since any small cross in a corner looks like a button that closes the card. Returns its width. */
    private double failed(double right, double y) {
        String word = tr("failed");
        double width = TextStyle.SMALL.width(word) + 10;
        rounded(right - width, y - 9, width, 14, 6, colors.card().interpolate(colors.danger(), 0.22));
        text(word, right - width + 5, y + 2, TextStyle.SMALL, colors.danger().interpolate(colors.text(), 0.3));
        return width;
    }

    private void badge(Ikon icon, double x, double y, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(x - KNOB, y - KNOB, 2 * KNOB, 2 * KNOB);
        glyph(icon, x - 5.5, y + 4.2, 11, colors.paper());
    }

    private void glyph(Ikon icon, double x, double baseline, double size, Color colour) {
        graphics.setFont(ICON_FONTS.computeIfAbsent(size, points -> new Font(ICON_FONT, points)));
        graphics.setFill(colour);
        graphics.fillText(Character.toString(icon.getCode()), x, baseline);
    }

    private static boolean isService(Card card) {
        return card.entry != null && card.entry.isService();
    }

    private Color tone(Card card) {
        if (isService(card)) {
            return colors.service();
        }
        return card.content.kind() == null ? colors.muted() : colors.of(card.content.kind());
    }

    private Color minimapColor(Card card, boolean troubled) {
        if (highlights.isSelected(card)) {
            return colors.accent();
        }
        if (troubled) {
            return colors.danger();
        }
        if (highlights.mark(card) == Status.RUNNING) {
            return colors.running();
        }
        return tone(card).interpolate(colors.paper(), card.dormant ? 0.8 : 0.45);
    }

    private double opacity(Card card) {
        if (card.dormant && !highlights.isSelected(card)) {
            return 0.5;
        }
        return card.dormant ? 0.75 : 1;
    }

    private Color borderColor(boolean selected, boolean running) {
        if (selected) {
            return colors.accent();
        }
        return running ? colors.running() : colors.border();
    }
}
