package dev.deadwood.app.canvas;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.Arrow;
import dev.deadwood.app.diagram.Card;
import dev.deadwood.app.diagram.Diagram;
import dev.deadwood.app.diagram.Drop;
import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.diagram.TreeLayout;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.core.engine.Status;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws one frame of a diagram. */
final class DiagramPainter {
    /** Below this zoom, cards are plain boxes. */
    static final double READABLE = 0.42;

    private static final double WIRES_VISIBLE = 0.1;
    private static final double GRID = 40;
    private static final double ARROW_CORNER = 10;

    final GraphicsContext graphics;
    final CanvasColors colors;
    final CardPainter cards;

    private final Camera camera;
    private final Highlights highlights;

    DiagramPainter(GraphicsContext graphics, CanvasColors colors, Camera camera, Highlights highlights) {
        this.graphics = graphics;
        this.colors = colors;
        this.camera = camera;
        this.highlights = highlights;
        this.cards = new CardPainter(graphics, colors, highlights, camera.zoom());
    }

    void paint(Diagram diagram, @Nullable Card hovered) {
        Rectangle2D seen = camera.visible();
        Rectangle2D view = new Rectangle2D(
                seen.getMinX() - 120, seen.getMinY() - 20, seen.getWidth() + 240, seen.getHeight() + 40);
        boolean readable = camera.zoom() >= READABLE;
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
        graphics.setFill(colors.paper());
        graphics.fillRect(
                0, 0, graphics.getCanvas().getWidth(), graphics.getCanvas().getHeight());
        if (diagram.isPending) {
            String text = tr("Laying out the states…");
            cards.text(
                    text,
                    (graphics.getCanvas().getWidth() - TextStyle.WORDS.width(text)) / 2,
                    graphics.getCanvas().getHeight() / 2,
                    TextStyle.WORDS,
                    colors.muted());
            return;
        }
        if (camera.zoom() > 0.7) {
            grid(seen);
        }
        camera.apply(graphics);
        if (camera.zoom() >= WIRES_VISIBLE) {
            diagram.cards.forEach(card -> wires(card, view));
        }
        // The arrows of what is selected or under the pointer stand out, so that they can be followed.
        List<Arrow> marked = diagram.arrows.stream()
                .filter(arrow -> arrow.label() == hovered || highlights.concerns(arrow))
                .toList();
        diagram.arrows.forEach(arrow -> arrow(arrow.points(), colors.muted()));
        marked.forEach(arrow -> arrow(arrow.points(), colors.accent()));
        Card first = diagram.start;
        if (diagram.machine != null && first.entry != diagram.machine) {
            Point2D from = new Point2D(first.x - 34, first.centreY());
            arrow(List.of(from, new Point2D(first.x, first.centreY())), colors.text());
            graphics.fillOval(from.getX() - 5, from.getY() - 5, 10, 10);
        }
        for (Card card : diagram.cards) {
            if (card.served != null && card.head() == card && readable) {
                cards.serviceFrame(card);
            }
            if (card.touches(view) && readable) {
                tag(card);
                cards.card(card);
            } else if (card.touches(view)) {
                cards.box(card);
            }
        }
        if (readable) {
            diagram.cards.stream()
                    .filter(card -> card.touches(view))
                    .forEach(card -> cards.knobs(
                            card,
                            card == hovered || (highlights.selected().size() == 1 && highlights.isSelected(card))));
        }
    }

    /** A line with rounded corners, and a head at its last point. */
    void arrow(List<Point2D> points, Color colour) {
        int last = points.size() - 1;
        Point2D tip = points.get(last);
        Point2D back = points.get(last - 1).subtract(tip).normalize().multiply(9);
        graphics.setStroke(colour);
        graphics.setLineWidth(1.6);
        graphics.beginPath();
        graphics.moveTo(points.get(0).getX(), points.get(0).getY());
        for (int i = 1; i < last; i++) {
            Point2D corner = points.get(i);
            Point2D before = nearCorner(corner, points.get(i - 1));
            Point2D after = nearCorner(corner, points.get(i + 1));
            graphics.lineTo(before.getX(), before.getY());
            graphics.quadraticCurveTo(corner.getX(), corner.getY(), after.getX(), after.getY());
        }
        graphics.lineTo(tip.getX() + back.getX() / 2, tip.getY() + back.getY() / 2);
        graphics.stroke();
        graphics.setFill(colour);
        graphics.fillPolygon(
                new double[] {
                    tip.getX(), tip.getX() + back.getX() - back.getY() / 2, tip.getX() + back.getX() + back.getY() / 2
                },
                new double[] {
                    tip.getY(), tip.getY() + back.getY() + back.getX() / 2, tip.getY() + back.getY() - back.getX() / 2
                },
                3);
    }

