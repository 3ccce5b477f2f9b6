package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one run of a position query made of its candidates. Immutable.
 *
 * @param node the query
 * @param tick the number of ticks that had run afterwards
 * @param chosen null if all were rejected
 */
public record QueryResult(
        CompiledNode node,
        int tick,
        List<Candidate> candidates,
        @Nullable Candidate chosen) {
    /**
     * A place, or a creature at its place.
     *
     * @param score from 0 to 1
     * @param rejectedBy the {@link NodeName} of a test, or a {@link Message} if the query itself rejected it; null if it passed
     */
    public record Candidate(
            Point at, double score, @Nullable Object rejectedBy) {
        public Message verdict() {
            if (rejectedBy == null) {
                return say("Score: {0}", Values.text(score));
            }
            return rejectedBy instanceof NodeName test
                    ? say("Rejected by `{0}`", test.unquoted())
                    : say("Rejected: {0}", rejectedBy);
        }
    }

    /** Words one entry of {@link #rejections}. */
    public static Message rejected(int count, Object by) {
        return by instanceof NodeName test
                ? say("{0} rejected by `{1}`", count, test.unquoted())
                : say("{0} rejected: {1}", count, by);
    }

    public NodeName name() {
        return NodeName.of(node);
    }

    /** The place among the query's tests of the one that rejected a candidate; -1 if the query itself did. */
    public int indexOf(Object rejectedBy) {
        return rejectedBy instanceof NodeName test
                ? node.children().stream().map(NodeName::of).toList().indexOf(test)
                : -1;
    }

    /** How many candidates each test rejected, in the order in which the tests run. Those that rejected none are left out. */
    public Map<Object, Integer> rejections() {
        Map<Object, Integer> counts = new HashMap<>();
        for (Candidate candidate : candidates) {
            if (candidate.rejectedBy() != null) {
                counts.merge(candidate.rejectedBy(), 1, Integer::sum);
            }
        }
        Map<Object, Integer> ordered = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> indexOf(each.getKey())))
                .forEach(each -> ordered.put(each.getKey(), each.getValue()));
        return ordered;
    }
}
