package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.QueryResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the candidates of a position query: each with its score or with the test that rejected it, and a legend. */
final class QueryPainter {
    /** From the worst score to the best. They differ in lightness too, and the better are drawn larger. */
    private static final List<Color> SCORES = List.of(Color.web("#3b5bdb"), Color.web("#22b8a6"), Color.web("#b6f23d"));

    /** A colour for each test, in order. Each also has a letter. */
    private static final List<Color> TESTS = Stream.of("#ff8a80", "#ffc26b", "#e8a6ff", "#8fd3ff", "#ff9ecb")
            .map(Color::web)
            .toList();

    private static final Color UNREACHABLE = Color.web("#ced4da");
    private static final Color DARK = Color.web("#14181e");
    private static final Color PANEL = Color.web("#14181ee0");
    private static final double ROW = 17;
    private static final double MARGIN = 8;

    /** With a radius of fewer pixels than this, a candidate has no room for text. */
    private static final double READABLE = 7;

    private static final int FEW = 24;

    private final GraphicsContext graphics;
    private final Camera camera;
    private final Captions captions;
    private final QueryResult query;
    private final Map<Object, Integer> rejections;
    private final Map<Object, Integer> indices = new HashMap<>();

    QueryPainter(GraphicsContext graphics, Camera camera, Captions captions, QueryResult query) {
        this.graphics = graphics;
        this.camera = camera;
        this.captions = captions;
        this.query = query;
        rejections = query.rejections();
        rejections.keySet().forEach(test -> indices.put(test, query.indexOf(test)));
    }

    /** Small dots only, which leave the action in view. */
    void sketch() {
        candidates(Math.min(4, radius()), false);
        Optional.ofNullable(query.chosen()).ifPresent(chosen -> ringed(chosen, 4));
    }

    /** {@code figures} draws the creatures again, where the candidates are so many that they would hide them. */
    void inFull(Runnable figures) {
        candidates(radius(), true);
        if (query.candidates().size() > FEW) {
            figures.run();
        }
        QueryResult.Candidate chosen = query.chosen();
        if (chosen != null) {
            ringed(chosen, 11);
            captions.label(tr("Chosen"), screen(chosen).add(42, 0), Color.WHITE, Color.BLACK);
        }
    }

    /** Writes the score, or the test that rejected it, beside the candidate under the pointer. */
    void explain(Point2D pointer, DebugFrame frame) {
        query.candidates().stream()
                .filter(candidate -> screen(candidate).distance(pointer) < 12)
                .min(Comparator.comparingDouble(candidate -> screen(candidate).distance(pointer)))
                .ifPresent(candidate -> {
                    captions.quiet(
                            DebugTexts.of(candidate.verdict(), frame),
                            screen(candidate).add(0, -22));
                });
    }

    /** In the bottom left corner. */
    void legend(DebugFrame frame, boolean isRunning) {
        int passed = query.candidates().size()
                - rejections.values().stream().mapToInt(count -> count).sum();
        List<String> rows = new ArrayList<>(
                List.of(query.name().text(Texts::template), tr("{0} passed, with scores out of 100", passed)));
        rejections.forEach((test, count) -> rows.add(DebugTexts.of(QueryResult.rejected(count, test), frame)));
        rows.add(remark(frame, isRunning));
        double most = Math.max(60, Math.min(380, graphics.getCanvas().getWidth() - 2 * MARGIN - 36));
        double width = Math.min(
                        most,
                        rows.stream().mapToDouble(TextStyle.SMALL::width).max().orElse(0))
                + 36;
        double top = graphics.getCanvas().getHeight() - MARGIN - rows.size() * ROW - 8;
        graphics.setFill(PANEL);
        graphics.fillRoundRect(MARGIN, top, width, rows.size() * ROW + 8, 10, 10);
        graphics.setFont(TextStyle.SMALL.font());
        for (int i = 0; i < rows.size(); i++) {
            boolean hasKey = i > 0 && i < rows.size() - 1;
            Point2D key = new Point2D(MARGIN + 15, top + 4 + (i + 0.5) * ROW);
            graphics.setFill(i == rows.size() - 1 ? WorldPainter.MARK : Color.WHITE);
            graphics.fillText(
                    TextStyle.SMALL.shortened(rows.get(i), hasKey ? most : most + 20),
                    MARGIN + (hasKey ? 28 : 8),
                    key.getY() + 4);
            if (i == 1) {
                for (int step = 0; step < SCORES.size(); step++) {
                    disc(key.add((step - 1) * 4.5, 0), 3 + step, SCORES.get(step));
                }
            } else if (hasKey) {
                rejected(key, 9, query.indexOf(List.copyOf(rejections.keySet()).get(i - 2)));
            }
        }
    }

