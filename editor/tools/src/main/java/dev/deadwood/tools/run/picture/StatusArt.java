package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.BodyStatus;
import java.util.ArrayList;
import java.util.List;

/** Draws status effects on the bodies, and a row of badges over each head: awareness, tokens, and effects with their stacks. */
public final class StatusArt {
    private static final int TOKEN = 0xffffd24a;
    private static final int STAR = 0xffffe95c;
    private static final int MOST_EFFECTS = 4;
    private static final int MOTES = 4;
    private static final int STARS = 3;

    /** The metres that a health bar takes above a head. */
    private static final double HEALTH_BAR = 0.36;

    /** The metres between a head and its badges otherwise, which leave room for a crown or stars. */
    private static final double GAP = 0.2;

    /** With more creatures than this to mark, each gets only a dot. */
    private static final int MOST_MARKED = 60;

    private final Brush brush;
    private final SceneView view;

    public StatusArt(Brush brush, SceneView view) {
        this.brush = brush;
        this.view = view;
    }

    /** How far above its position a creature's drawing, health bar and badges reach, in metres. */
    public static double height(Body body, SceneView view) {
        return CreatureArt.height(body)
                + (body.health() < body.maxHealth() ? HEALTH_BAR : GAP)
                + (hasBadges(body.status()) ? badgeRadius(view) * 2 : 0);
    }

    /** The creature with the id {@code watched} is marked in full, however many others there are. */
    public void draw(long watched) {
        List<Body> marked = view.frame().bodies().stream()
                .filter(body ->
                        hasBadges(body.status()) && view.shows(body.x(), body.y(), CreatureArt.height(body) + 1))
                .toList();
        boolean detailed = marked.size() <= MOST_MARKED && view.pixelsAMetre() >= TerrainArt.DETAILED;
        for (Body body : marked) {
            Point at = view.placeOf(body);
            if (detailed || body.id() == watched) {
                effects(body, at);
                badges(body, at);
            } else {
                dot(body, at);
            }
        }
    }

    private static boolean hasBadges(BodyStatus status) {
        return !status.contacts().isEmpty()
                || !status.effects().isEmpty()
                || !status.tokens().isEmpty();
    }

    private static double badgeRadius(SceneView view) {
        return view.size(0.27, 7.5, 13);
    }

    private void dot(Body body, Point at) {
        BodyStatus status = body.status();
        int colour = TOKEN;
        if (!status.contacts().isEmpty()) {
            colour = SenseArt.colourOf(status.hasNoticed());
        } else if (!status.effects().isEmpty()) {
            colour = Colours.parse(status.effects().get(0).colour());
        }
        double size = view.size(0.3, 3, 7);
        brush.rectangle(at.x() - size / 2, at.y() - CreatureArt.height(body) - size * 1.5, size, size, colour);
    }

    /** Motes in each effect's colour rise from the body, and stars circle the head of one that is stunned. */
    private void effects(Body body, Point at) {
        double seconds = view.time().elapsed();
        double top = at.y() - CreatureArt.height(body);
        List<BodyStatus.Effect> effects = body.status().effects();
        for (int i = 0; i < Math.min(MOST_EFFECTS, effects.size()); i++) {
            int colour = Colours.parse(effects.get(i).colour());
            for (int mote = 0; mote < MOTES && !effects.get(i).stuns(); mote++) {
                double phase = (seconds * 0.8 + (mote + i * 0.3) / MOTES) % 1;
                double x = at.x() + (RandomHash.roll(0, body.id(), mote, i, 0) - 0.5) * (body.width() + 0.5);
                double y = top + body.height() * 0.85 * (1 - phase);
                brush.oval(x, y, 0.11, 0.11, Colours.faded(SceneView.EDGE, 0.5 * (1 - phase)));
                brush.oval(x, y, 0.08, 0.08, Colours.faded(Colours.lighter(colour, 0.2), 1.3 - phase));
            }
        }
        for (int star = 0; star < STARS && body.status().stun().isPresent(); star++) {
            double radians = seconds * 5 + star * 2 * Math.PI / STARS;
            double size = view.size(0.17, 4.5, 9);
            brush.at(
                    at.x() + Math.cos(radians) * (body.width() / 2 + 0.22),
                    top + 0.1 + Math.sin(radians) * 0.16,
                    size,
                    size,
                    () -> {
                        brush.at(0, 0, 1.4, 1.4, () -> star(SceneView.EDGE));
                        star(STAR);
                    });
        }
    }

    /** Each badge is drawn with a radius of one unit. */
    private void badges(Body body, Point at) {
        BodyStatus status = body.status();
        List<Runnable> badges = new ArrayList<>();
        if (!status.contacts().isEmpty()) {
            badges.add(() -> awareness(status));
        }
        if (!status.tokens().isEmpty()) {
            badges.add(this::token);
        }
        status.effects().stream().limit(MOST_EFFECTS).forEach(effect -> badges.add(() -> effect(effect)));
        double radius = badgeRadius(view);
        double y = at.y() - height(body, view) + radius;
        for (int i = 0; i < badges.size(); i++) {
            brush.at(at.x() + (i - (badges.size() - 1) / 2.0) * radius * 2, y, radius, radius, badges.get(i));
        }
    }

    /** The rim is a meter, which fills clockwise and drains again. */
    private void awareness(BodyStatus status) {
        boolean noticed = status.hasNoticed();
        int colour = SenseArt.colourOf(noticed);
        brush.oval(0, 0, 1, 1, SceneView.EDGE);
        double degrees = 360 * status.awareness();
        double middle = Math.toRadians(degrees / 2);
        brush.polygon(
                colour,
                new Fan(null, new Point(0, 0), new Point(Math.sin(middle), -Math.cos(middle)), degrees, 0.9)
                        .outline(1));
        boolean isInView = status.contacts().stream().anyMatch(contact -> contact.noticed() && contact.visible());
        brush.oval(0, 0, 0.66, 0.66, isInView ? colour : SceneView.EDGE);
        brush.at(0, 0, 0.95, 0.95, () -> Glyphs.draw(brush, noticed ? "!" : "?", Colours.WHITE));
    }

    /** A coin with a tick. */
    private void token() {
        brush.oval(0, 0, 0.85, 0.85, SceneView.EDGE);
        brush.oval(0, 0, 0.72, 0.72, TOKEN);
        brush.polyline(0.2, SceneView.EDGE, -0.34, 0.02, -0.1, 0.28, 0.34, -0.26);
    }

    private void effect(BodyStatus.Effect effect) {
        int colour = Colours.parse(effect.colour());
        int stacks = effect.active().stacks();
        brush.rounded(-0.85, -0.85, 1.7, 1.7, 0.4, SceneView.EDGE);
        brush.rounded(-0.72, -0.72, 1.44, 1.44, 0.3, colour);
        int ink = ((colour >> 8) & 0xff) > 130 ? SceneView.EDGE : Colours.WHITE;
        double size = stacks < 10 ? 0.85 : 0.6;
        if (stacks > 1) {
            brush.at(0, 0, size, size, () -> Glyphs.draw(brush, String.valueOf(stacks), ink));
        } else if (effect.stuns()) {
            brush.at(0, 0, 0.6, 0.6, () -> star(ink));
        }
    }

    private void star(int colour) {
        double[] corners = new double[20];
        for (int i = 0; i < 10; i++) {
            double radius = i % 2 == 0 ? 1 : 0.45;
            corners[2 * i] = Math.sin(i * Math.PI / 5) * radius;
            corners[2 * i + 1] = -Math.cos(i * Math.PI / 5) * radius;
        }
        brush.polygon(colour, corners);
    }
}
