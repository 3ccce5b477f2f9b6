package dev.deadwood.app.canvas;

import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Face;
import dev.deadwood.app.diagram.Pen;
import dev.deadwood.app.look.Ink;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.document.Item;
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
    private final Ink ink;
    private final Highlights highlights;
    private final double zoom;

    CardPainter(GraphicsContext graphics, Ink ink, Highlights highlights, double zoom) {
        this.zoom = zoom;
        this.graphics = graphics;
        this.ink = ink;
        this.highlights = highlights;
    }

    /** A plain box, for when text would be too small to read. */
    void box(Card card) {
        boolean troubled = highlights.problems().containsKey(card);
        graphics.setFill(
                highlights.isSelected(card)
                        ? ink.accent()
                        : troubled
                                ? ink.danger()
                                : highlights.mark(card) == Status.RUNNING
                                        ? ink.running()
                                        : tone(card).interpolate(ink.paper(), card.dormant ? 0.8 : 0.45));
        graphics.fillRect(card.x, card.y, card.face.width(), card.face.height());
    }

    void card(Card card) {
        draw(card, card.dormant && !highlights.isSelected(card) ? 0.5 : card.dormant ? 0.75 : 1);
        badges(card);
    }

    private void draw(Card card, double opacity) {
        Face face = card.face;
        graphics.setGlobalAlpha(opacity);
        frame(card);
        if (face.icon() != null) {
            glyph(face.icon(), card.x + 8, card.y + face.guardHeight() + 21, 16, tone(card));
        }
        for (Face.Words words : face.words()) {
            words(card, words);
        }
        for (Face.Chip chip : face.chips()) {
            Color hue = ink.hues().get((chip.hue() * 5 + 2) % ink.hues().size());
            rounded(card.x + chip.x(), card.y + chip.y(), chip.width(), 16, 16, hue.interpolate(ink.card(), 0.7));
            text(chip.text(), card.x + chip.x() + 6, card.y + chip.y() + 12, Pen.SMALL, ink.text());
        }
        graphics.setGlobalAlpha(1);
    }

    /** A faint copy that follows the pointer, and lets the place under it show. */
    void ghost(Card card) {
        draw(card, 0.55);
    }

    /** The knobs from which a wire is drawn, and which fold a branch. */
    void knobs(Card card, boolean near) {
        if (card.hidden > 0) {
            String count = "+" + card.hidden;
            rounded(card.right() + 12, card.centreY() - 9, Pen.SMALL.width(count) + 12, 18, 18, ink.border());
            text(count, card.right() + 18, card.centreY() + 4, Pen.SMALL, ink.text());
        } else if (near && card.canFold()) {
            badge(MaterialDesignM.MINUS, card.foldKnob().getX(), card.centreY(), ink.muted());
        }
        if (near && card.hasPort) {
            badge(MaterialDesignP.PLUS, card.right(), card.centreY(), ink.accent());
        }
    }

    void text(String text, double x, double y, Pen pen, Color colour) {
        graphics.setFont(pen.font());
        graphics.setFill(colour);
        graphics.fillText(text, x, y);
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
        Face face = card.face;
        boolean selected = highlights.isSelected(card);
        boolean running = highlights.mark(card) == Status.RUNNING;
        if (card.vacancy != null) {
            graphics.setStroke(ink.wire());
            graphics.setLineWidth(1);
            graphics.setLineDashes(4, 4);
            graphics.strokeRoundRect(card.x, card.y, face.width(), face.height(), CORNER, CORNER);
            graphics.setLineDashes();
            return;
        }
        double edge = selected ? 2.5 : running ? 2 : 1;
        Color fill = card.item instanceof Item.Comment
                ? ink.note()
                : running ? ink.card().interpolate(ink.running(), 0.16) : ink.card();
        rounded(
                card.x - edge,
                card.y - edge,
                face.width() + 2 * edge,
                face.height() + 2 * edge,
                CORNER + 2 * edge,
                selected ? ink.accent() : running ? ink.running() : ink.border());
        rounded(
                card.x,
                card.y,
                face.width(),
                face.height(),
                CORNER,
                card.entry == null || card.dormant ? fill : highlights.probing().fill(card.entry.handle(), fill, ink));
        if (face.guardHeight() > 0) {
            rounded(card.x, card.y, face.width(), face.guardHeight(), CORNER, ink.guard());
            graphics.fillRect(card.x, card.y + CORNER, face.width(), face.guardHeight() - CORNER);
        }
    }

    private void words(Card card, Face.Words words) {
        Color colour = switch (words.pen()) {
            case TITLE, WORDS -> card.vacancy != null ? ink.muted() : ink.text();
            case VALUE -> ink.value();
            case GUARD -> ink.guardText();
            case SMALL -> card.item instanceof Item.Transition ? ink.text() : ink.muted();
        };
        boolean current = words.state() != null && highlights.probing().marks().get(words.state()) == Status.RUNNING;
        if (words.state() != null) {
            glyph(
                    current ? MaterialDesignP.PLAY : MaterialDesignC.CIRCLE_SMALL,
                    card.x + 9,
                    card.y + words.y() + 2,
                    14,
                    current ? ink.running() : ink.muted());
        }
        text(words.text(), card.x + words.x(), card.y + words.y(), words.pen(), current ? ink.running() : colour);
        if (card.entry != null && card.entry.node().isDisabled() && words.pen() != Pen.GUARD) {
            graphics.fillRect(
                    card.x + words.x(), card.y + words.y() - 5, words.pen().width(words.text()), 1);
        }
    }

    /** Each state is told by its shape as well as its colour. */
    private void badges(Card card) {
        double x = card.right() - 4;
        if (card.entry != null && highlights.probing().breakpoints().contains(card.entry.handle())) {
            badge(MaterialDesignP.PAUSE, card.x + 2, card.y + 1, ink.danger());
        }
        String caption =
                card.entry == null || card.dormant ? "" : highlights.probing().caption(card.entry.handle());
        if (!caption.isEmpty()) {
            rounded(
                    card.right() - Pen.SMALL.width(caption) - 14,
                    card.bottom() - 7,
                    Pen.SMALL.width(caption) + 10,
                    14,
                    14,
                    ink.border());
            text(caption, card.right() - Pen.SMALL.width(caption) - 9, card.bottom() + 4, Pen.SMALL, ink.text());
        }
        List<Problem> problems = highlights.problems().get(card);
        if (problems != null) {
            boolean error = problems.stream().anyMatch(Problem::isError);
            badge(
                    error ? MaterialDesignE.EXCLAMATION_THICK : MaterialDesignA.ALERT,
                    x,
                    card.y + 1,
                    error ? ink.danger() : ink.warning());
            x -= 18;
        }
        Status mark = highlights.mark(card);
        if (mark != null) {
            badge(
                    mark == Status.RUNNING
                            ? MaterialDesignP.PLAY
                            : mark == Status.SUCCESS ? MaterialDesignC.CHECK_BOLD : MaterialDesignC.CLOSE,
                    x,
                    card.y + 1,
                    mark == Status.FAILURE ? ink.wire() : ink.running());
            x -= 18;
        }
        if (card.entry != null && !card.entry.json().text("note").isBlank()) {
            badge(MaterialDesignT.TEXT, x, card.y + 1, ink.muted());
        }
    }

    private void badge(Ikon icon, double x, double y, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(x - KNOB, y - KNOB, 2 * KNOB, 2 * KNOB);
        glyph(icon, x - 5.5, y + 4.2, 11, ink.paper());
    }

    private void glyph(Ikon icon, double x, double baseline, double size, Color colour) {
        graphics.setFont(ICON_FONTS.computeIfAbsent(size, points -> new Font(ICON_FONT, points)));
        graphics.setFill(colour);
        graphics.fillText(Character.toString(icon.getCode()), x, baseline);
    }

    private Color tone(Card card) {
        return card.face.kind() == null ? ink.muted() : ink.of(card.face.kind());
    }
}
