package dev.deadwood.world.sim;

import java.util.ArrayList;
import java.util.List;

/** What one creature has decided to do in this tick. Of several steps or looks, the last holds. */
final class Intents {
    final List<Blow> blows = new ArrayList<>(0);
    double stepX;
    double stepY;
    double lookX;
    double lookY;
    double healing;

    record Blow(int target, double damage) {}

    void clear() {
        blows.clear();
        stepX = 0;
        stepY = 0;
        lookX = 0;
        lookY = 0;
        healing = 0;
    }
}
