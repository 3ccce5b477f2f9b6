package dev.deadwood.app.debug;

import static dev.deadwood.app.text.Texts.tr;

import atlantafx.base.theme.Styles;
import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.CanvasColors;
import dev.deadwood.app.look.CanvasRegion;
import dev.deadwood.app.look.Controls;
import dev.deadwood.app.look.Ruler;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.tools.run.debug.CreatureHistory;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.EventText;
import dev.deadwood.tools.run.debug.HistoryTopic;
import dev.deadwood.tools.run.debug.NodeName;
import dev.deadwood.tools.run.debug.Timeline;
import dev.deadwood.world.plan.TickRate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import org.controlsfx.control.RangeSlider;

/** A part of the run, with the watched creature's lanes and events. Dragging scrubs; the wheel, or the slider above, chooses the part. */
public final class TimelineView extends CanvasRegion {
    private static final double EDGE = 10;
    private static final double STRIP = 12;
    private static final double RULER = 27;
    private static final double EVENTS = 40;
    private static final double LANE = 17;
    private static final int SHORTEST_SECONDS = 2;

    private final PreviewModel preview;
    private final ObservableValue<CanvasColors> colors;
    private final Tooltip tooltip = new Tooltip();
    private final RangeSlider range = Controls.identified("timeline-range", new RangeSlider(0, 1, 0, 1));
    private CreatureHistory story = Timeline.NONE.story();
    private List<CreatureHistory.Stretch> stretches = List.of();
    private List<LifeEvent> events = List.of();
    private List<Object> shows = List.of();
    private TickRate rate = TickRate.DEFAULT;
    private double from;
    private double span = rate.ticks(40);
    private int shownTick = -1;

    /** Whether the slider is being made to match the view, and so must not change it. */
    private boolean following;

    private boolean scrubbing;

