package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.BalanceModel;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.run.scenario.ScenarioMeasure;
import dev.deadwood.tools.run.sweep.SweepResults;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A sweep: what is varied, the line or the heat map, and the spread and places of one combination. */
final class SweepPage extends VBox {
    private final BalanceModel balance;
    private final QuestionForm form;
    private final LinePlot line;
    private final HeatPlot heat;
    private final HistogramPlot histogram;
    private final PlacesPlot places;
    private final StackPane main;
    private final Label hint = Controls.paragraph(
            tr("Right-click any number in a form or in the inspector, and choose Sweep. Or choose one above."), "help");
    private final VBox empty = Controls.styled(new VBox(hint), "empty-state");
    private final HBox details;

    /** How many runs are drawn. While a sweep runs, that rises in steps, since each drawing sorts its values. */
    private long drawnRuns;

    SweepPage(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        balance = model.balance;
        form = new QuestionForm(model, BalanceModel.Page.SWEEP, balance.sweeping, tr("Sweep"), balance::sweep);
        form.addLine(
                form.varied(tr("Vary"), "first", balance.first, dialogs),
                form.varied(tr("and"), "second", balance.second, dialogs));
        form.addLine(form.scenarioChoice(), form.measureChoice(), form.seeds(), form.startButton());
        line = new LinePlot("sweep", model, dialogs, colors);
        heat = new HeatPlot(model, dialogs, colors);
        histogram = new HistogramPlot(model, dialogs, colors);
        places = new PlacesPlot(model, dialogs, colors);
        main = Controls.growing(new StackPane(line, heat));
        details = Controls.growing(
                Controls.styled(new HBox(Controls.growing(histogram), Controls.growing(places)), "charts"));
        main.setPrefHeight(60);
        details.setPrefHeight(0);
        getStyleClass().add("charts");
        getChildren().addAll(form, Controls.growing(empty), main, details);
    }

    void pulse() {
        SweepResults results = balance.results.get().orElse(null);
        form.pulse(Stream.ofNullable(results)
                .flatMap(shown -> shown.faults().stream())
                .findFirst()
                .map(fault -> say("A run had an error. {0}", fault.failure().describe())));
        int axes = results == null ? 0 : results.sweep.axes().size();
        Controls.show(empty, results == null);
        Controls.show(main, axes > 0);
        Controls.show(details, results != null);
        Controls.show(line, axes == 1);
        Controls.show(heat, axes == 2);
        if (results == null) {
            return;
        }
        long done = results.runsDone();
        if (!balance.sweeping.isRunning() || done < drawnRuns || done > drawnRuns * 1.02) {
            drawnRuns = done;
        }
        int measure = Math.max(
                0,
                results.sweep.measures().stream()
                        .map(ScenarioMeasure::name)
                        .toList()
                        .indexOf(balance.measure.get()));
        List<Object> inputs = List.of(results, drawnRuns, measure, balance.selected.get());
        if (axes == 1) {
            line.redraw(
                    inputs,
                    (graphics, colours) -> line.draw(
                            graphics,
                            colours,
                            results.sweep.measures().get(measure),
                            dots(results, measure),
                            Double.NaN));
        } else if (axes == 2) {
            heat.redraw(inputs, (graphics, colours) -> heat.draw(graphics, colours, results, measure));
        }
        histogram.redraw(inputs, (graphics, colours) -> histogram.draw(graphics, colours, results, measure));
        places.show(balance.mapping.result.get());
    }

    private List<LinePlot.Dot> dots(SweepResults results, int measure) {
        return IntStream.range(0, results.sweep.combinations())
                .mapToObj(combination -> new LinePlot.Dot(
                        results.sweep.settings(combination).get(0),
                        results.summary(combination, measure),
                        combination == balance.selected.get(),
                        value -> balance.watch(
                                combination, results.runs(combination, measure).seedNearest(value))))
                .toList();
    }
}
