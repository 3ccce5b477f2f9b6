package dev.deadwood.tools.ports;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import dev.deadwood.core.project.Project;
import dev.deadwood.core.space.OpenField;
import dev.deadwood.core.value.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the village from its files and from its bundle, for long enough that its trees get hot, and prints what happens. */
final class ShrunkGame {
    private ShrunkGame() {}

    public static void main(String[] arguments) throws IOException {
        play(Project.load(Path.of(arguments[0])));
        play(Project.fromBundle(Files.readAllBytes(Path.of(arguments[1]))));
    }

    private static void play(Project project) {
        Life life = new Life(new OpenField(1 / 20.0), 1, 1);
        project.loadInto(life, new Bindings<Being>());
        life.onEvent(event -> System.out.println(event.tick() + " " + event.kind() + " " + event.details()));
        for (int i = 0; i < 150; i++) {
            life.births.spawn("zombie", new Point(i * 100, 0), "", being -> {});
        }
        life.births.spawn("villager", new Point(1, 0), "", being -> {});
        for (int tick = 0; tick < 2000; tick++) {
            life.tick(tick / 20.0);
        }
    }
}
