package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.NodeInfo;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.NodeObserver;
import dev.deadwood.core.life.ActiveEffect;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.tools.run.input.InputApplier;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.input.NodeUsage;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.BodyStatus;
import dev.deadwood.world.sim.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Everything that observes a running world: the why-recorder of the watched creature, breakpoints, use and flicker. */
final class RunWatchers {
    /** How many creatures are followed for their lanes, the heat map and flicker, beside the watched one. */
    static final int MOST_FOLLOWED = 1000;

    /** A little over ten minutes of a small world's checkpoints. Past that, the one that was kept longest ago goes, and is replayed if need be. */
    private static final int MOST_WHY_STATES = 320;

    final NodeUsage usage = new NodeUsage();
    final Set<NodeRef> flickering = ConcurrentHashMap.newKeySet();
    int watched = -1;
    BreakpointWatcher breakpointWatcher = new BreakpointWatcher(List.of());

    private final World world;
    private final InputApplier inputApplier;
    private final PreviewWhy why;
    private final Map<Integer, WhyRecorder.State> whyStates = new LinkedHashMap<>();
    private final Map<Integer, ActivityWatcher> followers = new TreeMap<>();
    private final Map<String, Object> values = new HashMap<>();
    private final Map<String, Integer> changedAt = new HashMap<>();
    private boolean recording;

    RunWatchers(World world, InputApplier inputApplier) {
        this.world = world;
        this.inputApplier = inputApplier;
        why = new PreviewWhy(world.life(), this::forced);
    }

    /** Puts the watchers on the creatures afresh. Ticks that are only run again are not counted twice. */
    void attach(boolean isRecording) {
        recording = isRecording;
        followers.clear();
        world.life().watchWith(id -> watcherFor(Body.idOf(id)));
    }

    boolean isRecording() {
        return recording;
    }

    /** Forgets what was seen of the watched creature. */
    void forget() {
        whyStates.clear();
        resume();
    }

    /** Called after a rewind to a checkpoint. What Why? knew then, it knows again. */
    void resume() {
        why.recorder.restore(whyStates.getOrDefault(world.ticks(), WhyRecorder.State.empty(world.ticks())));
        values.clear();
        changedAt.clear();
    }

    /** Keeps what Why? knows at the tick of a checkpoint. */
    void checkpoint() {
        if (watched >= 0) {
            whyStates.remove(world.ticks());
            whyStates.put(world.ticks(), why.recorder.state());
            if (whyStates.size() > MOST_WHY_STATES) {
                whyStates.remove(whyStates.keySet().iterator().next());
            }
        }
    }

    /** Whether a replay from the checkpoint at {@code tick} would leave Why? knowing all that happened {@code since}. */
    boolean knowsWhy(int since, int tick) {
        WhyRecorder.State kept = whyStates.get(tick);
        return watched < 0 || (kept == null ? tick : kept.since()) <= since;
    }

    /** Called when what followed a tick is no longer what will happen. */
    void forgetAfter(int tick) {
        whyStates.keySet().removeIf(later -> later > tick);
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

    void report(EventLog eventLog) {
        followers.entrySet().removeIf(each -> {
            SimulatedBeing being = world.life().find(each.getKey());
            if (each.getValue().changed || being == null) {
                eventLog.note(
                        each.getKey(),
                        world.ticks(),
                        being == null ? List.of() : being.agent().running(),
                        watched);
            }
            each.getValue().changed = false;
            return being == null;
        });
    }

    WhyReport whyReport() {
        return whyReport(why.recorder.state());
    }

    /** What Why? says after a node of the watched creature is ticked out of turn. Nothing of it is recorded. The world must then be rewound. */
    WhyReport tryOut(SimulatedBeing being, CompiledNode node) {
        PreviewWhy trial = new PreviewWhy(world.life(), this::forced);
        trial.recorder.restore(why.recorder.state());
        world.life().watchWith(id -> null);
        being.agent().observe(trial.observer);
        Interpreter interpreter = world.life().newInterpreter();
        interpreter.setClock(world.life().clock());
        node.tick(interpreter.frameOf(being.agent(), 0));
        return whyReport(trial.recorder.state());
    }

    Inspection inspection() {
        SimulatedBeing being = world.life().find(watched);
        return being == null
                ? Inspection.NONE
                : Inspection.of(
                        world,
                        being,
                        key -> world.ticks() - changedAt.getOrDefault(key, Being.NEVER)
                                < WhyReport.afterglow(world.tickRate()));
    }

    private WhyReport whyReport(WhyRecorder.State known) {
        SimulatedBeing being = world.life().find(watched);
        if (being == null) {
            return WhyReport.NONE;
        }
        return new WhyReport(
                being.agent().program(),
                world.tickRate(),
                world.ticks(),
                known.accounts(),
                known.attempts(),
                known.queries(),
                being.agent().runningNodes().stream().map(NodeInfo::path).collect(Collectors.toUnmodifiableSet()),
                BodyStatus.of(being, world.life()).stun().map(stun -> stunned(stun.active())));
    }

    private Message stunned(ActiveEffect stun) {
        Message cause = stun.source() == Entity.NONE_ID
                ? say("It is stunned by `{0}`", stun.effect())
                : say("It is stunned by `{0}`, from {1}", stun.effect(), new ShownValue(new Entity(stun.source())));
        if (stun.until() == Long.MAX_VALUE) {
            return say("{0}. Its brain goes on when that is removed", cause);
        }
        double left = (stun.until() - world.life().now()) / Time.MICROS_A_SECOND;
        return say("{0}. Its brain goes on in {1} s", cause, Values.text(left));
    }

    private @Nullable Status forced(CompiledNode node) {
        return inputApplier.forces().on(watched, NodeRef.of(node));
    }

    private @Nullable NodeObserver watcherFor(int id) {
        List<NodeObserver> all =
                new ArrayList<>(inputApplier.forces().watcher(id).stream().toList());
        if (recording && (followers.size() < MOST_FOLLOWED || id == watched)) {
            all.add(usage);
            all.add(followers.computeIfAbsent(id, same -> new ActivityWatcher(flickering)));
        }
        if (breakpointWatcher.concerns(id)) {
            all.add(breakpointWatcher);
        }
        if (id == watched) {
            all.add(why.observer);
        }
        return NodeObserver.all(all);
    }
}
