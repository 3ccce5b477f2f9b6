package dev.deadwood.tools.run.picture;

import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.life.Strike;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.asset.Colours;
import dev.deadwood.world.sim.AttackFrame;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.terrain.Grid;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** Draws each strike's warning on the ground, which fills through the wind-up, and its flash as it lands. */
public final class StrikeArt {
    private static final int WARNING = 0xffff2d55;
    private static final int FLASH = 0xfffff3d6;
    private static final double FLASH_SECONDS = 0.3;

    /** The most warnings, and the most flashes, in one picture. */
    private static final int MOST = 100;

    private final Brush brush;
    private final SceneView view;

    public StrikeArt(Brush brush, SceneView view) {
        this.brush = brush;
        this.view = view;
    }

    public void draw() {
        AttackFrame attacks = view.frame().attacks();
        attacks.strikes().stream()
                .filter(strike -> isShown(strike.zone()))
                .filter(strike -> !strike.timing().landed()
                        || view.time().secondsAfter(strike.timing().activeUntil()) < 0)
                .limit(MOST)
                .forEach(this::strike);
        attacks.landings().stream()
                .filter(landing -> isShown(landing.zone()) && view.time().secondsAfter(landing.time()) < FLASH_SECONDS)
                .limit(MOST)
                .forEach(this::flash);
    }

    private boolean isShown(Strike.Zone zone) {
        return view.shows(zone.origin(), zone.range() + zone.width());
    }

    private void strike(Strike strike) {
        Strike.Zone zone = strike.zone();
        Strike.Timing timing = strike.timing();
        Optional<Body> attacker = view.frame().body(Body.idOf(strike.attacker()));
        Point origin = zone.followsAttacker() ? attacker.map(view::placeOf).orElse(zone.origin()) : zone.origin();
        DoubleFunction<double[]> outline = outlineOf(zone, origin);
        double[] whole = outline.apply(zone.range());
        if (timing.landed()) {
            brush.polygon(Colours.faded(Colours.mix(WARNING, FLASH, 0.45), 0.6), whole);
        } else {
            // A stun moves the times on in each tick, so the time between two ticks would make the fill quiver.
            boolean isHeld = attacker.flatMap(body -> body.status().stun()).isPresent();
            double elapsed = isHeld
                    ? view.frame().secondsSince(timing.from())
                    : view.time().secondsAfter(timing.from());
            double windUp = (timing.activeFrom() - timing.from()) / Time.MICROS_A_SECOND;
            double share = windUp == 0 ? 1 : Math.max(0, Math.min(1, elapsed / windUp));
            brush.polygon(Colours.faded(WARNING, 0.18), whole);
            brush.polygon(Colours.faded(WARNING, 0.42), outline.apply(zone.range() * share));
        }
        brush.polyline(view.pixels(4.5), Colours.faded(SceneView.EDGE, 0.5), whole);
        brush.polyline(view.pixels(2.2), timing.landed() ? FLASH : Colours.lighter(WARNING, 0.15), whole);
    }

    private void flash(AttackFrame.Landing landing) {
        double left = 1 - Math.max(0, view.time().secondsAfter(landing.time())) / FLASH_SECONDS;
        double[] whole = outlineOf(landing.zone(), landing.zone().origin())
                .apply(landing.zone().range());
        brush.polygon(Colours.faded(FLASH, 0.7 * left * left), whole);
        brush.polyline(view.pixels(2.2), Colours.faded(WARNING, left), whole);
    }

    /** Gives the zone's outline up to any range. Walls shelter what is behind them. */
    private DoubleFunction<double[]> outlineOf(Strike.Zone zone, Point origin) {
        Grid walls = view.frame().map().sight();
        if (zone.form() != Strike.Form.LINE) {
            double degrees = zone.form() == Strike.Form.CIRCLE ? 360 : zone.angle();
            return new Fan(walls, origin, zone.direction(), degrees, zone.range())::outline;
        }
        double dx = zone.direction().x();
        double dy = zone.direction().y();
        double clear = zone.range()
                * walls.raycast(origin.x(), origin.y(), origin.x() + dx * zone.range(), origin.y() + dy * zone.range());
        double leftX = origin.x() + dy * zone.width() / 2;
        double leftY = origin.y() - dx * zone.width() / 2;
        double rightX = origin.x() - dy * zone.width() / 2;
        double rightY = origin.y() + dx * zone.width() / 2;
        return range -> {
            double x = dx * Math.min(clear, range);
            double y = dy * Math.min(clear, range);
            return new double[] {
                leftX, leftY, leftX + x, leftY + y, rightX + x, rightY + y, rightX, rightY, leftX, leftY
            };
        };
    }
}
