package dev.deadwood.app.form;

import dev.deadwood.app.look.Controls;
import dev.deadwood.tools.model.form.FormRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;

/** Draws a {@link FormRow.Plot}. Its colours come from the style sheet. */
final class PlotView extends Region {
    private static final double PLOT_HEIGHT = 56;
    private static final double LEFT = 22;
    private static final double TOP = 8;
    private static final double WIDEST = 260;

    private final FormRow.Plot plot;
    private final Polyline curve = Controls.styled(new Polyline(), "plot-curve");
    private final Polygon area = Controls.styled(new Polygon(), "plot-area");
    private final Label one = Controls.styled(new Label("1"), "help");
    private final Label zero = Controls.styled(new Label("0"), "help");
    private final Map<Double, Label> labels = new TreeMap<>();
    private final Map<Double, Line> lines = new TreeMap<>();

    PlotView(FormRow.Plot plot) {
        this.plot = plot;
        plot.marks().forEach((across, text) -> {
            labels.put(across, Controls.styled(new Label(text), "help"));
            lines.put(across, Controls.styled(new Line(), "plot-mark"));
        });
        setId("curve-plot");
        getChildren().addAll(lines.values());
        getChildren().addAll(area, curve, one, zero);
        getChildren().addAll(labels.values());
        setMinSize(0, USE_PREF_SIZE);
        setPrefSize(0, TOP + PLOT_HEIGHT + 24);
    }

    @Override
    protected void layoutChildren() {
        double width = Math.min(WIDEST, getWidth() - LEFT - 8);
        double bottom = TOP + PLOT_HEIGHT;
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < plot.scores().size(); i++) {
            points.add(LEFT + width * i / (plot.scores().size() - 1));
            points.add(bottom - PLOT_HEIGHT * plot.scores().get(i));
        }
        // Setting them asks for another layout, even if they are the same.
        if (!points.equals(curve.getPoints())) {
            curve.getPoints().setAll(points);
            points.addAll(List.of(LEFT + width, bottom, LEFT, bottom));
            area.getPoints().setAll(points);
        }
        centre(one, LEFT / 2, TOP);
        centre(zero, LEFT / 2, bottom);
        labels.forEach((across, label) -> centre(label, LEFT + width * across, bottom + 12));
        lines.forEach((across, line) -> {
            line.setStartX(LEFT + width * across);
            line.setEndX(LEFT + width * across);
            line.setStartY(TOP);
            line.setEndY(bottom + 3);
        });
    }

    private static void centre(Label label, double x, double y) {
        label.autosize();
        label.relocate(x - label.getWidth() / 2, y - label.getHeight() / 2);
    }
}
