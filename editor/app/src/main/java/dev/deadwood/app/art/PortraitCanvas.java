package dev.deadwood.app.art;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.preview.CanvasBrush;
import dev.deadwood.tools.model.asset.Picture;
import dev.deadwood.tools.model.asset.Sheet;
import dev.deadwood.tools.model.asset.Sprite;
import dev.deadwood.tools.run.picture.Brush;
import dev.deadwood.tools.run.picture.PortraitArt;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws what a {@link Portrait} shows. */
final class PortraitCanvas extends DrawnRegion {
    private static final double MARGIN = 10;
    private static final double LEAST_NUMBERED_CELL = 20;
    private static final Color GRID = Color.web("#8b949e99");
    private static final Color NUMBER_BACK = Color.web("#14181ec8");

    private Consumer<GraphicsContext> drawing = graphics -> {};
    private @Nullable AnimationTimer timer;
    private int frame;

    PortraitCanvas() {
        getStyleClass().add("portrait-canvas");

        setMinSize(0, 96);
        setPrefSize(200, 200);
    }

    void showFigure(Consumer<Brush> figure) {
        show(graphics -> centred(graphics, room(), figure));
    }

    void play(Sheet sheet, Sprite.Animation animation) {
        frame = animation.frameAt(0);
        int longest = Math.max(sheet.frameWidth(), sheet.frameHeight());
        show(graphics -> centred(
                graphics, longest * evenScale(room() / longest), brush -> PortraitArt.frame(brush, sheet, frame)));
        if (animation.frames().size() > 1) {
            timer = new AnimationTimer() {
                @Override
                public void handle(long nanos) {
                    int due = animation.frameAt(nanos / 1e9);
                    if (due != frame) {
                        frame = due;
                        redraw();
                    }
                }
            };
            timer.start();
        }
    }

    /** Shows every frame with its number, which is what a designer types to make an animation. */
    void showSheet(Sheet sheet) {
        show(graphics -> {
            Picture picture = sheet.picture();
            double scale = Math.min((getWidth() - MARGIN) / picture.width(), (getHeight() - MARGIN) / picture.height());
            double width = sheet.frameWidth() * scale;
            double height = sheet.frameHeight() * scale;
            graphics.translate(
                    Math.rint((getWidth() - picture.width() * scale) / 2),
                    Math.rint((getHeight() - picture.height() * scale) / 2));
            new CanvasBrush(graphics).picture(picture, 0, 0, picture.width() * scale, picture.height() * scale);
            graphics.setStroke(GRID);
            graphics.setFont(TextStyle.SMALL.font());
            // Where frames are too small for a number each, a few rows have that of their first frame.
            int step =
                    Math.min(width, height) >= LEAST_NUMBERED_CELL ? 1 : sheet.columns() * (int) Math.ceil(13 / height);
            for (int number = 0; number < sheet.count(); number += step) {
                double x = Math.rint(number % sheet.columns() * width);
                double y = Math.rint(Math.floorDiv(number, sheet.columns()) * height);
                String label = String.valueOf(number);
                graphics.strokeRect(x + 0.5, y + 0.5, Math.rint(width), Math.rint(height));
                graphics.setFill(NUMBER_BACK);
                graphics.fillRect(x + 1, y + 1, TextStyle.SMALL.width(label) + 3, 12);
                graphics.setFill(Color.WHITE);
                graphics.fillText(label, x + 2, y + 11);
            }
        });
    }

    void stop() {
        if (timer != null) {
            timer.stop();
            timer = null;
        }
    }

    private void show(Consumer<GraphicsContext> next) {
        stop();
        drawing = next;
        redraw();
    }

    @Override
    void draw(GraphicsContext graphics) {
        if (room() > 0) {
            drawing.accept(graphics);
        }
    }

    private void centred(GraphicsContext graphics, double side, Consumer<Brush> figure) {
        graphics.setTransform(side, 0, 0, side, Math.rint(getWidth() / 2), Math.rint(getHeight() / 2));
        figure.accept(new CanvasBrush(graphics));
    }

    private double room() {
        return Math.min(getWidth(), getHeight()) - 2 * MARGIN;
    }

    /** Pixel art is enlarged a whole number of times, so that its pixels are all of one size. */
    private static double evenScale(double most) {
        return most >= 2 ? Math.floor(most) : most;
    }
}
