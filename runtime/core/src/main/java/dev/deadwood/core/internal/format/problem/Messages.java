package dev.deadwood.core.internal.format.problem;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.function.Function;

/** Joins messages into one that can still be translated. */
public final class Messages {
    private static final int MOST_POINTS = 4;

    private Messages() {}

    /** The items, of which there must be at least one, with commas between them. */
    public static Message listed(List<?> items) {
        Message all = say("{0}", items.get(0));
        for (Object item : items.subList(1, items.size())) {
            all = say("{0}, {1}", all, item);
        }
        return all;
    }

    /** A first line, then a line for each of the first few items, and a count of the rest. */
    public static <T> Message withPoints(Message first, List<T> items, Function<T, Message> point) {
        Message all = first;
        for (T item : items.subList(0, Math.min(MOST_POINTS, items.size()))) {
            all = say("{0}\n• {1}", all, point.apply(item));
        }
        if (items.size() > MOST_POINTS) {
            all = say("{0}\n• {1}", all, say("and {0} more", items.size() - MOST_POINTS));
        }
        return all;
    }
}
