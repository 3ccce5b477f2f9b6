package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.world.sim.Body;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What has happened in a run: its events, and each change in what a creature is doing. Past a limit, old events of the frequent kinds go first, and then the oldest. */
final class EventLog {
    private static final int MOST_EVENTS = 40_000;
    private static final int MOST_TURNS = 400_000;
    private static final Set<LifeEvent.Kind> FREQUENT = Set.of(
            LifeEvent.Kind.SOUND,
            LifeEvent.Kind.NOISE,
            LifeEvent.Kind.SHOOT,
            LifeEvent.Kind.IMPACT,
            LifeEvent.Kind.SEND,
            LifeEvent.Kind.STATE);

    private final List<LifeEvent> events = new ArrayList<>();
    private final Map<Integer, List<CreatureHistory.Turn>> turns = new HashMap<>();
    private final Map<List<Activity>, List<Activity>> sameLists = new HashMap<>();
    /** Weak, so that it does not keep the programs that edits have replaced. */
    private final Map<CompiledNode, Activity> activities = new WeakHashMap<>();

    private final Map<Integer, String> names = new ConcurrentHashMap<>();

    private int turnCount;
    private int version;
    private List<Object> toldFor = List.of();
    private CreatureHistory told = CreatureHistory.NONE;

    void add(LifeEvent event, int watched) {
        events.add(event);
        version += CreatureHistory.concerns(event, watched) ? 1 : 0;
        if (events.size() > MOST_EVENTS) {
            events.subList(0, MOST_EVENTS * 7 / 8).removeIf(old -> FREQUENT.contains(old.kind()));
            events.subList(0, Math.max(0, events.size() - MOST_EVENTS * 7 / 8)).clear();
            if (names.size() > MOST_EVENTS) {
                names.keySet()
                        .retainAll(
                                events.stream().flatMap(EventLog::creaturesIn).collect(Collectors.toSet()));
            }
        }
    }

    /** Remembers the names of those in an event, who may be gone when it is read. After a rewind, a birth may use an id again. */
    void name(LifeEvent event, LifeSimulation life) {
        creaturesIn(event).forEach(id -> {
            SimulatedBeing being =
                    event.kind() == LifeEvent.Kind.SPAWN || !names.containsKey(id) ? life.find(id) : null;
            if (being != null) {
                names.put(id, Body.nameOf(being.label(), being.creature().name(), id));
            }
        });
    }

    Optional<String> nameOf(int id) {
        return Optional.ofNullable(names.get(id));
    }

    /** Notes what a creature is doing after a tick, unless that is what it was doing before. */
    void note(int id, int tick, List<CompiledNode> running, int watched) {
        List<CreatureHistory.Turn> own = turns.computeIfAbsent(id, same -> new ArrayList<>());
        List<Activity> branches = sameLists.computeIfAbsent(activitiesIn(running), list -> list);
        if (own.isEmpty()
                ? !branches.isEmpty()
                : !own.get(own.size() - 1).branches().equals(branches)) {
            own.add(new CreatureHistory.Turn(tick, branches));
            version += id == watched ? 1 : 0;
            if (++turnCount > MOST_TURNS) {
                keep(
                        (int) turns.values().stream()
                                        .flatMap(List::stream)
                                        .mapToInt(CreatureHistory.Turn::tick)
                                        .average()
                                        .orElse(0)
                                + 1,
                        Integer.MAX_VALUE);
            }
        }
    }

    /** Keeps only what shows from one tick to another. */
    void keep(int from, int to) {
        events.removeIf(event -> CreatureHistory.tickOf(event) < from || CreatureHistory.tickOf(event) > to);
        for (List<CreatureHistory.Turn> own : turns.values()) {
            own.removeIf(turn -> turn.tick() > to);
            own.subList(0, (int) Math.max(
                            0, own.stream().filter(turn -> turn.tick() <= from).count() - 1))
                    .clear();
        }
        turns.values()
                .removeIf(own -> own.isEmpty()
                        || (own.size() == 1 && own.get(0).branches().isEmpty()));
        turnCount = turns.values().stream().mapToInt(List::size).sum();
        version++;
    }

    /** The last events up to a tick, oldest first. Noises are left out, since each footstep makes one. */
    List<LifeEvent> latest(int tick, int count) {
        Deque<LifeEvent> latest = new ArrayDeque<>();
        for (int i = events.size() - 1; i >= 0 && latest.size() < count; i--) {
            LifeEvent event = events.get(i);
            if (event.kind() != LifeEvent.Kind.NOISE && CreatureHistory.tickOf(event) <= tick) {
                latest.addFirst(event);
            }
        }
        return List.copyOf(latest);
    }

    CreatureHistory of(int id) {
        if (!toldFor.equals(List.of(id, version))) {
            toldFor = List.of(id, version);
            told = new CreatureHistory(
                    List.copyOf(turns.getOrDefault(id, List.of())),
                    events.stream()
                            .filter(event -> CreatureHistory.concerns(event, id))
                            .toList());
        }
        return told;
    }

    private static Stream<Integer> creaturesIn(LifeEvent event) {
        return Stream.of(
                        event.entity(),
                        event.facts() instanceof LifeEvent.Death death ? death.killer() : event.target())
                .map(Body::idOf);
    }

    private List<Activity> activitiesIn(List<CompiledNode> running) {
        Set<String> parents = running.stream().map(node -> node.info().parent()).collect(Collectors.toSet());
        return running.stream()
                .filter(node -> !parents.contains(node.info().path()))
                .map(task -> activities.computeIfAbsent(task, same -> Activity.of(task, running)))
                .distinct()
                .toList();
    }
}
