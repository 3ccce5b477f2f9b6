package dev.deadwood.world.plan;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.json.Json;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** The settings of a world that expressions ask about. {@link WorldSchema} says what each means. */
public record WorldSettings(String difficulty, String date, double hour, double dayLength) {
    private static final double DAY = 24;
    private static final double SUNRISE = 5;
    private static final double SUNSET = 19;
    private static final double TWILIGHT = 2;

    static WorldSettings read(Cursor file) {
        Json.Obj json = file.object();
        String date = WorldSchema.DATE.text(json).strip();
        try {
            date = MonthDay.parse(date, DateTimeFormatter.ofPattern("M-d", Locale.ROOT))
                    .format(DateTimeFormatter.ofPattern("MM-dd", Locale.ROOT));
        } catch (DateTimeParseException notADate) {
            Literals.mismatch(
                    WorldSchema.DATE.in(file), say("a month and a day"), say("For example: {0}", "\"10-31\""));
        }
        return new WorldSettings(
                WorldSchema.DIFFICULTY.text(json),
                date,
                WorldSchema.HOUR.number(json),
                WorldSchema.DAY_LENGTH.number(json));
    }

    /** The time of day, this many seconds after the start. */
    public double hourAt(double seconds) {
        return (hour + (dayLength == 0 ? 0 : seconds / Math.max(dayLength, 1e-3) * DAY)) % DAY;
    }

    /** How strongly the sun shines at a time of day, from 0 to 1. */
    public static double daylight(double hour) {
        return Math.max(0, Math.min(1, Math.min(hour - SUNRISE, SUNSET - hour) / TWILIGHT));
    }
}
