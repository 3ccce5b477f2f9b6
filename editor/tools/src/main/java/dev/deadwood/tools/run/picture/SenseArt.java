package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.creatures.system.PerceptionSystem;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.BodyStatus;
import dev.deadwood.world.sim.FieldOfView;
import dev.deadwood.world.terrain.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws sight cones, noises, and where creatures last sensed their enemies. */
public final class SenseArt {
    /** More cones than this hide the world, and take too long to draw without a graphics card. */
    private static final int MOST_CONES = 24;

    private static final int CALM = 0xff7fd6ff;
    private static final int SUSPICIOUS = 0xffffc933;
    private static final int ALARMED = 0xffff5a47;
    private static final int MOST_NOISES = 24;

    /** The metres between the places along a ray at which the light is read. */
    private static final double LIGHT_STEP = 0.25;

    /** A step in the edge of the dark is smoothed if it is less than this many metres. */
    private static final double SMOOTHED = 0.7;

    private final Brush brush;
    private final SceneView view;
    private final double daylight;

    public SenseArt(Brush brush, SceneView view) {
        this.brush = brush;
        this.view = view;
        daylight = view.frame().daylight();
    }

    /** The colour of a contact: amber while awareness fills, and red once it is noticed. */
    public static int colourOf(boolean noticed) {
        return noticed ? ALARMED : SUSPICIOUS;
    }

    /** Those whose senses reach into the picture. If they are too many, those who are in it; if these are too, none. */
    public static List<Body> fewViewers(SceneView view) {
        List<Body> reaching = viewers(view, true);
        List<Body> few = reaching.size() <= MOST_CONES ? reaching : viewers(view, false);
        return few.size() <= MOST_CONES ? few : List.of();
    }

    /** The ground on which a creature would see an enemy, in the light that is there. */
    public void cone(Body body) {
        cone(body, false);
    }

    /** As {@link #cone}, but stronger, and with how far it sees in full light, all around, and once it has noticed an enemy. */
    public void detailedCone(Body body) {
        cone(body, true);
    }

    /** Each noise is a ring that grows to its range. */
    public void noises() {
        List<Prop> noises = view.frame().noises();
        int drawn = 0;
        for (int i = noises.size() - 1; i >= 0 && drawn < MOST_NOISES; i--) {
            Prop noise = noises.get(i);
            if (view.shows(noise.at(), noise.amount())) {
                noise(noise);
                drawn++;
            }
        }
    }

    /** Marks where a creature last sensed each of those that it does not see now. */
    public void lastKnownPlaces(Body body) {
        double size = view.size(0.34, 6, 13);
        for (Contact contact : body.status().contacts()) {
            Point at = contact.at();
            if (!contact.visible() && view.shows(at, 1)) {
                double[] diamond = {
                    at.x(),
                    at.y() - size,
                    at.x() + size,
                    at.y(),
                    at.x(),
                    at.y() + size,
                    at.x() - size,
                    at.y(),
                    at.x(),
                    at.y() - size
                };
                int colour = Colours.faded(colourOf(contact.noticed()), 0.55 + 0.45 * contact.awareness());
                brush.polygon(Colours.faded(SceneView.EDGE, 0.7), diamond);
                brush.polyline(view.pixels(2), colour, diamond);
                brush.oval(at.x(), at.y(), size * 0.25, size * 0.25, colour);
            }
        }
    }

    private static List<Body> viewers(SceneView view, boolean byReach) {
        List<Body> viewers = new ArrayList<>();
        for (Body body : view.frame().bodies()) {
            FieldOfView sight = body.status().view();
            boolean senses = sight != null || !body.status().contacts().isEmpty();
            if (senses && view.shows(body.x(), body.y(), byReach && sight != null ? sight.range() : 1)) {
                viewers.add(body);
            }
            if (viewers.size() > MOST_CONES) {
                break;
            }
        }
        return viewers;
    }

    private void cone(Body body, boolean detailed) {
        FieldOfView sight = body.status().view();
        if (sight == null || !view.shows(body.x(), body.y(), sight.loseRange())) {
            return;
        }
        Point eye = view.placeOf(body);
        Point facing = new Point(body.facingX(), body.facingY());
        Grid walls = sight.overWalls() ? null : view.frame().map().sight();
        Fan fan = new Fan(walls, eye, facing, sight.angle(), detailed ? sight.loseRange() : sight.range());
        int colour = tintOf(body.status());
        // The cones of those who fight all overlap, and must not hide them or their attacks.
        double strength = body.status().hasNoticed() ? 0.4 : 1;
        int fill = Colours.faded(colour, (detailed ? 0.22 : 0.12) * strength);
        double[] seen = fan.outline(ray -> smoothFirstDark(sight, eye, ray));
        if (sight.darkRange() < sight.range()) {
            litPatches(fan, sight, eye, fill);
        }
        if (detailed && sight.darkRange() < sight.range()) {
            brush.polyline(view.pixels(1), Colours.faded(colour, 0.4), fan.outline(sight.range()));
        }
        brush.polygon(fill, seen);
        if (daylight > 0.5) {
            brush.polyline(view.pixels(3), Colours.faded(SceneView.EDGE, 0.24 * strength), seen);
        }
        brush.polyline(
                view.pixels(detailed ? 1.6 : 1.1), Colours.faded(colour, detailed ? 0.95 : 0.65 * strength), seen);
        if (detailed && sight.loseRange() > sight.range()) {
            dotted(fan, eye, sight.range(), colour);
        }
        if (detailed && sight.angle() < 360 && sight.nearRange() > 0) {
            double[] near = new Fan(walls, eye, facing, 360, sight.nearRange()).outline(sight.nearRange());
            brush.polygon(Colours.faded(colour, 0.14), near);
            brush.polyline(view.pixels(1), Colours.faded(colour, 0.8), near);
        }
    }

