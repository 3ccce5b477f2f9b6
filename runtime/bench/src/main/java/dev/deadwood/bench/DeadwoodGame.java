package dev.deadwood.bench;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The monsters on Deadwood, through its public API. */
final class DeadwoodGame extends Game {
    private final Population<Monster> population = new Population<>(0);

    DeadwoodGame(int count) {
        super(count);
        Program<Monster> brain = project()
                .compile(
                        "monster",
                        new Bindings<Monster>()
                                .numberProperty("ammo", monster -> monster.ammo)
                                .numberProperty("distance", monster -> monster.distance)
                                .numberProperty("health", monster -> monster.health)
                                .numberProperty("hunger", monster -> monster.hunger)
                                .condition("hasFood", call -> call.self().hasFood())
                                .condition("hasStamina", call -> call.self().hasStamina())
                                .condition("isBored", call -> call.self().isBored())
                                .action("cry", call -> call.self().makeNoise())
                                .action("nextPoint", call -> call.self().nextPoint())
                                .action("pickUp", call -> call.self().pickUp())
                                .action("spit", call -> call.self().spit())
                                .action("strike", call -> call.self().strike(call.number("damage")))
                                .action("yawn", call -> call.self().makeNoise())
                                .task("aim", call -> until(call.self().aim()))
                                .task("chase", call -> until(call.self().chase(call.number("speed"))))
                                .task("eat", call -> until(call.self().eat()))
                                .task("flee", call -> until(call.self().flee(call.number("speed"))))
                                .task("forage", call -> until(call.self().forage()))
                                .task("rest", call -> until(call.self().rest()))
                                .task("walk", call -> until(call.self().walk(call.number("speed")))));
        for (Monster monster : monsters) {
            population.add(monster.id, monster, brain).set("sight", monster.sight);
        }
    }

    @Override
    void think() {
        population.tick((double) tick / Monster.TICKS_PER_SECOND);
    }

    List<Agent<Monster>> agents() {
        return population.agents();
    }

    private static Status until(boolean done) {
        return done ? Status.SUCCESS : Status.RUNNING;
    }

    private static Project project() {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : List.of("monster.nodes.json", "monster.tree.json")) {
            try (InputStream in = requireNonNull(DeadwoodGame.class.getResourceAsStream("/monster/" + name))) {
                files.put(name, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return Project.read(files);
    }
}
