package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.row.Row;
import java.util.List;

/** When a spawn rule is due. All of it follows from the time, so it holds no state. Times are microseconds. */
public record Schedule(long delay, long interval, List<Wave> waves, long repeatAfter) {
    /** A set number of creatures. An empty {@code creature} leaves the choice to the rule. */
    public record Wave(long at, int count, long over, String creature) {
        /** What tells it from other waves, in every language. */
        public String key() {
            return at + " " + count + " " + over + " " + creature;
        }

        /** How many have been due by {@code time}. The first comes at the start, and the last at the end. */
        int dueBy(long time) {
            if (time < at) {
                return 0;
            }
            return time >= at + over ? count : Math.min(count, 1 + (int) ((double) (time - at) / over * (count - 1)));
        }
    }

    static Schedule of(Row rule) {
        return new Schedule(
                Time.micros(rule.number(SpawnSchema.DELAY)),
                Time.micros(rule.number(SpawnSchema.INTERVAL)),
                rule.rows(SpawnSchema.WAVES).stream()
                        .map(wave -> new Wave(
                                Time.micros(wave.number(SpawnSchema.AT)),
                                (int) wave.number(SpawnSchema.COUNT),
                                Time.micros(wave.number(SpawnSchema.OVER)),
                                wave.text(SpawnSchema.CREATURE)))
                        .collect(toList()),
                Time.micros(rule.number(SpawnSchema.REPEAT)));
    }

    /** Whether a group falls due after {@code before}, up to and with {@code now}. */
    public boolean hasGroup(long before, long now) {
        return waves.isEmpty()
                && now >= delay
                && (interval == 0 || Math.floorDiv(now - delay, interval) > Math.floorDiv(before - delay, interval));
    }

    /** How many creatures a wave has brought due by {@code time}, over all its rounds. */
    public long dueBy(Wave wave, long time) {
        long since = time - delay;
        if (repeatAfter == 0) {
            return wave.dueBy(since);
        }
        long finished = Math.max(0, Math.floorDiv(since - wave.at() - wave.over(), repeatAfter) + 1);
        long due = finished * wave.count();
        for (long round = finished; round * repeatAfter + wave.at() <= since; round++) {
            due += wave.dueBy(since - round * repeatAfter);
        }
        return due;
    }

    /** How many times the wave has started by {@code time}. */
    public long starts(Wave wave, long time) {
        long since = time - delay - wave.at();
        if (since < 0) {
            return 0;
        }
        return repeatAfter == 0 ? 1 : since / repeatAfter + 1;
    }

    /** The number of the latest wave to have started, from 1; 0 before the first. */
    public long waveAt(long time) {
        return waves.stream().mapToLong(wave -> starts(wave, time)).sum();
    }
}