    /** Shows where a dragged node would land. */
    void drop(Drop drop) {
        Card target = drop.target();
        if (target != null && drop.side() == Drop.Side.INTO) {
            outline(target);
        }
        if (target != null && (drop.side() != Drop.Side.INTO || !target.below.isEmpty())) {
            Card beside = drop.side() == Drop.Side.INTO ? target.below.get(target.below.size() - 1) : target;
            double y = drop.side() == Drop.Side.BEFORE
                    ? beside.y - TreeLayout.GAP_DOWN / 2
                    : bottomOf(beside) + TreeLayout.GAP_DOWN / 2;
            cards.rounded(beside.x - 8, y - 2, beside.content.width() + 16, 4, 4, colors.accent());
            graphics.fillOval(beside.x - 14, y - 5, 10, 10);
        }
    }

    void outline(Card target) {
        graphics.setStroke(colors.accent());
        graphics.setLineWidth(3);
        graphics.strokeRoundRect(
                target.x - 4, target.y - 4, target.content.width() + 8, target.content.height() + 8, 16, 16);
    }

    /** A small label that follows the pointer. */
    void caption(String text, Point2D at) {
        cards.rounded(at.getX(), at.getY(), TextStyle.WORDS.width(text) + 16, 24, 10, colors.accent());
        cards.text(text, at.getX() + 8, at.getY() + 16.5, TextStyle.WORDS, colors.paper());
    }

    /** Where a card ends, with what stands under it and belongs to it. */
    private static double bottomOf(Card card) {
        return card.foot().indentsChildren
                ? Diagram.around(card.branch()).getMaxY()
                : card.foot().bottom();
    }

    private static Point2D nearCorner(Point2D corner, Point2D other) {
        return corner.add(
                other.subtract(corner).normalize().multiply(Math.min(ARROW_CORNER, corner.distance(other) / 2)));
    }

    private void grid(Rectangle2D seen) {
        graphics.setFill(colors.grid());
        for (double x = Math.floor(seen.getMinX() / GRID) * GRID; x < seen.getMaxX(); x += GRID) {
            for (double y = Math.floor(seen.getMinY() / GRID) * GRID; y < seen.getMaxY(); y += GRID) {
                Point2D dot = camera.toScreen(x, y);
                graphics.fillRect(Math.rint(dot.getX()), Math.rint(dot.getY()), 2, 2);
            }
        }
    }

    /** Wires are made of rectangles, which draw many times faster than curves without a graphics card. */
    private void wires(Card parent, Rectangle2D view) {
        List<Card> wired = parent.wired();
        if (wired.isEmpty() || parent.x > view.getMaxX() || wired.get(0).x < view.getMinX()) {
            return;
        }
        double top = Math.min(parent.centreY(), wired.get(0).foot().centreY());
        double bottom =
                Math.max(parent.centreY(), wired.get(wired.size() - 1).foot().centreY());
        if (top > view.getMaxY() || bottom < view.getMinY()) {
            return;
        }
        double thin = Math.max(1.5, 1 / camera.zoom());
        double trunk = parent.foldKnob().getX();
        double outlet = Math.min(parent.right(), trunk);
        graphics.setFill(parent.served == null ? colors.wire() : colors.service());
        segment(outlet, parent.centreY(), trunk, parent.centreY(), thin, view);
        segment(trunk, top, trunk, bottom, thin, view);
        wired.forEach(child ->
                segment(trunk, child.foot().centreY(), child.x, child.foot().centreY(), thin, view));
        graphics.setFill(colors.running());
        for (Card child : wired) {
            if (highlights.mark(child) == Status.RUNNING) {
                double inlet = child.foot().centreY();
                segment(outlet, parent.centreY(), trunk, parent.centreY(), thin * 2.4, view);
                segment(trunk, parent.centreY(), trunk, inlet, thin * 2.4, view);
                segment(trunk, inlet, child.x, inlet, thin * 2.4, view);
            }
        }
    }

    private void segment(double x, double y, double toX, double toY, double thickness, Rectangle2D view) {
        double top = Math.max(Math.min(y, toY), view.getMinY());
        double bottom = Math.min(Math.max(y, toY), view.getMaxY());
        if (top <= bottom) {
            graphics.fillRect(x - thickness / 2, top - thickness / 2, toX - x + thickness, bottom - top + thickness);
        }
    }

    private void tag(Card card) {
        if (!card.tag.isEmpty()) {
            cards.text(
                    card.tag,
                    card.x - 5 - TextStyle.SMALL.width(card.tag),
                    card.foot().centreY() - 5,
                    TextStyle.SMALL,
                    colors.muted());
        }
    }
}
