package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.life.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Writes labels over a picture of the world, in screen pixels. */
public final class Captions {
    private static final Color BACK = Color.web("#14181ec8");
    private static final Color SOUND = Color.web("#ffe9a8");
    private static final int MOST = 12;

    /** A sound quieter than this, such as a step, is captioned only in a close view. */
    private static final double AUDIBLE = 0.5;

    private final GraphicsContext graphics;
    private final List<Rectangle2D> taken = new ArrayList<>();

    public Captions(GraphicsContext graphics) {
        this.graphics = graphics;
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** Captions the newest sounds by the last part of their names. A {@code close} view gives whole names, and names the other things too. */
    public void ofProps(List<Prop> props, boolean close, Function<Prop, Point2D> place, double pixelsAMetre) {
        int most = taken.size() + MOST;
        for (int i = props.size() - 1; i >= 0 && taken.size() < most; i--) {
            Prop prop = props.get(i);
            if (prop.kind() == Prop.Kind.SOUND && (close || prop.amount() >= AUDIBLE)) {
                aside(
                        "♪ " + (close ? prop.what() : prop.what().replaceFirst(".*[./](?=.{4})", "")),
                        place.apply(prop).add(0, -2.1 * pixelsAMetre - 8),
                        -20,
                        SOUND,
                        close);
            } else if (close && prop.kind() != Prop.Kind.SOUND) {
                aside(
                        (prop.kind() == Prop.Kind.EXPERIENCE ? tr("Experience") : prop.what())
                                + (prop.amount() > 1 ? " ×" + Values.text(prop.amount()) : ""),
                        place.apply(prop).add(0, 16),
                        20,
                        Color.WHITE,
                        true);
            }
        }
    }

    public void quiet(String text, Point2D centre) {
        label(text, centre, BACK, Color.WHITE);
    }

    public void label(String text, Point2D centre, Color back, Color front) {
        Rectangle2D box = box(text, centre);
        if (centre.getX() >= 0 && centre.getX() <= graphics.getCanvas().getWidth()) {
            taken.add(box);
            graphics.setFill(back);
            graphics.fillRoundRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), 18, 18);
            graphics.setFill(front);
            graphics.setFont(TextStyle.SMALL.font());
            graphics.fillText(text, box.getMinX() + 6, box.getMinY() + 13);
        }
    }

    /** A label that would cover another moves by {@code step} pixels, up to twice, or else is left out. */
    void ifRoom(String text, Point2D centre, double step, Color front) {
        for (int i = 0; i < 3; i++) {
            Point2D at = centre.add(0, i * step);
            if (taken.stream().noneMatch(box(text, at)::intersects)) {
                label(text, at, BACK, front);
                return;
            }
        }
    }

    /** A label that would cover another moves by {@code step}, or sideways if it {@code insists}, or else is left out. */
    private void aside(String text, Point2D centre, double step, Color front, boolean insists) {
        double height = graphics.getCanvas().getHeight();
        IntStream.range(0, insists ? 14 : 2)
                .mapToObj(i -> centre.add(Math.floorDiv(i + 2, 4) * (i / 2 % 2 == 0 ? -70 : 70), i % 2 * step))
                .filter(at -> at.getY() > 9
                        && at.getY() < height - 9
                        && taken.stream().noneMatch(box(text, at)::intersects))
                .findFirst()
                .ifPresent(at -> label(text, at, BACK, front));
    }

    private Rectangle2D box(String text, Point2D centre) {
        double width = TextStyle.SMALL.width(text) + 12;
        return new Rectangle2D(
                Math.rint(Math.max(0, Math.min(graphics.getCanvas().getWidth() - width, centre.getX() - width / 2))),
                Math.rint(centre.getY()) - 9,
                width,
                18);
    }
}
