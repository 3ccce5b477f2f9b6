package dev.deadwood.app.preview;

import static dev.deadwood.app.text.Texts.tr;
import static java.util.Objects.requireNonNull;

import dev.deadwood.app.diagram.TextStyle;
import dev.deadwood.app.look.Camera;
import dev.deadwood.app.model.PreviewModel;
import dev.deadwood.app.text.DebugTexts;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.QueryTrial;
import dev.deadwood.tools.run.picture.Brush;
import dev.deadwood.tools.run.picture.CreatureArt;
import dev.deadwood.tools.run.picture.ProjectileArt;
import dev.deadwood.tools.run.picture.SceneArt;
import dev.deadwood.tools.run.picture.SceneView;
import dev.deadwood.tools.run.picture.SenseArt;
import dev.deadwood.tools.run.picture.SquadArt;
import dev.deadwood.tools.run.picture.StatusArt;
import dev.deadwood.tools.run.picture.StrikeArt;
import dev.deadwood.world.sim.Body;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what lies over the light of a running world: senses, squads, attacks, a position query, badges and the labels over heads. */
final class MarkPainter {
    private static final int MOST_FIGURES_AGAIN = 50;
    private static final int MOST_HEAD_LABELS = 120;
    private static final double WIDEST_HEAD_LABEL = 170;

    private final GraphicsContext graphics;
    private final Camera camera;
    private final Captions captions;
    private final SceneView view;
    private final DebugFrame frame;
    private final Set<PreviewModel.Overlay> overlays;

    /** The watched creature, if its senses are drawn. */
    private final Optional<Body> sensing;

    /** The others whose senses are drawn. */
    private final List<Body> others;

    MarkPainter(
            GraphicsContext graphics,
            Camera camera,
            Captions captions,
            SceneView view,
            DebugFrame frame,
            Set<PreviewModel.Overlay> overlays) {
        this.graphics = graphics;
        this.camera = camera;
        this.captions = captions;
        this.view = view;
        this.frame = frame;
        this.overlays = overlays;
        boolean allSenses = overlays.contains(PreviewModel.Overlay.SENSES);
        sensing = frame.watchedBody().filter(body -> allSenses || overlays.contains(PreviewModel.Overlay.SIGHT));
        List<Body> viewers = allSenses ? SenseArt.fewViewers(view) : List.of();
        others = viewers.stream().filter(body -> body.id() != frame.watched()).toList();
    }

    /** What is on the ground. */
    void ground() {
        camera.apply(graphics);
        Brush brush = new CanvasBrush(graphics);
        SenseArt senses = new SenseArt(brush, view);
        others.forEach(senses::cone);
        sensing.ifPresent(senses::detailedCone);
        if (overlays.contains(PreviewModel.Overlay.SENSES)) {
            senses.noises();
        }
        if (overlays.contains(PreviewModel.Overlay.SQUADS)) {
            SquadArt squads = new SquadArt(brush, view);
            squads.claimedPlaces();
            frame.watchedBody().ifPresent(squads::links);
        }
        new StrikeArt(brush, view).draw();
        others.forEach(senses::lastKnownPlaces);
        sensing.ifPresent(senses::lastKnownPlaces);
        frame.trial().ifPresent(trial -> trial.moves().forEach((id, move) -> realPlace(brush, id, move)));
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** Writes how old each last known place is, where there is room. */
    void ages() {
        sensing.ifPresent(body -> ages(body, true));
        others.forEach(body -> ages(body, false));
    }

    /** Draws the living creatures again, over the marks on the ground. In a crowd, that is only the watched one. */
    void figures(ProjectAssets assets) {
        List<Body> shown = frame.bodies().stream()
                .filter(body -> body.alive() && view.shows(body.x(), body.y(), 2))
                .toList();
        List<Body> again = shown.size() <= MOST_FIGURES_AGAIN
                ? shown
                : frame.watchedBody().stream().toList();
        camera.apply(graphics);
        SceneArt.draw(
                new CanvasBrush(graphics), again, List.of(), view.frame().items(), view.time(), view.place(), assets);
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** What is in the air and over the heads. */
    void air() {
        camera.apply(graphics);
        Brush brush = new CanvasBrush(graphics);
        if (overlays.contains(PreviewModel.Overlay.SQUADS)) {
            frame.watchedBody().ifPresent(new SquadArt(brush, view)::leader);
        }
        new ProjectileArt(brush, view).draw();
        new StatusArt(brush, view).draw(frame.watched());
        graphics.setTransform(1, 0, 0, 1, 0, 0);
    }

    /** The watched creature's comes first. One that would cover another is left out. */
    void headLabels() {
        if (frame.headLabels().isEmpty()) {
            return;
        }
        Stream.concat(
                        frame.watchedBody().stream(),
                        frame.bodies().stream().filter(body -> body.id() != frame.watched()))
                .filter(body -> frame.headLabels().containsKey(body.id()) && view.shows(body.x(), body.y(), 1))
                .limit(MOST_HEAD_LABELS)
                .forEach(body -> {
                    Point at = view.placeOf(body);
                    String text =
                            DebugTexts.of(requireNonNull(frame.headLabels().get(body.id())), frame);
                    captions.ifRoom(
                            TextStyle.SMALL.shortened(text, WIDEST_HEAD_LABEL),
                            camera.toScreen(at.x(), at.y() - StatusArt.height(body, view))
                                    .add(0, -10),
                            -19,
                            Color.WHITE);
                });
    }

    /** Where a creature that is moved for a trial really is. */
    private void realPlace(Brush brush, int id, QueryTrial.Move move) {
        brush.line(move.from().x(), move.from().y(), move.to().x(), move.to().y(), 1.5 / camera.zoom(), 0x99f0f6ff);
        view.frame()
                .body(id)
                .ifPresent(body -> CreatureArt.ghost(brush, move.from(), body.width(), CreatureArt.height(body)));
    }

    /** In full, a label also says of whom the place is, and how the creature knows. */
    private void ages(Body body, boolean inFull) {
        for (Contact contact : body.status().contacts()) {
            if (!contact.visible() && view.shows(contact.at(), 0)) {
                String age = String.format(
                        Locale.ROOT, "%.1f", Math.rint(view.frame().secondsSince(contact.sensedAt()) * 10) / 10);
                captions.ifRoom(
                        inFull ? sensed(contact, age) : tr("{0} s", age),
                        camera.toScreen(contact.at().x(), contact.at().y()).add(0, 22),
                        inFull ? 19 : 0,
                        CanvasBrush.of(Colours.lighter(SenseArt.colourOf(contact.noticed()), 0.35)));
            }
        }
    }

    private String sensed(Contact contact, String age) {
        String name = DebugTexts.creature(Body.idOf(contact.id()), frame);
        return switch (contact.sense()) {
            case "hearing" -> tr("{0}, heard {1} s ago", name, age);
            case "damage" -> tr("{0}, attacked {1} s ago", name, age);
            case "ally" -> tr("{0}, sensed by a friend {1} s ago", name, age);
            default -> tr("{0}, seen {1} s ago", name, age);
        };
    }
}
