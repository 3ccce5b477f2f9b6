package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.sweep.Setting;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** A measure against one value: the mean with its interval, the band that holds most runs, and the least and greatest run. */
final class LinePlot extends Plot {
    private static final double REACH = 9;

    /** {@code watch} plays the run whose value is nearest to the one that it is given, which is NaN for a run with none. */
    record Dot(Setting setting, Summary summary, boolean isSelected, DoubleConsumer watch) {
        double x() {
            return setting.value().doubleValue();
        }
    }

    LinePlot(String id, ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        super(id, model, dialogs, colors);
    }

    /** {@code target} is drawn as a line, unless it is NaN. There must be a dot. */
    void draw(GraphicsContext graphics, CanvasColors colours, ScenarioMeasure measure, List<Dot> all, double target) {
        boolean isShare = measure.isShare();
        String what = all.get(0).setting().what().name();
        List<Dot> dots = all.stream()
                .filter(dot -> dot.summary().reached() > 0)
                .sorted(Comparator.comparingDouble(Dot::x))
                .toList();
        boolean lacksAny = all.stream().anyMatch(dot -> dot.summary().unreached() > 0);
        Scale xs = Scale.around(all.stream().mapToDouble(Dot::x), LEFT, getWidth() - RIGHT);
        DoubleStream spread = isShare
                ? DoubleStream.of(0, 1)
                : dots.stream()
                        .flatMapToDouble(dot -> DoubleStream.of(
                                dot.summary().least(), dot.summary().greatest(), target));
        Scale ys = Scale.around(spread, getHeight() - BOTTOM, lacksAny ? TOP + 18 : TOP);
        title(
                graphics,
                colours,
                tr("{0} by {1}", measure.name(), what),
                isShare
                        ? tr("The rate, with its 95% interval. Click a point to watch a run")
                        : tr(
                                "Line: the mean. Band: 80% of the runs. Rings: the least and greatest. Click to watch one"));
        drawLeftAxis(graphics, colours, ys, value -> Figures.shown(value, isShare));
        drawBottomAxis(graphics, colours, xs, xs.ticks(TICK_GAP), what);
        drawBand(graphics, colours, dots, xs, ys, isShare);
        if (!Double.isNaN(target)) {
            graphics.setFill(colours.warning());
            graphics.fillRect(LEFT, Math.rint(ys.at(target)), getWidth() - LEFT - RIGHT, 1.5);
        }
        graphics.setStroke(colours.accent());
        graphics.setLineWidth(2);
        graphics.strokePolyline(
                dots.stream().mapToDouble(dot -> xs.at(dot.x())).toArray(),
                dots.stream().mapToDouble(dot -> ys.at(dot.summary().mean())).toArray(),
                dots.size());
        all.stream()
                .filter(dot -> dot.summary().unreached() > 0)
                .forEach(
                        dot -> drawUnreached(graphics, colours, dot, xs.at(dot.x()), (getWidth() - LEFT) / all.size()));
        dots.forEach(dot -> drawDot(graphics, colours, dot, xs.at(dot.x()), ys, isShare));
    }

    private static void drawBand(
            GraphicsContext graphics, CanvasColors colours, List<Dot> dots, Scale xs, Scale ys, boolean isShare) {
        graphics.beginPath();
        dots.forEach(dot -> graphics.lineTo(
                xs.at(dot.x()),
                ys.at(isShare ? dot.summary().interval().high() : dot.summary().p90())));
        for (int i = dots.size() - 1; i >= 0; i--) {
            Summary summary = dots.get(i).summary();
            graphics.lineTo(
                    xs.at(dots.get(i).x()), ys.at(isShare ? summary.interval().low() : summary.p10()));
        }
        graphics.setFill(colours.accent().deriveColor(0, 1, 1, 0.2));
        graphics.fill();
    }

    private void drawUnreached(GraphicsContext graphics, CanvasColors colours, Dot dot, double x, double room) {
        String text = tr("{0} never", dot.summary().unreached());
        graphics.setFill(colours.warning());
        centred(graphics, TextStyle.SMALL.width(text) < room ? text : "×", x, TOP + 8);
        mark(
                new Rectangle2D(x - 2 * REACH, TOP - 4, 4 * REACH, 16),
                () -> dot.setting() + "\n"
                        + tr(
                                "{0} of {1} runs never reached a value",
                                dot.summary().unreached(), dot.summary().runs()),
                () -> dot.watch().accept(Double.NaN));
    }

    private void drawDot(GraphicsContext graphics, CanvasColors colours, Dot dot, double x, Scale ys, boolean isShare) {
        Summary summary = dot.summary();
        graphics.setLineWidth(1.2);
        graphics.setStroke(colours.muted());
        for (double extreme : isShare ? new double[0] : new double[] {summary.least(), summary.greatest()}) {
            graphics.strokeOval(x - 3, ys.at(extreme) - 3, 6, 6);
            mark(
                    around(x, ys.at(extreme)),
                    () -> dot.setting() + "\n" + tr("One run gave {0}", Figures.shown(extreme)),
                    () -> dot.watch().accept(extreme));
        }
        double y = ys.at(summary.mean());
        graphics.setStroke(colours.text());
        if (summary.interval().isKnown()) {
            graphics.strokeLine(
                    x,
                    ys.at(Math.max(ys.low(), summary.interval().low())),
                    x,
                    ys.at(Math.min(ys.high(), summary.interval().high())));
        }
        graphics.setFill(colours.accent());
        graphics.fillOval(x - 4, y - 4, 8, 8);
        if (dot.isSelected()) {
            graphics.strokeOval(x - 7, y - 7, 14, 14);
        }
        mark(
                around(x, y),
                () -> describe(List.of(dot.setting()), summary, isShare),
                () -> dot.watch().accept(summary.mean()));
    }

    private static Rectangle2D around(double x, double y) {
        return new Rectangle2D(x - REACH, y - REACH, 2 * REACH, 2 * REACH);
    }
}
