package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Summary;
import dev.deadwood.tools.run.sweep.Sweep;
import dev.deadwood.tools.run.sweep.SweepResults;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;

/** A measure's mean against two values, as a colour and, where there is room, a number. */
final class HeatPlot extends Plot {
    private final BalanceModel balance;

    HeatPlot(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        super("heat-map", model, dialogs, colors);
        balance = model.balance;
    }

    void draw(GraphicsContext graphics, CanvasColors colours, SweepResults results, int measure) {
        Sweep sweep = results.sweep;
        Sweep.Axis across = sweep.axes().get(0);
        Sweep.Axis up = sweep.axes().get(1);
        boolean isShare = sweep.measures().get(measure).isShare();
        List<Summary> all = IntStream.range(0, sweep.combinations())
                .mapToObj(combination -> results.summary(combination, measure))
                .toList();
        DoubleSummaryStatistics means =
                all.stream().mapToDouble(Summary::mean).filter(Double::isFinite).summaryStatistics();
        title(
                graphics,
                colours,
                tr(
                        "{0} by {1} (across) and {2} (up)",
                        sweep.measures().get(measure).name(),
                        across.what().name(),
                        up.what().name()),
                tr(
                        "The mean, from {0} to {1} in the strongest colour. × marks runs that never reached a value",
                        Figures.shown(means.getMin(), isShare), Figures.shown(means.getMax(), isShare)));
        double width = (getWidth() - LEFT - RIGHT) / across.values().size();
        double height = (getHeight() - TOP - BOTTOM) / up.values().size();
        for (int combination = 0; combination < all.size(); combination++) {
            int column = combination / up.values().size();
            int row = combination % up.values().size();
            Rectangle2D cell =
                    new Rectangle2D(LEFT + column * width, getHeight() - BOTTOM - (row + 1) * height, width, height);
            Summary summary = all.get(combination);
            double heat = means.getMax() > means.getMin()
                    ? (summary.mean() - means.getMin()) / (means.getMax() - means.getMin())
                    : 0.5;
            drawCell(graphics, colours, cell, summary, heat, isShare);
            if (combination == balance.selected.get()) {
                graphics.setStroke(colours.text());
                graphics.setLineWidth(2);
                graphics.strokeRect(cell.getMinX() + 1, cell.getMinY() + 1, width - 3, height - 3);
            }
            int own = combination;
            if (summary.runs() > 0) {
                mark(
                        cell,
                        () -> describe(sweep.settings(own), summary, isShare),
                        () -> balance.watch(own, results.runs(own, measure).seedNearest(summary.mean())));
            }
        }
        drawLabels(graphics, colours, across, up, width, height);
    }

    private static void drawCell(
            GraphicsContext graphics,
            CanvasColors colours,
            Rectangle2D cell,
            Summary summary,
            double heat,
            boolean isShare) {
        boolean isStrong = summary.reached() > 0 && heat > 0.6;
        graphics.setFill(
                summary.reached() == 0
                        ? colours.card()
                        : colours.card().interpolate(colours.accent(), 0.1 + 0.9 * heat));
        graphics.fillRect(
                cell.getMinX(), cell.getMinY(), Math.max(1, cell.getWidth() - 1), Math.max(1, cell.getHeight() - 1));
        String mark = summary.unreached() > 0 ? "×" : "";
        String text = summary.reached() == 0 ? mark : (Figures.shown(summary.mean(), isShare) + " " + mark).strip();
        if (cell.getHeight() >= 12) {
            graphics.setFill(isStrong ? colours.paper() : colours.text());
            centred(
                    graphics,
                    TextStyle.SMALL.width(text) < cell.getWidth() - 4 ? text : mark,
                    cell.getMinX() + cell.getWidth() / 2,
                    cell.getMinY() + cell.getHeight() / 2 + 4);
        }
    }

    private void drawLabels(
            GraphicsContext graphics,
            CanvasColors colours,
            Sweep.Axis across,
            Sweep.Axis up,
            double width,
            double height) {
        graphics.setFill(colours.muted());
        for (int column = 0; column < across.values().size(); column += (int) Math.ceil(40 / width)) {
            centred(
                    graphics,
                    across.values().get(column).toPlainString(),
                    LEFT + (column + 0.5) * width,
                    getHeight() - BOTTOM + 15);
        }
        for (int row = 0; row < up.values().size(); row += (int) Math.ceil(16 / height)) {
            String text = up.values().get(row).toPlainString();
            graphics.fillText(
                    text, LEFT - 6 - TextStyle.SMALL.width(text), getHeight() - BOTTOM - (row + 0.5) * height + 4);
        }
        centred(graphics, across.what().name(), (LEFT + getWidth() - RIGHT) / 2, getHeight() - 7);
    }
}
