package dev.deadwood.app.death;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.CanvasRegion;
import dev.deadwood.app.look.Ruler;
import dev.deadwood.app.model.DeathModel;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.run.death.DeathTrack;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A death's tracks, with handles that are dragged. Pressing anywhere else holds the close-up at that time. */
public final class DeathTimeline extends CanvasRegion {
    private static final double LABELS = 104;
    private static final double RULER = 20;
    private static final double LANE = 17;
    private static final double MARGIN = 14;
    private static final double GRIP = 7;
    private static final double TALLEST = 200;

    private final DeathModel death;
    private final ObservableValue<CanvasColors> colors;
    private List<DeathTrack> tracks = List.of();
    private double span = 1;
    private DeathTrack.@Nullable Handle dragged;
    private List<Object> shows = List.of();

    public DeathTimeline(DeathModel death, ObservableValue<CanvasColors> colors) {
        this.death = death;
        this.colors = colors;
        setId("death-timeline");
        setOnMouseMoved(event -> setCursor(handleAt(event).isPresent() ? Cursor.H_RESIZE : null));
        setOnMousePressed(event -> {
            dragged = handleAt(event).orElse(null);
            death.holdAt(timeAt(event));
        });
        setOnMouseDragged(event -> {
            DeathTrack.Handle handle = dragged;
            death.holdAt(timeAt(event));
            if (handle != null) {
                tracks = death.tracks(json -> handle.moveTo(json, timeAt(event)));
            }
        });
        setOnMouseReleased(event -> {
            DeathTrack.Handle handle = dragged;
            dragged = null;
            death.release();
            if (handle != null && !event.isStillSincePress()) {
                death.move(handle, timeAt(event));
            }
            refresh();
        });
    }

    /** The scale stays as it is during a drag. */
    public void refresh() {
        if (dragged == null) {
            tracks = death.tracks(UnaryOperator.identity());
            span = Math.ceil(1.15
                    * tracks.stream()
                            .flatMap(track -> Stream.concat(
                                    Stream.of(track.from(), track.to()),
                                    track.handles().stream().map(DeathTrack.Handle::time)))
                            .filter(Double::isFinite)
                            .reduce(2.0, Math::max));
            setPrefHeight(Math.min(TALLEST, RULER + LANE * Math.max(1, tracks.size()) + 6));
            setMinHeight(getPrefHeight());
        }
    }

    public void pulse() {
        List<Object> now = List.of(tracks, death.frame(), getWidth(), getHeight(), colors.getValue());
        if (!now.equals(shows)) {
            shows = now;
            draw(colors.getValue());
        }
    }

    /** Where a track's handle is on this view. */
    public Point2D place(int track, double time) {
        return new Point2D(x(time), RULER + trackHeight() * (track + 0.5));
    }

    private double trackHeight() {
        return Math.min(LANE, (TALLEST - RULER - 6) / Math.max(1, tracks.size()));
    }

    private double x(double time) {
        return LABELS + Math.max(0, Math.min(time, span * 1.01)) / span * (getWidth() - LABELS - MARGIN);
    }

    private double timeAt(MouseEvent event) {
        return Math.max(0, (event.getX() - LABELS) / (getWidth() - LABELS - MARGIN) * span);
    }

    private Optional<DeathTrack.Handle> handleAt(MouseEvent event) {
        int track = (int) Math.floor((event.getY() - RULER) / trackHeight());
        ToDoubleFunction<DeathTrack.Handle> distance = handle -> Math.abs(x(handle.time()) - event.getX());
        return track < 0 || track >= tracks.size()
                ? Optional.empty()
                : tracks.get(track).handles().stream()
                        .filter(handle -> distance.applyAsDouble(handle) <= GRIP)
                        .min(Comparator.comparingDouble(distance));
    }

    private void draw(CanvasColors colours) {
        GraphicsContext graphics = wiped(colours.paper());
        graphics.setFont(TextStyle.SMALL.font());
        double step = Ruler.step(span, getWidth() - LABELS);
        for (int mark = 0; mark * step <= span; mark++) {
            graphics.setFill(colours.grid());
            graphics.fillRect(Math.rint(x(mark * step)), RULER - 4, 1, getHeight());
            graphics.setFill(colours.muted());
            graphics.fillText(Values.text(mark * step) + " s", x(mark * step) - 8, 12);
        }
        if (tracks.isEmpty()) {
            graphics.fillText(tr("The death flow is off."), 8, RULER + 12);
        }
        for (int i = 0; i < tracks.size(); i++) {
            track(graphics, colours, tracks.get(i), place(i, 0).getY());
        }
        death.closeUp
                .get()
                .map(recorded -> recorded.timeOf(death.frame()))
                .filter(time -> time <= span)
                .ifPresent(time -> {
                    graphics.setFill(colours.text());
                    graphics.fillRect(x(time) - 0.5, RULER - 5, 1.5, getHeight());
                });
    }

    private void track(GraphicsContext graphics, CanvasColors colours, DeathTrack track, double y) {
        Color hue = switch (track.kind()) {
            case ANIMATION -> colours.hues().get(4);
            case FADE -> colours.hues().get(3);
            case COLLISION -> colours.hues().get(1);
            case REMOVAL -> colours.danger();
            case SPAWN -> colours.hues().get(2);
        };
        double thickness = track.kind() == DeathTrack.Kind.REMOVAL ? 2 : 8;
        graphics.setFill(colours.text());
        graphics.fillText(tr(track.title()), 8, y + 4, LABELS - 18);
        graphics.setFill(hue.interpolate(colours.paper(), 0.45));
        graphics.fillRoundRect(
                x(track.from()), y - thickness / 2, Math.max(2, x(track.to()) - x(track.from())), thickness, 4, 4);
        for (DeathTrack.Handle handle : track.handles()) {
            graphics.setFill(hue);
            graphics.fillOval(x(handle.time()) - 6, y - 6, 12, 12);
            graphics.setFill(colours.paper());
            graphics.fillOval(x(handle.time()) - 2.5, y - 2.5, 5, 5);
            if (dragged != null && dragged.at().equals(handle.at())) {
                graphics.setFill(colours.text());
                graphics.fillText(
                        Values.text(handle.time() - handle.origin()) + " s",
                        Math.min(getWidth() - 44, x(handle.time()) + 9),
                        y - 4);
            }
        }
    }
}
