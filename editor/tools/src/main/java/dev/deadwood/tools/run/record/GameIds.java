package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives a game's ids, which may have 63 bits, numbers that fit the debugger's. A small id is its own number. */
public final class GameIds {
    private static final int FIRST_GIVEN = 1 << 30;
    private static final int MOST_GIVEN = 2_000_000;

    private final Map<Long, Integer> numbers = new ConcurrentHashMap<>();
    private final Map<Integer, Long> ids = new ConcurrentHashMap<>();

    public int numberOf(long id) {
        if (id < FIRST_GIVEN) {
            return (int) id;
        }
        return numbers.computeIfAbsent(id, same -> {
            if (ids.size() == MOST_GIVEN) {
                throw new BadRecordException(say("There are more than {0} entities.", MOST_GIVEN));
            }
            int number = FIRST_GIVEN + ids.size();
            ids.put(number, id);
            return number;
        });
    }

    /** Any thread may ask. */
    public long idOf(int number) {
        return ids.getOrDefault(number, (long) number);
    }
}
