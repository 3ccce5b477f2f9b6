package dev.deadwood.core.internal.format.value;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * Holds an entity's id in one double, so that ops copy and compare entities as they do numbers. An id below 2^53 is that number.
 * Each greater one has a negative double of its own.
 */
public final class EntityIds {
    /** The first id that a double, and so JavaScript and most JSON readers, cannot tell from the next. */
    public static final long FIRST_LARGE = 1L << 53;

    /** Puts the first large id at the least normal double, and the last at the greatest finite one. */
    private static final long SHIFT = 1L << 52;

    /** The large id whose double would be -1, which is none, and the double that it has instead. */
    private static final long DISPLACED = Double.doubleToLongBits(1) + SHIFT;

    private static final double DISPLACED_WORD = 0.5;

    private EntityIds() {}

    public static double toWord(long id) {
        if (id < FIRST_LARGE) {
            return (double) id;
        }
        return id == DISPLACED ? DISPLACED_WORD : -Double.longBitsToDouble(id - SHIFT);
    }

    public static long fromWord(double word) {
        if (word == DISPLACED_WORD) {
            return DISPLACED;
        }
        return word >= 0 || word == Entity.NONE_ID ? (long) word : Double.doubleToLongBits(-word) + SHIFT;
    }

    /** Whether a game's double is exactly an id, or none. It is then its own word. */
    public static boolean isExact(double number) {
        return number >= Entity.NONE_ID && number < (double) FIRST_LARGE && number == Math.floor(number);
    }

    /** The id as 32 bits, for a hash. One that fits in an int stays as it is. */
    public static int fold(long id) {
        return (int) id + (int) (id >>> Integer.SIZE) * 0x9e3779b1;
    }

    /** A number or, if it is large, its digits as text. */
    public static Json toJson(long id) {
        return id < FIRST_LARGE ? new Json.Num(BigDecimal.valueOf(id)) : Json.of(Long.toString(id));
    }

    /** The entity that {@link #toJson} wrote; nothing if the value is no id. */
    public static Optional<Entity> fromJson(Json json) {
        try {
            return Optional.of(
                    new Entity(Long.parseLong(json instanceof Json.Str text ? text.value() : json.toString())));
        } catch (IllegalArgumentException noId) {
            return Optional.empty();
        }
    }
}
