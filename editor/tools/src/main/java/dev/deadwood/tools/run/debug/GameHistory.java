package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.program.Time;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.debug.internal.TickWriter;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.input.NodeUsage;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.tools.run.record.BadRecordException;
import dev.deadwood.tools.run.record.GameFiles;
import dev.deadwood.tools.run.record.GameIds;
import dev.deadwood.tools.run.record.Hello;
import dev.deadwood.tools.run.record.RawRecord;
import dev.deadwood.tools.run.record.TickLog;
import dev.deadwood.tools.run.record.TickRecord;
import dev.deadwood.tools.run.record.TracedAgent;
import dev.deadwood.world.plan.TickRate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** All that a game has sent, or that a recording holds, with what follows from it for every agent. */
final class GameHistory {
    /** Past this many, the names of agents are forgotten, and learnt again as they are listed. */
    private static final int MOST_NAMES = 300_000;

    /** The most that is read again to find an agent's last attempts: in seconds, and in bytes. */
    private static final int LOOK_BACK_SECONDS = 60;

    private static final long LOOK_BACK_BYTES = 24 << 20;
    private static final int FASTEST_RATE = 1000;

    /** A longer gap between two ticks, as while a game shows its menu, counts as this towards its rate. */
    private static final long LONGEST_TICK_MICROS = 1_000_000;

    /** The traces of a larger tick are read twice, since they would take too much memory all at once. */
    private static final int LARGE_TICK_BYTES = 2 << 20;

    final Hello hello;
    final GameIds ids = new GameIds();
    final TickLog ticks;
    final EventLog eventLog = new EventLog();
    final NodeUsage usage = new NodeUsage();
    final Set<NodeRef> flickering = new HashSet<>();

    /** The ticks at which the files changed. */
    final List<Integer> edits = new ArrayList<>();

    /** The files that the game has sent last; null before the first. */
    @Nullable
    GameFiles files;

    private final Map<Integer, String> names = new ConcurrentHashMap<>();
    private final Map<Integer, ActivityWatcher> followed = new HashMap<>();
    private @Nullable TickRecord last;
    private long timedTicks;
    private long timedMicros;
    private int mostAgents;
    private int keptFrom;

    GameHistory(Hello hello, long budget) {
        this.hello = hello;
        ticks = new TickLog(budget, hello.hasCreatures(), ids);
    }

    void useFiles(GameFiles latest) {
        if (last != null) {
            edits.add(last.tick());
        }
        files = latest;
        usage.clear();
        flickering.clear();
    }

    TickRecord add(RawRecord raw, int watched) {
        if (files == null) {
            throw new BadRecordException(say("A tick comes before the files that it ran."));
        }
        boolean isLarge = raw.payload().length > LARGE_TICK_BYTES;
        List<TracedAgent.Details> kept = new ArrayList<>();
        TickRecord record = ticks.add(
                raw,
                files,
                read -> read.traces().forEach(trace -> {
                    TracedAgent.Details checked = trace.details();
                    if (!isLarge) {
                        kept.add(checked);
                    }
                }));
        if (last != null && record.tick() == last.tick() + 1 && record.now() - last.now() > 0) {
            timedTicks++;
            timedMicros += Math.min(LONGEST_TICK_MICROS, record.now() - last.now());
        }
        last = record;
        mostAgents = Math.max(mostAgents, record.listing().total());
        if (names.size() > MOST_NAMES) {
            names.clear();
        }
        record.listing().agents().forEach(this::name);
        record.events().forEach(event -> eventLog.add(event, watched));
        follow(record, i -> isLarge ? record.traces().get(i).details() : kept.get(i), watched);
        if (ticks.first() - keptFrom > rate().ticks(LOOK_BACK_SECONDS)) {
            keptFrom = ticks.first();
            eventLog.keep(keptFrom, ticks.head());
            edits.removeIf(tick -> tick < keptFrom);
        }
        return record;
    }

    /** The rate at which the game really ticks, which need not be its project's. */
    TickRate rate() {
        if (timedTicks == 0) {
            return files == null ? TickRate.DEFAULT : TickRate.of(files.project());
        }
        return new TickRate((int)
                Math.max(1, Math.min(FASTEST_RATE, Math.round(timedTicks * Time.MICROS_A_SECOND / timedMicros))));
    }

    /** The time on the debugger's clock after a tick, which is that of the next. So it is in the preview. */
    double secondsAfter(TickRecord record) {
        return record.tick() == 0 ? 0 : record.now() / Time.MICROS_A_SECOND + rate().seconds(1);
    }

    /** The names of the agents that have been listed. Any other entity, such as a player with no brain, goes by its id. Any thread may read it. */
    Map<Integer, String> names() {
        return Collections.unmodifiableMap(names);
    }

    /** One that must yet read up to {@code tick}, and will then know of every agent, and of the watched one's last attempts. */
    Playhead playheadFor(int tick, int watched) {
        long forAttempts = ticks.startOf(tick - rate().ticks(LOOK_BACK_SECONDS), tick, LOOK_BACK_BYTES);
        long forList = ticks.startOf(tick - mostAgents / TickWriter.LISTED - 1, tick, Long.MAX_VALUE);
        return new Playhead(watched, ids, Math.min(forAttempts, forList));
    }

    private void name(AgentSummary agent) {
        if (!agent.label().isEmpty() || !names.containsKey(agent.id())) {
            names.put(agent.id(), agent.name());
        }
    }

    private void follow(TickRecord record, IntFunction<TracedAgent.Details> detailsAt, int watched) {
        Set<Integer> traced = new HashSet<>();
        for (int i = 0; i < record.traces().size(); i++) {
            TracedAgent.Details details = detailsAt.apply(i);
            AgentSummary agent = record.traces().get(i).agent();
            name(agent);
            traced.add(agent.id());
            ActivityWatcher activity = followed.computeIfAbsent(agent.id(), same -> new ActivityWatcher(flickering));
            for (NodeEvent event : details.events()) {
                switch (event.kind()) {
                    case ADMIT -> usage.count(event.node());
                    case RETURN ->
                        activity.returned(
                                event.node(), record.tick(), event.entering(), requireNonNull(event.status()));
                    case HALT -> activity.halted(event.node(), record.tick());
                    default -> {}
                }
            }
            if (activity.changed) {
                eventLog.note(agent.id(), record.tick(), details.running(), watched);
                activity.changed = false;
            }
        }
        followed.keySet().removeIf(id -> {
            if (!traced.contains(id)) {
                eventLog.note(id, record.tick(), List.of(), watched);
            }
            return !traced.contains(id);
        });
    }
}
