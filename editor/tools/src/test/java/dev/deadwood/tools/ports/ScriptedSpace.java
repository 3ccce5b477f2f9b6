package dev.deadwood.tools.ports;

import dev.deadwood.core.life.Being;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.spawn.Area;
import dev.deadwood.core.value.Point;
import java.util.List;

/** A field with a little of everything, which the other engines' tests have too. */
final class ScriptedSpace extends OpenField {
    static final Point DOOR = new Point(6, 6);

    int tick;

    private final List<String> lines;
    private boolean doorStands = true;

    ScriptedSpace(List<String> lines) {
        super(1.0 / 20);
        this.lines = lines;
    }

    @Override
    public String difficulty() {
        return tick < 60 ? "hard" : "normal";
    }

    @Override
    public String date() {
        return "10-31";
    }

    @Override
    public double hour() {
        return tick / 20.0;
    }

    @Override
    public double daylight() {
        return tick % 200 < 150 ? 0 : 1;
    }

    @Override
    public boolean hasRoof(double x, double y) {
        return y < 4;
    }

    @Override
    public boolean hasDoor(double x, double y) {
        return doorStands && Point.length(DOOR.x() - x, DOOR.y() - y) < 3;
    }

    @Override
    public double waterDepth(double x, double y) {
        return x < 3 ? 2 : 0;
    }

    @Override
    public List<Point> places(String tag) {
        return tag.isEmpty() ? List.of() : List.of(DOOR, new Point(2, 9), new Point(13, 3));
    }

    @Override
    public boolean canStand(double x, double y, double width) {
        return y < 10 || Math.abs(x - 10) > width + 0.5;
    }

    @Override
    public Area bounds() {
        return new Area(0, 0, 16, 16);
    }

    @Override
    public boolean canSee(Being being, Being other) {
        return (being.x() < 12) == (other.x() < 12);
    }

    /** A thin wall stands where x is 12. */
    @Override
    public double raycast(double x, double y, double toX, double toY) {
        return (x < 12) == (toX < 12) ? 1 : Math.min(0.999, (12 - x) / (toX - x));
    }

    @Override
    public double pathLength(Being being, double x, double y) {
        return Math.abs(x - being.x()) + Math.abs(y - being.y());
    }

    @Override
    public Point obstacle(Being being) {
        return hasDoor(being.x(), being.y()) ? DOOR : Point.NOWHERE;
    }

    @Override
    public void setAnimation(Being being, String flag, boolean on) {
        lines.add("animate " + being.id() + " " + flag + " " + on);
    }

    @Override
    public void breakDoor(double x, double y) {
        doorStands = false;
    }
}
