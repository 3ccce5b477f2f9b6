package dev.deadwood.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.Facades;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import java.nio.file.Path;

/**
 * Whole creatures in a square yard, with prey that cannot be killed. The C# and TypeScript benchmarks have the same games: the
 * village's zombies {@code roaming} alone or {@code hunting} villagers, and the Keep's squads {@code guarding} against heroes.
 */
final class CreatureGame {
    private static final double SPACING = 4;
    private static final int SQUAD_SIZE = 4;

    final Life life;

    private final int count;
    private final int columns;
    private final int tickRate;

    CreatureGame(String game, int count) {
        boolean isKeep = game.equals("guarding");
        Project project = Project.load(Path.of("../../samples", isKeep ? "keep" : "village"));
        this.count = count;
        columns = (int) Math.ceil(Math.sqrt(count));
        tickRate = project.tickRate();
        life = new Life(new Yard(1.0 / tickRate, columns * SPACING, isKeep ? 1 : 0), 0, 1);
        project.loadInto(life, new Bindings<Being>());
        generateCode();
        if (isKeep) {
            for (int i = 0; i < count; i++) {
                life.squads.join(spawn("guard", i, 0.5), "squad " + i / SQUAD_SIZE);
            }
            spawnPrey("hero", count / 50);
            return;
        }
        for (int i = 0; i < count; i++) {
            spawn("zombie", i, 0.5);
        }
        if (game.equals("hunting")) {
            spawnPrey("villager", count / 20);
        }
    }

    double sumOfPositions() {
        double sum = 0;
        for (Being being : life.beings()) {
            sum += being.x() + being.y();
        }
        return sum;
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            life.tick((double) life.ticks() / tickRate);
        }
    }

    /** The other engines start on generated code. Left to its own thread, Java's might come only after the warm-up. */
    private void generateCode() {
        Facades.unwrap(life).content().creatures().values().stream()
                .filter(kind -> kind.creature().brain() != null)
                .forEach(kind ->
                        assertThat(kind.program().hotTree().generateNow()).isTrue());
    }

    private Being spawn(String creature, int cell, double offset) {
        int row = cell / columns;
        Point at = new Point((cell % columns + offset) * SPACING, (row + offset) * SPACING);
        return life.births.spawn(creature, at, "", being -> {});
    }

    private void spawnPrey(String creature, int preyCount) {
        for (int i = 0; i < preyCount; i++) {
            Being being = spawn(creature, i * count / preyCount, 0.75);
            life.condition.addModifier(being, new Modifier("tough", "maxHealth", Modifier.Operation.ADD, 1e9), false);
            life.combat.heal(being, 1e9);
        }
    }

    /** A square that nobody can leave. */
    private static final class Yard extends OpenField {
        private final double side;
        private final double daylight;

        Yard(double tickSeconds, double side, double daylight) {
            super(tickSeconds);
            this.side = side;
            this.daylight = daylight;
        }

        @Override
        public double daylight() {
            return daylight;
        }

        @Override
        public boolean canStand(double x, double y, double width) {
            return x >= 0 && y >= 0 && x <= side && y <= side;
        }
    }
}
