package dev.deadwood.app.balance;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.action.Command;
import dev.deadwood.app.action.CommandMenu;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.Dialogs;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.tools.run.sweep.PlaceCounts;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.MenuButton;
import javafx.scene.paint.Color;

/** The scenario's map, tinted by where creatures spent their time, with a cross wherever they died. */
final class PlacesPlot extends Plot {
    private static final double MARGIN = 8;

    /** The map shows this many cells around those in which anything happened. */
    private static final int AROUND = 5;

    /** Whose places are shown; empty for all. */
    private String kind = "";

    private final MenuButton kinds =
            Controls.identified("place-kinds", Controls.styled(new MenuButton(tr("All")), Styles.FLAT, "tool"));
    private List<String> offered = List.of();

    PlacesPlot(ProjectModel model, Dialogs dialogs, ObservableValue<CanvasColors> colors) {
        super("places", model, dialogs, colors);
        kinds.setMnemonicParsing(false);
        kinds.setFocusTraversable(false);
        getChildren().add(kinds);
    }

    void show(Optional<PlaceCounts> counts) {
        kinds.setVisible(counts.isPresent());
        counts.map(PlaceCounts::kinds).filter(now -> !now.equals(offered)).ifPresent(this::offer);
        redraw(List.of(counts, kind), (graphics, colours) -> counts.ifPresent(known -> draw(graphics, colours, known)));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        kinds.autosize();
        kinds.relocate(getWidth() - kinds.getWidth() - 30, 2);
    }

    private void offer(List<String> names) {
        offered = names;
        choose(names.contains(kind) ? kind : "");
        List<Command> choices = Stream.concat(Stream.of(""), names.stream())
                .map(name -> Command.of(name.isEmpty() ? tr("All") : name, "", () -> choose(name)))
                .toList();
        kinds.getItems().setAll(new CommandMenu("", List.of(choices)).items());
    }

    private void choose(String name) {
        kind = name;
        kinds.setText(name.isEmpty() ? tr("All") : name);
    }

    private void draw(GraphicsContext graphics, CanvasColors colours, PlaceCounts counts) {
        title(graphics, colours, tr("Places"), tr("Colour: time spent. Crosses: deaths. In {0} runs", counts.runs));
        long[] ticks = counts.ticks(kind);
        long[] deaths = counts.deaths(kind);
        long[] ofAll = counts.ticks("");
        IntSummaryStatistics columns = IntStream.range(0, ofAll.length)
                .filter(i -> ofAll[i] > 0)
                .map(i -> i % counts.columns)
                .summaryStatistics();
        IntSummaryStatistics rows = IntStream.range(0, ofAll.length)
                .filter(i -> ofAll[i] > 0)
                .map(i -> i / counts.columns)
                .summaryStatistics();
        if (columns.getCount() == 0) {
            return;
        }
        int left = Math.max(0, columns.getMin() - AROUND);
        int top = Math.max(0, rows.getMin() - AROUND);
        int across = Math.min(counts.columns, columns.getMax() + AROUND + 1) - left;
        int down = Math.min(counts.rows, rows.getMax() + AROUND + 1) - top;
        double size = Math.min((getWidth() - 2 * MARGIN) / across, (getHeight() - TOP - MARGIN) / down);
        double mostTicks = Math.log1p((double) LongStream.of(ticks).max().orElseThrow());
        double mostDeaths = (double) LongStream.of(deaths).max().orElseThrow();
        List<Runnable> crosses = new ArrayList<>();
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                int index = (top + row) * counts.columns + left + column;
                Rectangle2D cell =
                        new Rectangle2D((getWidth() - across * size) / 2 + column * size, TOP + row * size, size, size);
                boolean isOpen =
                        counts.map.isOpenAt((left + column + 0.5) * counts.cell, (top + row + 0.5) * counts.cell);
                Color ground = isOpen ? colours.card() : colours.wire();
                graphics.setFill(
                        ticks[index] == 0
                                ? ground
                                : ground.interpolate(colours.accent(), Math.log1p((double) ticks[index]) / mostTicks));
                graphics.fillRect(cell.getMinX(), cell.getMinY(), size + 0.6, size + 0.6);
                if (deaths[index] > 0) {
                    crosses.add(() -> drawCross(graphics, cell, Math.sqrt(deaths[index] / mostDeaths)));
                    mark(cell, () -> tr("Deaths here: {0}", deaths[index]), null);
                }
            }
        }
        graphics.setStroke(colours.danger());
        crosses.forEach(Runnable::run);
    }

    private static void drawCross(GraphicsContext graphics, Rectangle2D cell, double share) {
        double half = 1.5 + 3.5 * share;
        double x = cell.getMinX() + cell.getWidth() / 2;
        double y = cell.getMinY() + cell.getHeight() / 2;
        graphics.setLineWidth(1 + share);
        graphics.strokeLine(x - half, y - half, x + half, y + half);
        graphics.strokeLine(x - half, y + half, x + half, y - half);
    }
}
