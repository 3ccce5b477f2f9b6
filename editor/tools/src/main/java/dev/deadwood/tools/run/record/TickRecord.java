package dev.deadwood.tools.run.record;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import dev.deadwood.debug.internal.TickWriter;
import java.util.List;
import java.util.Optional;

/**
 * What a game has said of one tick. Its ids are the {@linkplain GameIds debugger's numbers}.
 *
 * @param tick how many ticks had run, counted on where the game's own count has gone back. While a game is paused, several have the same
 * @param now the game's time in microseconds
 * @param files those that it ran
 */
public record TickRecord(
        int tick,
        long now,
        GameFiles files,
        List<TracedAgent> traces,
        Listing listing,
        List<LifeEvent> events,
        Optional<Stop> stop) {
    /** No game writes as many traces or events in one tick. */
    private static final int MOST_PARTS = 10_000;

    /** All of a game's {@code total} agents whose own ids are from {@code from} up to {@code until}. */
    public record Listing(int total, long from, long until, List<AgentSummary> agents) {}

    /** The breakpoint at which the game has paused. */
    public record Stop(int agent, String path, String on) {}

    /** {@code in} stands after the record's count of ticks. */
    static TickRecord read(Decoder in, int tick, GameFiles files, boolean hasCreatures, GameIds ids) {
        long now = in.readWhole();
        List<TracedAgent> traces = in.readList(MOST_PARTS, () -> TracedAgent.read(in.part(), files, hasCreatures, ids));
        int total = in.readBelow(Integer.MAX_VALUE);
        long from = in.readId();
        long until = in.readId();
        if (until != Entity.NONE_ID && until < from) {
            throw BadRecordException.damaged();
        }
        Listing listing = new Listing(
                total,
                from,
                until == Entity.NONE_ID ? Long.MAX_VALUE : until,
                in.readList(TickWriter.LISTED, () -> AgentSummary.read(in, ids)));
        List<LifeEvent> events = in.readList(MOST_PARTS, () -> EventReader.read(in.readString(), tick - 1, ids));
        Optional<Stop> stop = in.readByte() == 0
                ? Optional.empty()
                : Optional.of(new Stop(ids.numberOf(in.readId()), in.readText(), in.readText()));
        return new TickRecord(tick, now, files, traces, listing, events, stop);
    }
}
