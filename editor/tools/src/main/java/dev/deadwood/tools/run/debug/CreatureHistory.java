package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one creature has done, and what has happened to it. */
public record CreatureHistory(List<Turn> turns, List<LifeEvent> events) {
    static final CreatureHistory NONE = new CreatureHistory(List.of(), List.of());

    /** From this tick on it was doing these things, side by side. */
    public record Turn(int tick, List<Activity> branches) {}

    /** A stretch in which one branch ran, on a lane of its own. One that still runs ends at {@link Integer#MAX_VALUE}. */
    public record Stretch(Activity branch, int lane, int from, int to) {}

    /** One line of its history. {@link DebugNames} names the nodes and creatures in its text. */
    public record Line(int tick, Message text, HistoryTopic topic) {}

    /** The first tick that shows what an event did. */
    public static int tickOf(LifeEvent event) {
        return event.tick() + 1;
    }

    static boolean concerns(LifeEvent event, int id) {
        return id >= 0 && (event.entity() == id || event.target() == id);
    }

    /** Each new branch takes the first lane that is free. */
    public List<Stretch> stretches() {
        List<Stretch> done = new ArrayList<>();
        Map<Activity, Stretch> open = new LinkedHashMap<>();
        for (Turn turn : turns) {
            open.values().stream()
                    .filter(each -> !turn.branches().contains(each.branch()))
                    .forEach(each -> done.add(new Stretch(each.branch(), each.lane(), each.from(), turn.tick())));
            open.keySet().retainAll(turn.branches());
            for (Activity branch : turn.branches()) {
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

    /** A line for each turn and each event that is on one of the topics, in order. */
    public List<Line> lines(int id, Set<HistoryTopic> topics) {
        List<Line> lines = new ArrayList<>();
        if (topics.contains(HistoryTopic.BEHAVIOUR)) {
            turns.forEach(turn -> lines.add(new Line(turn.tick(), textOf(turn), HistoryTopic.BEHAVIOUR)));
        }
        Map<Integer, Turn> turnsByTick = new HashMap<>();
        turns.forEach(turn -> turnsByTick.put(turn.tick(), turn));
        for (LifeEvent event : events) {
            HistoryTopic topic = HistoryTopic.of(event);
            if (topics.contains(topic) && !isToldBy(turnsByTick.get(tickOf(event)), event)) {
                lines.add(new Line(
                        tickOf(event),
                        event.entity() == id ? EventText.of(event) : EventText.withSubject(event),
                        topic));
            }
        }
        lines.sort(Comparator.comparingInt(Line::tick));
        return lines;
    }

    /** Whether the event is a change of state, and the turn's line names that state already. */
    private static boolean isToldBy(@Nullable Turn turn, LifeEvent event) {
        return turn != null
                && event.facts() instanceof LifeEvent.StateChange change
                && turn.branches().stream()
                        .anyMatch(branch -> branch.shortName().toString().equals(change.name()));
    }

    private static Message textOf(Turn turn) {
        return turn.branches().stream()
                .map(branch -> say("{0}", branch))
                .reduce((left, right) -> say("{0}  |  {1}", left, right))
                .orElse(say("Nothing is running"));
    }
}