    private void candidates(double radius, boolean withRejected) {
        Rectangle2D seen = camera.visible();
        graphics.setFont(TextStyle.SMALL.font());
        for (QueryResult.Candidate candidate : query.candidates()) {
            Object test = candidate.rejectedBy();
            boolean isInView =
                    seen.intersects(candidate.at().x() - 1, candidate.at().y() - 1, 2, 2);
            if (isInView && test == null) {
                scored(screen(candidate), radius, candidate.score());
            } else if (isInView && withRejected) {
                rejected(screen(candidate), radius, requireNonNull(indices.get(test)));
            }
        }
    }

    private void ringed(QueryResult.Candidate chosen, double radius) {
        disc(screen(chosen), radius + 4.5, DARK);
        disc(screen(chosen), radius + 3.5, Color.WHITE);
        scored(screen(chosen), radius, chosen.score());
    }

    private double radius() {
        return Math.max(2, Math.min(11, spacing() * camera.zoom() * 0.43));
    }

    private String remark(DebugFrame frame, boolean isRunning) {
        if (frame.trial().isPresent()) {
            return tr("Only a trial, which Esc ends. Drag with Shift for a real move.");
        }
        if (isRunning) {
            return tr("Pause to try it by dragging.");
        }
        return tr(
                "Ran {0} s ago. Drag a creature to try it.",
                Values.text(frame.tickRate().seconds(frame.ticks() - query.tick())));
    }

    private void scored(Point2D at, double radius, double score) {
        double position = Math.max(0, Math.min(1, score)) * (SCORES.size() - 1);
        int lower = Math.min(SCORES.size() - 2, (int) position);
        double size = radius >= READABLE ? radius : radius * (0.6 + 0.2 * position);
        disc(at, size + 1, DARK);
        disc(at, size, SCORES.get(lower).interpolate(SCORES.get(lower + 1), position - lower));
        if (radius >= READABLE) {
            centred(String.valueOf(Math.round(score * 100)), at, score < 0.3 ? Color.WHITE : Color.BLACK);
        }
    }

    /** A dark square with the test's letter. It has a cross if that would not fit, or if the query itself rejected it. */
    private void rejected(Point2D at, double radius, int test) {
        Color colour = test < 0 ? UNREACHABLE : TESTS.get(test % TESTS.size());
        double half = Math.min(6.5, radius * 0.75);
        graphics.setFill(DARK.deriveColor(0, 1, 1, 0.62));
        graphics.fillRect(
                Math.rint(at.getX() - half), Math.rint(at.getY() - half), Math.rint(2 * half), Math.rint(2 * half));
        if (radius >= READABLE && test >= 0) {
            centred(Character.toString('A' + test % 26), at, colour);
        } else {
            double arm = half * 0.5;
            graphics.setStroke(colour);
            graphics.setLineWidth(1.2);
            graphics.strokeLine(at.getX() - arm, at.getY() - arm, at.getX() + arm, at.getY() + arm);
            graphics.strokeLine(at.getX() - arm, at.getY() + arm, at.getX() + arm, at.getY() - arm);
        }
    }

    /** About how many metres lie between candidates. Those that are made one after the other are usually neighbours. */
    private double spacing() {
        List<QueryResult.Candidate> all = query.candidates();
        double[] gaps = IntStream.range(1, all.size())
                .mapToDouble(i -> all.get(i).at().distanceTo(all.get(i - 1).at()))
                .sorted()
                .toArray();
        return gaps.length == 0 ? Double.POSITIVE_INFINITY : gaps[gaps.length / 4];
    }

    private Point2D screen(QueryResult.Candidate candidate) {
        return camera.toScreen(candidate.at().x(), candidate.at().y());
    }

    private void disc(Point2D at, double radius, Color colour) {
        graphics.setFill(colour);
        graphics.fillOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }

    private void centred(String text, Point2D at, Color colour) {
        graphics.setFill(colour);
        graphics.fillText(text, at.getX() - TextStyle.SMALL.width(text) / 2, at.getY() + 4);
    }
}