    private static int tintOf(BodyStatus status) {
        if (status.hasNoticed()) {
            return ALARMED;
        }
        return status.contacts().isEmpty() ? CALM : Colours.mix(SUSPICIOUS, 0xffff8f2e, status.awareness());
    }

    /** Dots the end of each ray that reaches past {@code range}. */
    private void dotted(Fan fan, Point eye, double range, int colour) {
        for (Fan.Ray ray : fan.rays()) {
            if (ray.length() > range) {
                double x = eye.x() + ray.x() * ray.length();
                double y = eye.y() + ray.y() * ray.length();
                brush.oval(x, y, view.pixels(2.8), view.pixels(2.8), Colours.faded(SceneView.EDGE, 0.4));
                brush.oval(x, y, view.pixels(1.8), view.pixels(1.8), colour);
            }
        }
    }

    /** Light changes from tile to tile, which would make the edge of the dark a staircase. */
    private double smoothFirstDark(FieldOfView sight, Point eye, Fan.Ray ray) {
        double middle = firstDark(sight, eye, ray);
        double sum = middle;
        for (double sine : new double[] {-0.07, -0.035, 0.035, 0.07}) {
            Fan.Ray beside = new Fan.Ray(ray.x() - ray.y() * sine, ray.y() + ray.x() * sine, ray.length());
            double other = firstDark(sight, eye, beside);
            sum += Math.abs(other - middle) < SMOOTHED ? other : middle;
        }
        return sum / 5;
    }

    private double firstDark(FieldOfView sight, Point eye, Fan.Ray ray) {
        if (sight.darkRange() >= sight.range()) {
            return sight.range();
        }
        return endOfStretch(sight, eye, ray, Math.max(sight.nearRange(), sight.darkRange()), true);
    }

    /** Beyond the dark, it sees those who stand by a lamp. */
    private void litPatches(Fan fan, FieldOfView sight, Point eye, int fill) {
        Deque<Point> patch = new ArrayDeque<>();
        for (Fan.Ray ray : fan.rays()) {
            double from = endOfStretch(sight, eye, ray, firstDark(sight, eye, ray) + LIGHT_STEP, false);
            double to = endOfStretch(sight, eye, ray, from, true);
            if (to > from) {
                patch.addFirst(new Point(eye.x() + ray.x() * from, eye.y() + ray.y() * from));
                patch.addLast(new Point(eye.x() + ray.x() * to, eye.y() + ray.y() * to));
            } else {
                fillAndClear(patch, fill);
            }
        }
        fillAndClear(patch, fill);
    }

    private void fillAndClear(Deque<Point> patch, int fill) {
        if (patch.size() > 2) {
            brush.polygon(
                    fill,
                    patch.stream()
                            .flatMapToDouble(at -> DoubleStream.of(at.x(), at.y()))
                            .toArray());
        }
        patch.clear();
    }

    /** How far along a ray, from {@code start} on, there is enough light to be {@code seen}, or else too little. */
    private double endOfStretch(FieldOfView sight, Point eye, Fan.Ray ray, double start, boolean seen) {
        double end = Math.min(ray.length(), sight.range());
        for (double metres = start; metres < end; metres += LIGHT_STEP) {
            double reach = sight.rangeIn(
                    view.frame().map().light(eye.x() + ray.x() * metres, eye.y() + ray.y() * metres, daylight));
            if ((metres <= reach) != seen) {
                return seen ? Math.max(start, Math.max(reach, metres - LIGHT_STEP)) : metres;
            }
        }
        return end;
    }

    private void noise(Prop noise) {
        double age = Math.max(0, view.time().secondsAfter(noise.from())) / PerceptionSystem.NOISE_SECONDS;
        double left = Math.max(0, 1 - age);
        double radius = noise.amount() * (1 - 0.88 * left * left);
        double opacity = Math.min(1, left * 1.6);
        Point at = noise.at();
        brush.ring(at.x(), at.y(), radius, radius, view.pixels(3.5), Colours.faded(SceneView.EDGE, 0.22 * opacity));
        brush.ring(at.x(), at.y(), radius, radius, view.pixels(1.5), Colours.faded(Colours.WHITE, 0.8 * opacity));
    }
}
