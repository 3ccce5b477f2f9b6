package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Histogram;
import dev.deadwood.tools.run.sweep.Setting;
import dev.deadwood.tools.run.sweep.SweepResults;
import java.util.List;
import java.util.stream.DoubleStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** The spread of a measure in the selected combination. The runs that reached no value have a bar of their own. */
final class HistogramPlot extends Plot {
    private static final double NEVER_WIDTH = 44;

    private final BalanceModel balance;

    HistogramPlot(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        super("histogram", model, dialogs, colors);
        balance = model.balance;
    }

    void draw(GraphicsContext graphics, CanvasColors colours, SweepResults results, int measure) {
        int combination = balance.selected.get();
        SweepResults.Runs runs = results.runs(combination, measure);
        Histogram histogram = Histogram.of(runs.values());
        int unreached =
                (int) DoubleStream.of(runs.values()).filter(Double::isNaN).count();
        String name = results.sweep.measures().get(measure).name();
        title(
                graphics,
                colours,
                tr("{0} in {1} runs", name, runs.values().length),
                Setting.describe(results.sweep.settings(combination)));
        int most = histogram.bars().stream().mapToInt(Histogram.Bar::count).reduce(Math.max(1, unreached), Math::max);
        Scale ys = new Scale(0, most * 1.05, getHeight() - BOTTOM, TOP);
        double end = getWidth() - RIGHT - (unreached > 0 ? NEVER_WIDTH : 0);
        Scale xs = new Scale(
                histogram.from(),
                histogram.from()
                        + histogram.width() * Math.max(1, histogram.bars().size()),
                LEFT,
                end);
        drawLeftAxis(graphics, colours, ys, count -> count == Math.rint(count) ? Figures.shown(count) : "");
        if (!histogram.bars().isEmpty()) {
            List<Double> ticks = xs.ticks(TICK_GAP);
            if (results.sweep.measures().get(measure).isShare()) {
                ticks = ticks.stream().filter(tick -> tick == 0 || tick == 1).toList();
            }
            drawBottomAxis(graphics, colours, xs, ticks, name);
        }
        graphics.setFill(colours.accent());
        for (int i = 0; i < histogram.bars().size(); i++) {
            Histogram.Bar bar = histogram.bars().get(i);
            double from = histogram.from() + i * histogram.width();
            if (bar.count() > 0) {
                drawBar(
                        graphics,
                        xs.at(from),
                        xs.at(from + histogram.width()),
                        ys.at(bar.count()),
                        tr(
                                "{0} runs, such as one that gave {1}",
                                bar.count(), Figures.shown(runs.values()[bar.example()])),
                        () -> balance.watch(combination, runs.seeds()[bar.example()]));
            }
        }
        if (unreached > 0) {
            graphics.setFill(colours.warning());
            centred(graphics, tr("never"), end + NEVER_WIDTH / 2 + 6, getHeight() - BOTTOM + 15);
            drawBar(
                    graphics,
                    end + 12,
                    end + NEVER_WIDTH,
                    ys.at(unreached),
                    tr("{0} of {1} runs never reached a value", unreached, runs.values().length),
                    () -> balance.watch(combination, runs.seedNearest(Double.NaN)));
        }
    }

    /** A bar of one run in thousands is still seen, and its whole column can be clicked. */
    private void drawBar(GraphicsContext graphics, double left, double right, double top, String text, Runnable watch) {
        double height = Math.max(2, getHeight() - BOTTOM - top);
        graphics.fillRect(left, getHeight() - BOTTOM - height, Math.max(1, right - left - 1), height);
        mark(new Rectangle2D(left, TOP, right - left, getHeight() - BOTTOM - TOP), () -> text, watch);
    }
}
