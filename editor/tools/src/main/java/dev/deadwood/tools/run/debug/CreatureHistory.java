package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one creature has done, and what has happened to it. */
public record CreatureHistory(List<Turn> turns, List<LifeEvent> events) {
    static final CreatureHistory NONE = new CreatureHistory(List.of(), List.of());

    /** From this tick on it was doing these things, side by side. */
    public record Turn(int tick, List<String> branches) {}

    /** A stretch in which one branch ran, on a lane of its own. One that still runs ends at {@link Integer#MAX_VALUE}. */
    public record Stretch(String branch, int lane, int from, int to) {}

    /** One line of its history. */
    public record Line(int tick, Message text, boolean isEvent) {}

    /** The first tick that shows what an event did. */
    public static int tickOf(LifeEvent event) {
        return event.tick() + 1;
    }

    static boolean concerns(LifeEvent event, int id) {
        return id >= 0 && (event.entity() == id || event.target() == id);
    }

    /** Each running node with none running below it, after the nearest labelled node above it. */
    static List<String> branches(List<CompiledNode> running) {
        Map<String, CompiledNode> byPath =
                running.stream().collect(Collectors.toMap(node -> node.info().path(), node -> node));
        Set<String> parents = running.stream().map(node -> node.info().parent()).collect(Collectors.toSet());
        return running.stream()
                .filter(node -> !parents.contains(node.info().path()))
                .map(leaf -> {
                    Optional<CompiledNode> above = Stream.iterate(
                                    byPath.get(leaf.info().parent()),
                                    Objects::nonNull,
                                    node -> byPath.get(node.info().parent()))
                            .filter(node -> !node.debugInfo().label().isBlank())
                            .findFirst();
                    return above.map(node -> node.name() + " › ").orElse("") + leaf.name();
                })
                .distinct()
                .toList();
    }

    /** Each new branch takes the first lane that is free. */
    public List<Stretch> stretches() {
        List<Stretch> done = new ArrayList<>();
        Map<String, Stretch> open = new LinkedHashMap<>();
        for (Turn turn : turns) {
            open.values().stream()
                    .filter(each -> !turn.branches().contains(each.branch()))
                    .forEach(each -> done.add(new Stretch(each.branch(), each.lane(), each.from(), turn.tick())));
            open.keySet().retainAll(turn.branches());
            for (String branch : turn.branches()) {
                int lane = IntStream.iterate(0, next -> next + 1)
                        .filter(free -> open.values().stream().noneMatch(each -> each.lane() == free))
                        .findFirst()
                        .orElseThrow();
                open.putIfAbsent(branch, new Stretch(branch, lane, turn.tick(), Integer.MAX_VALUE));
            }
        }
        done.addAll(open.values());
        return done;
    }

    /** A line for each turn and each event, in order. */
    public List<Line> lines(int id) {
        return Stream.concat(
                        turns.stream()
                                .map(turn -> new Line(
                                        turn.tick(),
                                        turn.branches().isEmpty()
                                                ? say("Nothing is running")
                                                : say("{0}", String.join("  |  ", turn.branches())),
                                        false)),
                        events.stream()
                                .map(event -> new Line(
                                        tickOf(event),
                                        event.entity() == id
                                                ? EventText.of(event)
                                                : say(
                                                        "{0} #{1} {2}",
                                                        event.creature(), event.entity(), EventText.of(event)),
                                        true)))
                .sorted(Comparator.comparingInt(Line::tick))
                .toList();
    }
}
