package dev.deadwood.world.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small world that is put together for one test, with a log of its events. A backquote stands for a double quote. */
final class Stage {
    final List<LifeEvent> events = new ArrayList<>();

    World world;

    private final List<String> files = new ArrayList<>(List.of("hero.creature.json", "{`tags`: [`player`]}"));
    private final List<String> placed = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();

    /** A node. Its id is made from its text, so no two in a tree may be the same. */
    static String node(String type, String args, String... children) {
        String rest = "`type`: `" + type + "`, `args`: {" + args + "}, `children`: " + List.of(children);
        return "{`id`: `" + type + rest.hashCode() + "`, " + rest + "}";
    }

    /** Runs these in order, and then does nothing. */
    static String once(String... nodes) {
        return node(
                "sequence",
                "",
                Stream.concat(Stream.of(nodes), Stream.of(node("idle", ""))).toArray(String[]::new));
    }

    static String log(String expression) {
        return node("log", "`message`: `='' + (" + expression + ")`");
    }

    Stage file(String path, String text) {
        files.addAll(List.of(path, text));
        return this;
    }

    Stage tree(String name, String root) {
        return file(
                name + ".tree.json",
                "{`blackboard`: {`it`: {`type`: `entity`}, `other`: {`type`: `entity`}, `spot`: {`type`: `point`}}, `root`: "
                        + root + "}");
    }

    Stage creature(String name, String more, String root) {
        return tree(name, root)
                .file(name + ".creature.json", "{`brain`: `" + name + "`" + (more.isEmpty() ? "" : ", " + more) + "}");
    }

    /** Ids follow the order of these calls. A creature starts facing down the map. */
    Stage place(String creature, double x, double y) {
        placed.add("{`creature`: `" + creature + "`, `at`: [" + x + ", " + y + "]}");
        return this;
    }

    Stage with(String worldFields) {
        fields.add(worldFields);
        return this;
    }

    /** A field of 20 by 20, with a wall along the row at y = 10 from x = 0 to 9. */
    Stage walled() {
        List<String> rows = new ArrayList<>(Collections.nCopies(20, "`" + ".".repeat(20) + "`"));
        rows.set(10, "`" + "#".repeat(10) + ".".repeat(10) + "`");
        return with("`tiles`: " + rows);
    }

    Stage at(int tickRate) {
        return file("deadwood.json", "{`tickRate`: " + tickRate + "}");
    }

    SourceProject project() {
        String all = Stream.concat(fields.stream(), Stream.of("`creatures`: " + placed))
                .collect(Collectors.joining(", "));
        return Worlds.project(Stream.concat(files.stream(), Stream.of("w.world.json", "{" + all + "}"))
                .toArray(String[]::new));
    }

    Stage run(double seconds) {
        if (world == null) {
            world = Worlds.start(project(), 1, 1);
            world.onEvent(events::add);
        }
        Worlds.run(world, seconds);
        assertThat(events).noneMatch(LifeEvent::isTrouble);
        return this;
    }

    SimulatedBeing being(int id) {
        return run(0).world.life().find(id);
    }

    LifeSimulation life() {
        return run(0).world.life();
    }

    List<LifeEvent> events(LifeEvent.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind).toList();
    }

    List<Double> times(LifeEvent.Kind kind) {
        return events(kind).stream()
                .map(event -> (double) event.tick() / world.tickRate().perSecond())
                .toList();
    }

    /** Whom each event of the kind was done to. */
    List<Long> targets(LifeEvent.Kind kind) {
        return events(kind).stream().map(LifeEvent::target).toList();
    }

    List<String> logs() {
        return events(LifeEvent.Kind.LOG).stream()
                .map(event -> event.details().text("message"))
                .toList();
    }

    /** The notes that a creature's nodes give in the next tick. */
    List<Message> notes(int id) {
        List<Message> notes = new ArrayList<>();
        being(id).agent().observe(new NodeObserver() {
            @Override
            public boolean readsNotes() {
                return true;
            }

            @Override
            public void noted(CompiledNode node, Message why) {
                notes.add(why);
            }
        });
        world.tick();
        being(id).agent().observe(null);
        return notes;
    }

    /** Requires that running on from a rewind, and from a save in a new world, gives what running straight on does. */
    void assertRewindsAndSaves(double seconds) {
        WorldState start = world.snapshot();
        byte[] save = WorldSave.write(world, "w");
        String end = Worlds.run(world, seconds).snapshot().hash();
        world.rewind(start);
        assertThat(Worlds.run(world, seconds).snapshot().hash()).isEqualTo(end);
        World other = Worlds.start(project(), 9, 2);
        new WorldSave("save", save).loadInto(other);
        assertThat(other.snapshot().hash()).isEqualTo(start.hash());
        assertThat(Worlds.run(other, seconds).snapshot().hash()).isEqualTo(end);
    }
}
