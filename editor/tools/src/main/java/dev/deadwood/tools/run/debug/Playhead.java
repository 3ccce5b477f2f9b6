package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.internal.run.CompiledProgram;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import dev.deadwood.debug.internal.NodeEvent;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.tools.run.record.GameIds;
import dev.deadwood.tools.run.record.TickRecord;
import dev.deadwood.tools.run.record.TracedAgent;
import dev.deadwood.world.plan.TickRate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a game's records say at one tick: who is where, and all that is known of the watched agent. It reads them in order. */
final class Playhead implements WhyRecorder.Context {
    private static final int MOST_AGENTS = 1_000_000;
    /** Nodes lie no deeper than this, and no reason has more characters. */
    private static final int DEEPEST = 2000;

    private static final int LONGEST_REASON = 100_000;
    private static final String ATTRIBUTE = "self.";

    /** The serial number of the record that it must be given next. */
    long next;

    private final int watched;
    private final GameIds ids;
    private final NavigableMap<Long, AgentSummary> agents = new TreeMap<>();
    private final Map<String, Object> values = new TreeMap<>();
    private final Map<String, Integer> changedAt = new HashMap<>();
    private WhyRecorder why = new WhyRecorder(this);
    private @Nullable CompiledProgram<?> program;
    private List<CompiledNode> running = List.of();
    private @Nullable TickRecord last;
    private int tick;

    /** How many of the watched agent's visits have not yet returned. */
    private int depth;

    /** The last tick that has a trace of the watched agent, and the last in which that has what its nodes did. */
    private int tracedAt = -1;

    private int followedAt = -1;

    Playhead(int watched, GameIds ids, long next) {
        this.watched = watched;
        this.ids = ids;
        this.next = next;
    }

    void accept(TickRecord record) {
        boolean hasRun = last == null || record.tick() != tick;
        last = record;
        tick = record.tick();
        for (TracedAgent trace : record.traces()) {
            if (trace.agent().id() == watched) {
                follow(trace, hasRun);
            }
        }
        TickRecord.Listing listing = record.listing();
        if (agents.size() > MOST_AGENTS) {
            agents.clear();
        }
        record.traces().forEach(trace -> agents.put(trace.agent().gameId(), trace.agent()));
        agents.subMap(listing.from(), true, listing.until(), listing.until() == Long.MAX_VALUE)
                .clear();
        listing.agents().forEach(agent -> agents.put(agent.gameId(), agent));
    }

    /** The latest record that it has read; nothing before the first. */
    Optional<TickRecord> last() {
        return Optional.ofNullable(last);
    }

    Agents agents() {
        return Agents.of(List.copyOf(agents.values()));
    }

    @Override
    public int ticks() {
        return tick;
    }

    @Override
    public Point placeOf(long id) {
        AgentSummary agent = agents.get(ids.idOf((int) id));
        return agent == null ? Point.NOWHERE : agent.at();
    }

    @Override
    public Message failureOfGamesNode() {
        return say("Failed");
    }

    /** {@code unfollowed} says why there is no answer, if the agent's nodes were not recorded in this tick. */
    WhyReport whyReport(TickRate rate, boolean hasCreatures, Message unfollowed) {
        AgentSummary agent = agents.get(ids.idOf(watched));
        if (agent == null || last == null) {
            return WhyReport.NONE;
        }
        WhyRecorder.State known = why.state();
        boolean isTraced = tracedAt == tick;
        CompiledProgram<?> shown = isTraced
                ? program
                : last.files().program(agent.kind(), hasCreatures).orElse(null);
        return shown == null
                ? WhyReport.NONE
                : new WhyReport(
                        shown,
                        rate,
                        tick,
                        known.accounts(),
                        known.attempts(),
                        known.queries(),
                        isTraced
                                ? running.stream()
                                        .map(node -> node.info().path())
                                        .collect(Collectors.toUnmodifiableSet())
                                : Set.of(),
                        followedAt == tick ? Optional.empty() : Optional.of(unfollowed));
    }

    Inspection inspection(TickRate rate) {
        if (program == null || tracedAt != tick) {
            return Inspection.NONE;
        }
        List<Inspection.Attribute> attributes = new ArrayList<>();
        values.forEach((name, value) -> {
            if (name.startsWith(ATTRIBUTE) && value instanceof Double number) {
                attributes.add(new Inspection.Attribute(name.substring(ATTRIBUTE.length()), number, number, List.of()));
            }
        });
        return Inspection.of(
                program,
                values,
                key -> tick - changedAt.getOrDefault(key, Being.NEVER) < WhyReport.afterglow(rate),
                attributes,
                running);
    }

    private void follow(TracedAgent trace, boolean hasRun) {
        TracedAgent.Details details = trace.details();
        program = trace.program();
        running = details.running();
        tracedAt = tick;
        followedAt = hasRun ? tick : followedAt;
        details.values().forEach((name, value) -> {
            Object old = values.put(name, value);
            if (old != null && !old.equals(value)) {
                changedAt.put(name, tick);
            }
        });
        if (!explain(details.events())) {
            why = new WhyRecorder(this);
            depth = 0;
        }
    }

    /** Returns false at events that no tree can have caused. */
    private boolean explain(List<NodeEvent> events) {
        for (NodeEvent event : events) {
            depth += event.kind() == NodeEvent.Kind.VISIT ? 1 : 0;
            depth -= event.kind() == NodeEvent.Kind.RETURN ? 1 : 0;
            if (depth > DEEPEST || (event.why() != null && roomAfter(event.why(), LONGEST_REASON) < 0)) {
                return false;
            }
            try {
                why.accept(event);
            } catch (RuntimeException inNoOrderThatATreeHas) {
                return false;
            }
        }
        return true;
    }

    /**
     * About how much room is left once a value is written out. It stops counting below 0. A template can name a value twice, so a few
     * bytes can stand for a sentence of any length.
     */
    private static int roomAfter(Object value, int room) {
        int left = room - 1;
        if (value instanceof Message message) {
            String template = message.template();
            left -= template.length();
            for (int at = template.indexOf('{'); at >= 0 && left >= 0; at = template.indexOf('{', at + 1)) {
                int index = at + 1 < template.length() ? template.charAt(at + 1) - '0' : -1;
                if (index >= 0 && index < message.values().size()) {
                    left = roomAfter(message.values().get(index), left);
                }
            }
        } else if (value instanceof ShownValue shown) {
            left = roomAfter(shown.value(), left);
        } else if (value instanceof List<?> items) {
            for (int i = 0; i < items.size() && left >= 0; i++) {
                left = roomAfter(items.get(i), left);
            }
        } else if (value instanceof String text) {
            left -= text.length();
        }
        return left;
    }
}
