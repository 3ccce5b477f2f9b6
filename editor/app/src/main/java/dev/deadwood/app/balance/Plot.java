package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.CanvasRegion;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.sweep.Setting;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** A chart on a canvas, with a title, marks that explain themselves and can be clicked, and a button that saves it as a picture. */
abstract class Plot extends CanvasRegion {
    static final double LEFT = 54;
    static final double RIGHT = 16;
    static final double TOP = 44;
    static final double BOTTOM = 38;
    static final double TICK_GAP = 48;

    private final ObservableValue<CanvasColors> colors;
    private final List<Mark> marks = new ArrayList<>();
    private final Tooltip tooltip = new Tooltip();
    private final Button save;
    private List<Object> drawn = List.of();

    /** A part of the chart that the pointer can be on. */
    private record Mark(
            Rectangle2D area,
            Supplier<String> text,
            @Nullable Runnable action) {}

    /** Maps values to pixels along one side of the chart. */
    record Scale(double low, double high, double from, double to) {
        /** One that holds these values with a margin, and never has no length. */
        static Scale around(DoubleStream values, double from, double to) {
            DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
            double low = all.getCount() == 0 ? 0 : all.getMin();
            double high = all.getCount() == 0 ? 1 : all.getMax();
            double margin = high > low ? (high - low) * 0.06 : Math.max(0.5, Math.abs(low) * 0.1);
            return new Scale(low - margin, high + margin, from, to);
        }

        double at(double value) {
            return from + (value - low) / (high - low) * (to - from);
        }

        /** Round values that are at least so many pixels apart. */
        List<Double> ticks(double pixels) {
            double least = (high - low) * pixels / Math.max(pixels, Math.abs(to - from));
            double power = Math.pow(10, Math.floor(Math.log10(least)));
            double step = DoubleStream.of(1, 2, 5, 10)
                    .map(each -> each * power)
                    .filter(each -> each >= least)
                    .findFirst()
                    .orElse(least);
            return LongStream.rangeClosed((long) Math.ceil(low / step), (long) Math.floor(high / step))
                    .mapToObj(index -> index * step)
                    .toList();
        }
    }

    Plot(String id, ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        this.colors = colors;
        setId(id);
        setPrefSize(0, 0);
        save = Controls.styled(
                Controls.iconButton(
                        MaterialDesignD.DOWNLOAD,
                        tr("Save this chart as a PNG…"),
                        () -> model.saveAs(dialogs, id + ".png", this::png)),
                "save-chart");
        getChildren().add(save);
        tooltip.setShowDelay(Duration.millis(100));
        setOnMouseMoved(this::explain);
        setOnMouseClicked(event -> markAt(event).map(Mark::action).ifPresent(Runnable::run));
    }

    /** Draws it again if its size, its colours or any of {@code inputs} have changed. */
    final void redraw(List<Object> inputs, BiConsumer<GraphicsContext, CanvasColors> drawing) {
        List<Object> now = List.of(inputs, getWidth(), getHeight(), colors.getValue());
        if (!now.equals(drawn)) {
            drawn = now;
            marks.clear();
            GraphicsContext graphics = wiped(colors.getValue().paper());
            graphics.setFont(TextStyle.SMALL.font());
            if (getWidth() > LEFT + RIGHT + 20 && getHeight() > TOP + BOTTOM + 10) {
                drawing.accept(graphics, colors.getValue());
            }
        }
    }

    /** A later mark lies on top. */
    final void mark(Rectangle2D area, Supplier<String> text, @Nullable Runnable action) {
        marks.add(new Mark(area, text, action));
    }

    final void title(GraphicsContext graphics, CanvasColors colours, String title, String legend) {
        graphics.setFill(colours.text());
        graphics.setFont(TextStyle.WORDS.font());
        graphics.fillText(TextStyle.WORDS.shortened(title, getWidth() - 50), 10, 18);
        graphics.setFont(TextStyle.SMALL.font());
        graphics.setFill(colours.muted());
        graphics.fillText(TextStyle.SMALL.shortened(legend, getWidth() - 20), 10, 34);
    }

    final void drawLeftAxis(GraphicsContext graphics, CanvasColors colours, Scale scale, DoubleFunction<String> label) {
        for (double value : scale.ticks(28)) {
            double y = Math.rint(scale.at(value));
            graphics.setFill(colours.grid());
            graphics.fillRect(LEFT, y, getWidth() - LEFT - RIGHT, 1);
            graphics.setFill(colours.muted());
            graphics.fillText(label.apply(value), LEFT - 6 - TextStyle.SMALL.width(label.apply(value)), y + 4);
        }
    }

    final void drawBottomAxis(
            GraphicsContext graphics, CanvasColors colours, Scale scale, List<Double> ticks, String name) {
        graphics.setFill(colours.muted());
        ticks.forEach(value -> centred(graphics, Figures.shown(value), scale.at(value), getHeight() - BOTTOM + 15));
        centred(graphics, name, (LEFT + getWidth() - RIGHT) / 2, getHeight() - 7);
    }

    static void centred(GraphicsContext graphics, String text, double x, double y) {
        graphics.fillText(text, x - TextStyle.SMALL.width(text) / 2, y);
    }

    /** The figures of a summary, a line each. */
    static String describe(List<Setting> settings, Summary summary, boolean isShare) {
        List<String> lines =
                new ArrayList<>(settings.stream().map(Setting::toString).toList());
        lines.add(tr(
                "Mean {0}, 95% interval {1}",
                Figures.shown(summary.mean(), isShare), Figures.shown(summary.interval(), isShare)));
        if (!isShare) {
            lines.add(tr(
                    "p10 {0}, median {1}, p90 {2}",
                    Figures.shown(summary.p10()), Figures.shown(summary.median()), Figures.shown(summary.p90())));
        }
        lines.add(tr("{0} of {1} runs reached a value", summary.reached(), summary.runs()));
        return String.join("\n", lines);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        save.autosize();
        save.relocate(getWidth() - save.getWidth() - 2, 2);
    }

    private Optional<Mark> markAt(MouseEvent event) {
        return marks.stream()
                .filter(mark -> mark.area().contains(event.getX(), event.getY()))
                .reduce((below, above) -> above);
    }

    private void explain(MouseEvent event) {
        Optional<Mark> mark = markAt(event);
        setCursor(mark.map(Mark::action).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        if (mark.isPresent()) {
            tooltip.setText(mark.get().text().get());
            Tooltip.install(this, tooltip);
        } else {
            Tooltip.uninstall(this, tooltip);
            tooltip.hide();
        }
    }

    private byte[] png() throws IOException {
        save.setVisible(false);
        WritableImage shot = snapshot(null, null);
        save.setVisible(true);
        int width = (int) shot.getWidth();
        int[] pixels = new int[width * (int) shot.getHeight()];
        shot.getPixelReader()
                .getPixels(0, 0, width, (int) shot.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, (int) shot.getHeight(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }
}
