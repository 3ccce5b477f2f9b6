package dev.deadwood.bench;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.binding.Bindings;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.engine.Population;
import dev.deadwood.core.engine.Program;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.json.JsonReader;
import dev.deadwood.core.project.FileKind;
import dev.deadwood.core.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The monsters on Deadwood, through its public API. */
final class DeadwoodGame extends Game {
    final Population<Monster> population = new Population<>(0);

    DeadwoodGame(int count) {
        this(count, lambdas(), UnaryOperator.identity());
    }

    /** With a change to the root of the tree. */
    private DeadwoodGame(int count, Bindings<Monster> bindings, UnaryOperator<Json.Obj> change) {
        super(count);
        Map<String, byte[]> files = files("monster/monster.nodes.json", "monster/monster.tree.json");
        Json.Obj tree =
                Project.read(files).find(FileKind.TREE, "monster").orElseThrow().json();
        files.put(
                "monster/monster.tree.json",
                tree.with("root", change.apply(tree.object("root"))).toString().getBytes(StandardCharsets.UTF_8));
        Program<Monster> brain = Project.read(files).compile("monster", bindings);
        for (Monster monster : monsters) {
            population.add(monster.id, monster, brain).set("sight", monster.sight);
        }
    }

    @Override
    void think() {
        population.tick((double) tick / Monster.TICKS_PER_SECOND);
    }

    static Program<Monster> brain() {
        return Project.read(files("monster/monster.nodes.json", "monster/monster.tree.json"))
                .compile("monster", lambdas());
    }

    /** With the leaves bound through the typed class. */
    static DeadwoodGame typed(int count) {
        return new DeadwoodGame(count, new TypedMonsterNodes().bindings(), UnaryOperator.identity());
    }

    /** With 2,000 more nodes, in 400 branches that never start. One node in five has a timer. */
    static DeadwoodGame withIdleNodes(int count) {
        String branch = """
{"id": "a#", "type": "sequence", "when": "self.ammo > #", "children": [{"id": "b#", "type": "isBored"},
{"id": "c#", "type": "yawn"}, {"id": "d#", "type": "rest"}, {"id": "e#", "type": "wait", "args": {"seconds": 1}}]}""";
        return new DeadwoodGame(
                count,
                lambdas(),
                root -> root.with(
                        "children",
                        Json.of(Stream.concat(
                                        root.list("children").stream(),
                                        IntStream.range(0, 400)
                                                .mapToObj(
                                                        i -> JsonReader.parse(branch.replace("#", String.valueOf(i)))))
                                .toList())));
    }

    /** With the whole tree behind a wait that does not end. */
    static DeadwoodGame waiting(int count) {
        Json wait = JsonReader.parse("{\"id\": \"sleep\", \"type\": \"wait\", \"args\": {\"seconds\": 1e9}}");
        return new DeadwoodGame(
                count,
                lambdas(),
                root -> Json.Obj.EMPTY
                        .with("id", "day")
                        .with("type", "sequence")
                        .with("children", Json.of(List.of(wait, root))));
    }

    List<Agent<Monster>> agents() {
        return population.agents();
    }

    static Bindings<Monster> lambdas() {
        return new Bindings<Monster>()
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
                .task("walk", call -> until(call.self().walk(call.number("speed"))));
    }

    static Status until(boolean done) {
        return done ? Status.SUCCESS : Status.RUNNING;
    }

    static Map<String, byte[]> files(String... resources) {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : resources) {
            try (InputStream in = requireNonNull(DeadwoodGame.class.getResourceAsStream("/" + name))) {
                files.put(name, in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return files;
    }
}
