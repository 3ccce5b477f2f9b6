package dev.deadwood.bench;

import java.util.List;

/** The game object of the benchmark, with the trivial leaves that every engine calls. */
final class Monster {
    static final int TICKS_PER_SECOND = 20;

    private static final int CYCLE = 400;

    final int id;
    final double sight;
    double health = 100;
    double distance = 30;
    double hunger;
    double ammo;

    private double stamina;
    private double dealt;
    private double wayLeft;
    private int progress;
    private int food;
    private int points;
    private int noises;

    Monster(int id) {
        this.id = id;
        sight = 12 + id % 5;
        hunger = id % 60;
    }

    /** The game's part of a tick. An enemy comes and goes, at a different moment for each monster. */
    void live(int tick) {
        int phase = (tick + id * 37) % CYCLE;
        hunger += 0.1;
        if (phase == 0) {
            distance = 11;
            ammo = 2;
            stamina = 3;
        } else if (phase == 160) {
            distance = 30;
        } else if (distance <= 2) {
            health -= 0.5;
        }
    }

    boolean hasStamina() {
        return stamina > 0;
    }

    boolean hasFood() {
        return food > 0;
    }

    boolean isBored() {
        return points % 3 == 0;
    }

    boolean makeNoise() {
        noises++;
        return true;
    }

    boolean strike(double damage) {
        stamina--;
        dealt += damage;
        return true;
    }

    boolean spit() {
        ammo--;
        dealt++;
        return true;
    }

    boolean pickUp() {
        food += 2;
        return true;
    }

    boolean nextPoint() {
        points++;
        wayLeft = 3 + points % 4;
        return true;
    }

    // The tasks return whether they are done.

    boolean flee(double speed) {
        distance += speed;
        return distance > 20;
    }

    boolean rest() {
        return ++progress % 20 == 0 && (health = 100) > 0;
    }

    boolean aim() {
        return ++progress % 4 == 0;
    }

    boolean chase(double speed) {
        distance -= speed;
        return distance <= 2;
    }

    boolean forage() {
        return ++progress % 15 == 0;
    }

    boolean eat() {
        if (++progress % 10 != 0) {
            return false;
        }
        food--;
        hunger = 0;
        return true;
    }

    boolean walk(double speed) {
        wayLeft -= speed;
        return wayLeft <= 0;
    }

    /** All of its state, to compare engines by. */
    List<Number> state() {
        return List.of(health, distance, hunger, ammo, stamina, dealt, wayLeft, progress, food, points, noises);
    }
}
