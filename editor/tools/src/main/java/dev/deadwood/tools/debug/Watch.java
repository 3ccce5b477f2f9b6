package dev.deadwood.tools.debug;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Watcher;
import dev.deadwood.core.life.Being;
import dev.deadwood.tools.play.Hands;
import dev.deadwood.tools.play.NodeRef;
import dev.deadwood.tools.play.Usage;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that looks on while a world runs: the witness of the watched creature, breakpoints, use and flicker. */
final class Watch {
    /** How many creatures are followed for their lanes, the heat map and flicker, beside the watched one. */
    static final int MOST_FOLLOWED = 1000;

    final Usage usage = new Usage();
    final Set<NodeRef> flickering = ConcurrentHashMap.newKeySet();
    int watched = -1;
    Sentry sentry = new Sentry(List.of());

    private final World world;
    private final Hands hands;
    private final Witness witness;
    private final Map<Integer, Follower> followers = new TreeMap<>();
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Integer> changedAt = new HashMap<>();
    private boolean recording;

    Watch(World world, Hands hands) {
        this.world = world;
        this.hands = hands;
        witness = new Witness(world::ticks, node -> hands.forces().on(watched, NodeRef.of(node)) != null);
    }

    /** Puts the watchers on the creatures afresh. Ticks that are only run again are not counted twice. */
    void attach(boolean isRecording) {
        recording = isRecording;
        followers.clear();
        world.life().watchWith(this::watcherFor);
    }

    boolean isRecording() {
        return recording;
    }

    /** Forgets what was seen of the watched creature. */
    void forget() {
        witness.clear();
        values.clear();
        changedAt.clear();
    }

    /** Called after each tick and each change. */
    void look() {
        world.agent(watched)
                .ifPresent(agent -> agent.program().keys().keySet().forEach(key -> {
                    Object value = agent.get(key);
                    Object old = values.put(key, value);
                    if (old != null && !old.equals(value)) {
                        changedAt.put(key, world.ticks());
                    }
                }));
    }

    void report(Chronicle chronicle) {
        followers.entrySet().removeIf(each -> {
            Being being = world.life().find(each.getKey());
            if (each.getValue().changed || being == null) {
                chronicle.note(
                        each.getKey(),
                        world.ticks(),
                        being == null ? List.of() : being.agent().running(),
                        watched);
            }
            each.getValue().changed = false;
            return being == null;
        });
    }

    Testimony testimony() {
        return world.agent(watched)
                .map(agent -> new Testimony(
                        agent.program(),
                        world.ticks(),
                        witness.accounts(),
                        agent.runningNodes().stream().map(NodeInfo::path).collect(Collectors.toUnmodifiableSet())))
                .orElse(Testimony.NONE);
    }

    Inspection inspection() {
        Being being = world.life().find(watched);
        return being == null
                ? Inspection.NONE
                : Inspection.of(
                        world,
                        being,
                        key -> world.ticks() - changedAt.getOrDefault(key, Being.NEVER) < Testimony.AFTERGLOW);
    }

    private @Nullable Watcher watcherFor(int id) {
        List<Watcher> all = new ArrayList<>(hands.forces().watcher(id).stream().toList());
        if (recording && (followers.size() < MOST_FOLLOWED || id == watched)) {
            all.add(usage);
            all.add(followers.computeIfAbsent(id, same -> new Follower(flickering)));
        }
        if (sentry.concerns(id)) {
            all.add(sentry);
        }
        if (id == watched) {
            all.add(witness);
        }
        return Watcher.all(all);
    }
}