    public TimelineView(PreviewModel preview, ObservableValue<CanvasColors> colors) {
        this.preview = preview;
        this.colors = colors;
        setId("timeline");
        setFocusTraversable(true);
        range.setFocusTraversable(false);
        range.setManaged(false);
        range.lowValueProperty().subscribe((old, now) -> takeRange());
        range.highValueProperty().subscribe((old, now) -> takeRange());
        range.addEventHandler(MouseEvent.ANY, MouseEvent::consume);
        getChildren().add(range);
        setOnMousePressed(event -> {
            requestFocus();
            scrub(event);
        });
        setOnMouseDragged(this::scrub);
        setOnMouseReleased(event -> scrubbing = false);
        setOnMouseMoved(this::explain);
        setOnScroll(event -> {
            double fixed = tickAt(event.getX());
            span = Math.max(
                    rate.ticks(SHORTEST_SECONDS),
                    Math.min(
                            Math.max(span, timeline().head() - timeline().first()),
                            span * Math.pow(0.996, event.getDeltaY())));
            from = Math.max(timeline().first(), fixed - (event.getX() - EDGE) / width() * span);
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                preview.step((event.getCode() == KeyCode.LEFT ? -1 : 1) * (event.isShiftDown() ? rate.perSecond() : 1));
                event.consume();
            } else if (event.getCode() == KeyCode.SPACE) {
                preview.togglePlaying();
            }
        });
        tooltip.setShowDelay(Duration.millis(200));
    }

    /** Where a tick is on this view. */
    public Point2D place(int tick) {
        return new Point2D(x(tick), RULER - 6);
    }

    /** Called on each frame while it is shown. */
    @SuppressWarnings("ReferenceEquality") // Comparing them whole on each frame would be slow.
    public void pulse() {
        DebugFrame debugFrame = preview.debugFrame.get();
        if (!debugFrame.tickRate().equals(rate)) {
            span = rate.seconds(span) * debugFrame.tickRate().perSecond();
            rate = debugFrame.tickRate();
            from = 0;
        }
        // A part that the designer has chosen stays until the time moves.
        boolean leftTheView = debugFrame.ticks() != shownTick
                && (debugFrame.ticks() < from || debugFrame.ticks() > from + span * 0.97);
        shownTick = debugFrame.ticks();
        if (!scrubbing
                && !range.isPressed()
                && (leftTheView || from < timeline().first())) {
            from = Math.max(timeline().first(), debugFrame.ticks() - span * 0.6);
        }
        if (timeline().story() != story) {
            story = timeline().story();
            stretches = story.stretches();
            events = story.events().stream()
                    .filter(event -> HistoryTopic.of(event).isShownAtFirst())
                    .toList();
        }
        List<Object> now =
                List.of(System.identityHashCode(debugFrame), from, span, getWidth(), getHeight(), colors.getValue());
        if (!now.equals(shows)) {
            shows = now;
            showRange();
            draw(debugFrame, colors.getValue());
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        range.resizeRelocate(EDGE - 5, 0, width() + 10, STRIP + 2);
    }

    private void showRange() {
        range.pseudoClassStateChanged(Styles.STATE_WARNING, timeline().narrowed());
        if (!range.isPressed()) {
            following = true;
            // The slider keeps its values in order, so it is opened wide before it is set.
            range.setMin(0);
            range.setLowValue(0);
            range.setMax(Math.max(timeline().head(), from + span));
            range.setHighValue(from + span);
            range.setLowValue(from);
            range.setMin(timeline().first());
            following = false;
        }
    }

    private void takeRange() {
        if (!following) {
            from = range.getLowValue();
            span = Math.max(rate.ticks(SHORTEST_SECONDS), range.getHighValue() - from);
        }
    }

    private Timeline timeline() {
        return preview.debugFrame.get().timeline();
    }

    private double width() {
        return Math.max(1, getWidth() - 2 * EDGE);
    }

    private double x(double tick) {
        return EDGE + (tick - from) / span * width();
    }

    private double tickAt(double x) {
        return from + (x - EDGE) / width() * span;
    }

    private void scrub(MouseEvent event) {
        scrubbing = event.getX() > 0 && event.getX() < getWidth();
        preview.seek((int) Math.max(timeline().first(), Math.min(timeline().head(), Math.round(tickAt(event.getX())))));
    }

    private void explain(MouseEvent event) {
        double tick = tickAt(event.getX());
        int lane = (int) Math.floor((event.getY() - EVENTS) / LANE);
        Stream<String> texts;
        if (event.getY() < RULER) {
            texts = Stream.empty();
        } else if (lane < 0) {
            texts = events.stream()
                    .filter(each -> Math.abs(x(CreatureHistory.tickOf(each)) - event.getX()) < 5)
                    .map(each -> DebugTexts.of(EventText.withSubject(each), preview.debugFrame.get()));
        } else {
            texts = stretches.stream()
                    .filter(each -> each.lane() == lane
                            && each.from() <= tick
                            && tick < Math.min(each.to(), timeline().head()))
                    .map(each -> each.branch().text(Texts::template));
        }
        tooltip.setText(texts.limit(6).collect(Collectors.joining("\n")));
        if (tooltip.getText().isEmpty()) {
            Tooltip.uninstall(this, tooltip);
            tooltip.hide();
        } else {
            Tooltip.install(this, tooltip);
        }
    }

    private void draw(DebugFrame debugFrame, CanvasColors colours) {
        GraphicsContext graphics = wiped(colours.paper());
        Timeline timeline = debugFrame.timeline();
        graphics.setFont(TextStyle.SMALL.font());

        ruler(graphics, colours, timeline, debugFrame.time());
        stretches.stream()
                .filter(each -> each.to() > from && each.from() < from + span)
                .forEach(each -> stretch(graphics, colours, each, timeline.head()));
        for (LifeEvent event : events) {
            double x = x(CreatureHistory.tickOf(event));
            boolean harm = event.kind() == LifeEvent.Kind.HURT
                    || event.kind() == LifeEvent.Kind.DEATH
                    || (event.kind() == LifeEvent.Kind.HIT && event.entity() != debugFrame.watched());
            graphics.setFill(harm ? colours.danger() : colours.value());
            if (x >= 0 && x <= getWidth() && harm) {
                graphics.fillPolygon(
                        new double[] {x - 4, x + 4, x}, new double[] {RULER + 2, RULER + 2, RULER + 10}, 3);
            } else if (x >= 0 && x <= getWidth()) {
                graphics.fillRect(x - 2, RULER + 4, 4, 4);
            }
        }
        if (debugFrame.watched() < 0) {
            graphics.setFill(colours.muted());
            graphics.fillText(tr("Click a creature to see here what it has been doing."), EDGE, EVENTS + 12);
        }
        marks(graphics, timeline.inputs(), colours.hues().get(2), STRIP + 2, 6);
        marks(graphics, timeline.edits(), colours.hues().get(3), STRIP + 2, RULER - STRIP);
        marks(graphics, List.of(timeline.divergence()), colours.warning(), STRIP + 2, getHeight());
        if (timeline.divergence() >= 0) {
            graphics.fillText("≠", x(timeline.divergence()) + 3, RULER + 10);
        }
        marks(graphics, List.of(debugFrame.ticks()), colours.text(), STRIP + 2, getHeight());
    }

    private void ruler(GraphicsContext graphics, CanvasColors colours, Timeline timeline, DebugFrame.Time clock) {
        double step = Ruler.step(rate.seconds(span), width() * 0.8) * rate.perSecond();
        graphics.setFill(colours.card().interpolate(colours.paper(), 0.4));
        graphics.fillRect(EDGE, STRIP + 2, Math.min(width(), x(timeline.head()) - EDGE), getHeight());
        // A game's clock need not start at its first tick.
        double zero = Math.rint(clock.ticks() - clock.seconds() * rate.perSecond());
        for (long mark = (long) Math.ceil((from - zero) / step); zero + mark * step <= from + span; mark++) {
            double x = x(zero + mark * step);
            graphics.setFill(colours.grid());
            graphics.fillRect(Math.rint(x), STRIP + 2, 1, getHeight());
            graphics.setFill(colours.muted());
            String time = TransportBar.time(rate.seconds(mark * step)).replace(".00", "");
            if (mark >= 0 && x + 3 + TextStyle.SMALL.width(time) <= getWidth()) {
                graphics.fillText(time, x + 3, RULER - 2);
            }
        }
    }

    private void stretch(GraphicsContext graphics, CanvasColors colours, CreatureHistory.Stretch stretch, int head) {
        double left = Math.max(EDGE, x(stretch.from()));
        double width = Math.min(getWidth() - EDGE, x(Math.min(stretch.to(), head + 1.0))) - left;
        double top = EVENTS + stretch.lane() * LANE;
        NodeName heading = stretch.branch().shortName();
        graphics.setFill(colours.hues()
                .get(Math.floorMod(heading.hashCode(), colours.hues().size()))
                .interpolate(colours.paper(), 0.55));
        graphics.fillRect(left, top, Math.max(1, width - 1), LANE - 2);
        graphics.setFill(colours.text());
        if (width <= 28) {
            return;
        }
        String text = stretch.branch().text(Texts::template);
        if (TextStyle.SMALL.width(text) > width - 6) {
            text = TextStyle.SMALL.shortened(heading.text(Texts::template), width - 6);
        }
        graphics.fillText(text, left + 4, top + 11.5);
    }

    private void marks(GraphicsContext graphics, List<Integer> ticks, Color colour, double top, double height) {
        graphics.setFill(colour);
        ticks.stream()
                .filter(tick -> tick >= from && tick <= from + span)
                .forEach(tick -> graphics.fillRect(Math.rint(x(tick)) - 1, top, 2, height));
    }
}
