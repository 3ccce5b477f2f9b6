package dev.deadwood.core.internal.format.problem;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.problem.Message;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** Guesses what a misspelt name was meant to be. */
public final class Hints {
    private static final int MOST_LISTED = 8;

    private Hints() {}

    /** "Did you mean" if a known name is close, else the known names if they are few, else {@code otherwise}. */
    public static Message choose(String wrong, Collection<String> known, Message otherwise) {
        return didYouMean(wrong, known)
                .orElseGet(() -> known.isEmpty() || known.size() > MOST_LISTED
                        ? otherwise
                        : say("Use one of: {0}.", String.join(", ", known)));
    }

    /** "Did you mean", if a known name is within a slip or two of the wrong one. */
    public static Optional<Message> didYouMean(String wrong, Collection<String> known) {
        return closest(wrong, known).map(name -> say("Did you mean `{0}`?", name));
    }

    /** The known name that is most like the wrong one, if any is within a slip or two. */
    public static Optional<String> closest(String wrong, Collection<String> known) {
        int allowed = wrong.length() < 6 ? 1 : 2;
        String lower = wrong.toLowerCase(Locale.ROOT);
        ToIntFunction<String> slips = name -> slips(lower, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name ->
                        Math.abs(name.length() - wrong.length()) <= allowed && slips.applyAsInt(name) <= allowed)
                .min(Comparator.comparingInt(slips).thenComparing(Comparator.naturalOrder()));
    }

    /** The edit distance, in which swapping two neighbours counts once. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
