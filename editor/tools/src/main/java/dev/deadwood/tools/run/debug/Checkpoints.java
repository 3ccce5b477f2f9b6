package dev.deadwood.tools.run.debug;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.tools.run.input.ForcedResults;
import dev.deadwood.tools.run.input.Input;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.WorldState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The record from which any tick of a run can be made again: a state every so often, and what was changed from outside. When
 * the states outgrow their budget, the oldest are dropped. A crowd takes long to run again, so it has more states around where it has lately been.
 */
final class Checkpoints {
    /** The time from one state to the next, and so the most that a seek has to run. */
    static final int INTERVAL_SECONDS = 2;

    /** An extra state is made once ticks times creatures since the last state reach this. */
    private static final int WORK_BETWEEN_EXTRAS = 200_000;

    private static final int FEWEST_TICKS_BETWEEN_EXTRAS = 8;
    private static final int MOST_EXTRAS = 8;

    /** The share of the budget that extra states may take. */
    private static final double EXTRAS_SHARE = 0.6;

    private static final int LONGEST_SECONDS = 3600;

    /** Ten minutes at the highest rate. Each tick that is kept takes a little memory outside the budget. */
    private static final int MOST_TICKS = 600_000;

    /** The estimated bytes of compiled files that each edit keeps in memory. */
    private static final long BYTES_AN_EDIT = 2 << 20;

    private final long budget;
    private final int longest;
    private final NavigableMap<Integer, Checkpoint> saved = new TreeMap<>();
    private final NavigableMap<Integer, List<Change>> changes = new TreeMap<>();

    /** The ticks of the extra states, in the order in which they were made. */
    private final Deque<Integer> extras = new ArrayDeque<>();

    private long bytes;

    /** The state of the run after a tick, before the changes that were made then. */
    record Checkpoint(WorldState state, ForcedResults forces, RunSetup runSetup) {}

    /** Something done between two ticks. */
    sealed interface Change {
        /** The files were edited. */
        record Edit(RunSetup runSetup, CompiledContent compiled) implements Change {}

        /** Something was done by hand. */
        record AppliedInput(Input input) implements Change {}
    }

    Checkpoints(long budget, TickRate rate) {
        this.budget = budget;
        longest = Math.min(MOST_TICKS, rate.ticks(LONGEST_SECONDS));
    }

    /** Whether a run of so many creatures is far enough past its last state to want an extra one. */
    boolean wantsExtra(int tick, int creatures) {
        int gap = tick - before(tick).state().ticks();
        return before(tick).state().bytes() <= EXTRAS_SHARE * budget
                && gap >= FEWEST_TICKS_BETWEEN_EXTRAS
                && (long) gap * creatures >= WORK_BETWEEN_EXTRAS;
    }

    /** It takes the place of the oldest extra. */
    void keepExtra(Checkpoint checkpoint) {
        while (!extras.isEmpty()
                && (extras.size() >= MOST_EXTRAS
                        || (extras.size() + 1) * checkpoint.state().bytes() > EXTRAS_SHARE * budget)) {
            drop(extras.element());
        }
        extras.add(checkpoint.state().ticks());
        saved.put(checkpoint.state().ticks(), checkpoint);
        bytes += checkpoint.state().bytes();
    }

    void keep(Checkpoint checkpoint) {
        int tick = checkpoint.state().ticks();
        saved.put(tick, checkpoint);
        bytes += checkpoint.state().bytes();
        while (saved.size() - extras.size() > 2 && (bytes() > budget || tick - first() > longest)) {
            // The first is never an extra, so that only this makes the window shorter.
            do {
                drop(first());
            } while (extras.contains(first()));
        }
        changes.headMap(first(), false).values().forEach(list -> list.removeIf(Change.Edit.class::isInstance));
    }

    /** The earliest tick that can be gone back to. */
    int first() {
        return saved.firstKey();
    }

    long bytes() {
        return bytes + BYTES_AN_EDIT * ticksOf(Change.Edit.class, first()).size();
    }

    /** The last state at or before a tick, or else the first. */
    Checkpoint before(int tick) {
        return requireNonNullElse(saved.floorEntry(tick), saved.firstEntry()).getValue();
    }

    List<Change> changesAt(int tick) {
        return changes.getOrDefault(tick, List.of());
    }

    void add(int tick, Change change) {
        changes.computeIfAbsent(tick, same -> new ArrayList<>()).add(change);
    }

    /** Takes back the last change at a tick if it is one of these, and says whether it was. */
    boolean takeBack(int tick, Predicate<Change> which) {
        List<Change> made = changesAt(tick);
        return !made.isEmpty() && which.test(made.get(made.size() - 1)) && made.remove(made.size() - 1) != null;
    }

    /** Forgets what followed from the run as it was after a tick. What was done by hand stays, to be done again. */
    void cutAfter(int tick) {
        List.copyOf(saved.tailMap(tick, false).keySet()).forEach(this::drop);
        changes.tailMap(tick, false).values().forEach(list -> list.removeIf(Change.Edit.class::isInstance));
    }

    void forgetInputsAfter(int tick, Predicate<Input> which) {
        changes.tailMap(tick, false)
                .values()
                .forEach(list -> list.removeIf(
                        change -> change instanceof Change.AppliedInput applied && which.test(applied.input())));
    }

    /** The changes up to and at a tick, by tick. Edits from before {@link #first} are no longer among them. */
    Map<Integer, List<Change>> changesUpTo(int tick) {
        return Collections.unmodifiableMap(changes.headMap(tick, true));
    }

    /** All that has been done by hand since the start, in order. */
    List<Input> inputs() {
        return changes.values().stream()
                .flatMap(List::stream)
                .flatMap(change ->
                        change instanceof Change.AppliedInput applied ? Stream.of(applied.input()) : Stream.empty())
                .toList();
    }

    /** The ticks, from {@code from} on, at which there is a change of this sort. */
    List<Integer> ticksOf(Class<? extends Change> sort, int from) {
        return changes.tailMap(from, true).entrySet().stream()
                .filter(each -> each.getValue().stream().anyMatch(sort::isInstance))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void drop(int tick) {
        bytes -= requireNonNull(saved.remove(tick)).state().bytes();
        extras.remove(tick);
    }
}
