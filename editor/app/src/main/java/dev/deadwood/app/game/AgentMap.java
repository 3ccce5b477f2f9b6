package dev.deadwood.app.game;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.CanvasRegion;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.model.ProjectModel;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.record.AgentSummary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A dot for each agent where the game says it is, on a grid. A click watches one. It hides itself if the game gives no positions. */
final class AgentMap extends CanvasRegion {
    private static final double REACH_IN_PIXELS = 12;
    private static final double MARGIN = 26;

    /** With more agents than this, only the watched one is named. */
    private static final int MOST_NAMED = 40;

    private final ObservableValue<CanvasColors> colors;
    private final Camera camera = new Camera(1e-4, 200);
    private DebugFrame shown = DebugFrame.NOTHING;
    private List<AgentSummary> placed = List.of();
    private List<Object> drawn = List.of();
    private Point2D pointer = Point2D.ZERO;

    /** All that the agents have reached. It only grows, so that the map does not shake as they move. */
    private @Nullable Rectangle2D reached;

    private boolean isSteered;

    AgentMap(ProjectModel model, ObservableValue<CanvasColors> colors) {
        this.colors = colors;
        setId("agent-map");
        setPrefSize(0, 0);
        model.preview.game.subscribe((old, now) -> fit());
        setOnMousePressed(event -> pointer = new Point2D(event.getX(), event.getY()));
        setOnMouseDragged(event -> {
            isSteered = true;
            camera.pan(event.getX() - pointer.getX(), event.getY() - pointer.getY());
            pointer = new Point2D(event.getX(), event.getY());
        });
        setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                nearest(new Point2D(event.getX(), event.getY())).ifPresent(model.debug::inspect);
            }
        });
        setOnScroll(event -> {
            isSteered = true;
            camera.zoomAt(event.getX(), event.getY(), Math.pow(1.0035, event.getDeltaY()));
        });
    }

    void fit() {
        isSteered = false;
        reached = null;
    }

    void show(DebugFrame frame) {
        List<Object> now = List.of(
                System.identityHashCode(frame),
                camera.visible(),
                getWidth(),
                getHeight(),
                reached == null,
                colors.getValue());
        if (now.equals(drawn)) {
            return;
        }
        drawn = now;
        shown = frame;
        placed = frame.agents().all().stream()
                .filter(agent -> agent.at().isSomewhere())
                .toList();
        Controls.show(this, !placed.isEmpty());
        camera.resize(getWidth(), getHeight());
        if (!placed.isEmpty()) {
            aim();
            draw(colors.getValue());
        }
    }

    private void aim() {
        DoubleSummaryStatistics xs =
                placed.stream().mapToDouble(agent -> agent.at().x()).summaryStatistics();
        DoubleSummaryStatistics ys =
                placed.stream().mapToDouble(agent -> agent.at().y()).summaryStatistics();
        if (reached != null) {
            DoubleStream.of(reached.getMinX(), reached.getMaxX()).forEach(xs);
            DoubleStream.of(reached.getMinY(), reached.getMaxY()).forEach(ys);
        }
        reached = new Rectangle2D(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
        if (!isSteered) {
            camera.fit(reached, MARGIN, 0, 40);
        }
    }

    private Optional<AgentSummary> nearest(Point2D click) {
        ToDoubleFunction<AgentSummary> distance = agent -> placeOf(agent).distance(click);
        return placed.stream()
                .min(Comparator.comparingDouble(distance))
                .filter(agent -> distance.applyAsDouble(agent) <= REACH_IN_PIXELS);
    }

    private Point2D placeOf(AgentSummary agent) {
        return camera.toScreen(agent.at().x(), agent.at().y());
    }

    private void draw(CanvasColors colours) {
        GraphicsContext graphics = wiped(colours.paper());
        graphics.setFont(TextStyle.SMALL.font());
        drawGrid(graphics, colours);
        boolean isCrowd = placed.size() > 500;
        List<String> kinds =
                placed.stream().map(AgentSummary::kind).distinct().sorted().toList();
        for (AgentSummary agent : placed) {
            Point2D at = placeOf(agent);
            graphics.setFill(
                    agent.isAlive()
                            ? colours.hues()
                                    .get(kinds.indexOf(agent.kind())
                                            % colours.hues().size())
                            : colours.muted());
            if (isCrowd || !agent.isAlive()) {
                graphics.fillRect(at.getX() - 1.5, at.getY() - 1.5, 3, 3);
            } else {
                graphics.fillOval(at.getX() - 4.5, at.getY() - 4.5, 9, 9);
            }
        }
        List<Rectangle2D> taken = new ArrayList<>();
        shown.watchedAgent().filter(agent -> agent.at().isSomewhere()).ifPresent(agent -> {
            Point2D at = placeOf(agent);
            graphics.setStroke(colours.accent());
            graphics.setLineWidth(2);
            graphics.strokeOval(at.getX() - 8, at.getY() - 8, 16, 16);
            drawName(graphics, agent, colours.text(), taken);
        });
        if (placed.size() <= MOST_NAMED) {
            placed.forEach(agent -> drawName(graphics, agent, colours.muted(), taken));
        }
    }

    /** A name that would cover another is left out. */
    private void drawName(GraphicsContext graphics, AgentSummary agent, Color colour, List<Rectangle2D> taken) {
        Point2D at = placeOf(agent);
        double width = TextStyle.SMALL.width(agent.name());
        Rectangle2D box = new Rectangle2D(at.getX() - width / 2, at.getY() - 22, width, 12);
        if (taken.stream().noneMatch(box::intersects)) {
            taken.add(box);
            graphics.setFill(colour);
            graphics.fillText(agent.name(), box.getMinX(), box.getMaxY() - 2);
        }
    }

    /** The lines are a power of ten apart, which the corner says. */
    private void drawGrid(GraphicsContext graphics, CanvasColors colours) {
        double step = Math.pow(10, Math.ceil(Math.log10(14 / camera.zoom())));
        double pixels = step * camera.zoom();
        Point2D origin = camera.toScreen(0, 0);
        graphics.setFill(colours.grid());
        for (double x = origin.getX() % pixels; x < getWidth(); x += pixels) {
            graphics.fillRect(Math.rint(x), 0, 1, getHeight());
        }
        for (double y = origin.getY() % pixels; y < getHeight(); y += pixels) {
            graphics.fillRect(0, Math.rint(y), getWidth(), 1);
        }
        graphics.setFill(colours.muted());
        graphics.fillText(tr("Grid: {0} m", Values.text(step)), 6, getHeight() - 6);
    }
}
