package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.creatures.config.ProjectileType;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.life.Projectile;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.AttackFrame;
import java.util.List;

/** Draws the projectiles in flight, a puff where each has stopped, and the ring of a blast. */
public final class ProjectileArt {
    /** How many metres above its shadow a projectile is drawn. */
    private static final double LIFT = 0.7;

    private static final double PUFF_SECONDS = 0.3;
    private static final double BLAST_SECONDS = 0.45;
    private static final int SPARKS = 6;

    /** With more than this many in the picture, each is a dot. */
    private static final int MOST_FIGURES = 120;

    private static final int MOST_IMPACTS = 40;
    private static final int EDGE = Colours.faded(SceneView.EDGE, 0.7);

    private final Brush brush;
    private final SceneView view;

    public ProjectileArt(Brush brush, SceneView view) {
        this.brush = brush;
        this.view = view;
    }

    public void draw() {
        AttackFrame attacks = view.frame().attacks();
        List<Projectile> shown = attacks.projectiles().stream()
                .filter(projectile -> view.shows(projectile.at(), 3))
                .toList();
        for (Projectile projectile : shown) {
            ProjectileType type = attacks.kinds().get(projectile.kind());
            if (type != null) {
                fly(projectile, type, shown.size() <= MOST_FIGURES && view.pixelsAMetre() >= TerrainArt.DETAILED);
            }
        }
        int drawn = 0;
        for (int i = attacks.impacts().size() - 1; i >= 0 && drawn < MOST_IMPACTS; i--) {
            AttackFrame.Impact impact = attacks.impacts().get(i);
            ProjectileType type = attacks.kinds().get(impact.kind());
            if (type != null && view.shows(impact.at(), type.blastRadius() + 1)) {
                burst(impact, type);
                drawn++;
            }
        }
    }

    /** Where a projectile is at the picture's time, which may be before its tick. It is never behind the place of its shot. */
    static Point placeOf(Projectile projectile, ProjectileType type, SceneView view) {
        double flown = Math.max(0, view.frame().secondsSince(projectile.until()) + type.lifeSpan());
        double early = DrawnTime.of(view.frame()).secondsAfter(0) - view.time().secondsAfter(0);
        double back = Math.min(flown, early) * type.speed();
        return new Point(
                projectile.at().x() - projectile.direction().x() * back,
                projectile.at().y() - projectile.direction().y() * back);
    }

    private void fly(Projectile projectile, ProjectileType type, boolean detailed) {
        Point at = placeOf(projectile, type, view);
        int colour = Colours.parse(type.colour());
        if (!detailed) {
            double size = view.size(0.2, 2.5, 6);
            brush.rectangle(at.x() - size / 2, at.y() - LIFT - size / 2, size, size, colour);
            return;
        }
        double scale = Math.max(1, view.pixels(22));
        double radians =
                Math.atan2(projectile.direction().y(), projectile.direction().x());
        brush.oval(at.x(), at.y(), 0.16 + type.radius(), 0.07 + type.radius() / 2, Colours.SHADOW);
        brush.at(at.x(), at.y() - LIFT, scale, scale, () -> brush.turned(radians, 1, () -> figure(type, colour)));
    }

    /** It points to the right, with its tip at the origin. */
    private void figure(ProjectileType type, int colour) {
        switch (type.figure()) {
            case "bolt" -> {
                brush.line(-0.75, 0, -0.05, 0, 0.34, Colours.faded(colour, 0.3));
                brush.line(-0.55, 0, -0.03, 0, 0.22, EDGE);
                brush.line(-0.55, 0, -0.03, 0, 0.16, colour);
                brush.line(-0.35, 0, -0.05, 0, 0.06, Colours.lighter(colour, 0.8));
            }
            case "ball" -> {
                double radius = Math.max(0.2, type.radius());
                brush.polygon(Colours.faded(colour, 0.4), 0, -radius, -radius * 4.5, 0, 0, radius);
                brush.oval(0, 0, radius * 1.6, radius * 1.6, Colours.faded(colour, 0.25));
                brush.oval(0, 0, radius + 0.03, radius + 0.03, EDGE);
                brush.oval(0, 0, radius, radius, colour);
                brush.oval(radius * 0.2, 0, radius * 0.5, radius * 0.5, Colours.lighter(colour, 0.7));
            }
            case "shard" -> {
                brush.polygon(EDGE, 0.16, 0, -0.2, -0.17, -0.72, 0, -0.2, 0.17);
                brush.polygon(colour, 0.08, 0, -0.2, -0.13, -0.62, 0, -0.2, 0.13);
                brush.polygon(Colours.lighter(colour, 0.6), 0.08, 0, -0.2, -0.13, -0.62, 0);
            }
            default -> {
                brush.line(-1.4, 0, -0.8, 0, 0.05, Colours.faded(Colours.WHITE, 0.25));
                brush.line(-0.75, 0, -0.05, 0, 0.13, EDGE);
                brush.polygon(EDGE, 0.17, 0, -0.2, -0.16, -0.2, 0.16);
                brush.line(-0.75, 0, -0.05, 0, 0.06, colour);
                brush.polygon(Colours.lighter(colour, 0.5), 0.1, 0, -0.17, -0.11, -0.17, 0.11);
                brush.polygon(Colours.lighter(colour, 0.5), -0.52, 0, -0.82, -0.13, -0.72, 0, -0.82, 0.13);
            }
        }
    }

    private void burst(AttackFrame.Impact impact, ProjectileType type) {
        double age = Math.max(0, view.time().secondsAfter(impact.time()));
        int colour = Colours.parse(type.colour());
        Point at = impact.at();
        if (type.blastRadius() > 0 && age < BLAST_SECONDS) {
            double left = 1 - age / BLAST_SECONDS;
            double[] reach = new Fan(view.frame().map().sight(), at, new Point(1, 0), 360, type.blastRadius())
                    .outline(type.blastRadius() * (1 - 0.6 * Math.pow(left, 4)));
            brush.polygon(Colours.faded(colour, 0.45 * left), reach);
            brush.polyline(view.pixels(5), Colours.faded(SceneView.EDGE, 0.35 * left), reach);
            brush.polyline(view.pixels(2.5), Colours.faded(Colours.lighter(colour, 0.4), left), reach);
        }
        if (age < PUFF_SECONDS) {
            double grown = age / PUFF_SECONDS;
            brush.oval(
                    at.x(),
                    at.y() - LIFT,
                    0.2 + grown * 0.3,
                    0.2 + grown * 0.3,
                    Colours.faded(Colours.WHITE, 0.7 * (1 - grown)));
            for (int spark = 0; spark < SPARKS; spark++) {
                double radians = (spark + RandomHash.roll(0, impact.id(), spark, 0, 0)) * 2 * Math.PI / SPARKS;
                double away = 0.25 + grown * 0.5;
                brush.oval(
                        at.x() + Math.cos(radians) * away,
                        at.y() - LIFT + Math.sin(radians) * away,
                        0.07,
                        0.07,
                        Colours.faded(colour, 1.4 - 1.4 * grown));
            }
        }
    }
}
