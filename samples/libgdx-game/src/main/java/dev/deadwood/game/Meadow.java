package dev.deadwood.game;

import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;

/** The game's side of the bargain: a fenced meadow with a pond and some roofs, through a minute of night and half a minute of day. */
final class Meadow extends OpenField {
    static final Area BOUNDS = new Area(0, 0, 48, 32);
    static final Area POND = new Area(32, 20, 42, 27);
    static final List<Area> SHELTERS = List.of(new Area(6, 5, 11, 9), new Area(36, 4, 41, 8), new Area(9, 22, 14, 26));

    private static final double POND_DEPTH = 2.5;
    private static final double NIGHT_SECONDS = 60;
    private static final double CYCLE_SECONDS = 90;
    private static final double TWILIGHT_SECONDS = 4;

    double seconds;

    Meadow() {
        super(1.0 / Night.TICK_RATE);
    }

    @Override
    public Area bounds() {
        return BOUNDS;
    }

    @Override
    public boolean canStand(double x, double y, double width) {
        return BOUNDS.contains(new Point(x, y));
    }

    @Override
    public double daylight() {
        double time = seconds % CYCLE_SECONDS;
        return Math.max(0, Math.min(1, Math.min(time - NIGHT_SECONDS, CYCLE_SECONDS - time) / TWILIGHT_SECONDS));
    }

    @Override
    public boolean hasRoof(double x, double y) {
        return SHELTERS.stream().anyMatch(shelter -> shelter.contains(new Point(x, y)));
    }

    @Override
    public double waterDepth(double x, double y) {
        return POND.contains(new Point(x, y)) ? POND_DEPTH : 0;
    }

    @Override
    public List<Point> places(String tag) {
        return SHELTERS.stream().map(shelter -> shelter.at(0.5, 0.5)).toList();
    }
}
