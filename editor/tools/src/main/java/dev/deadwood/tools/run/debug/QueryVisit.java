package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.verb.QueryCandidate;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** Gathers what happens inside one run of a position query. Its tests run once for each candidate, so they are counted and not listed. */
final class QueryVisit {
    final CompiledNode query;

    private final LongFunction<Point> places;
    private final List<QueryResult.Candidate> candidates = new ArrayList<>();
    private final Map<Object, QueryResult.Candidate> passed = new HashMap<>();
    private final Map<CompiledNode, Count> counts = new HashMap<>();
    private final Map<CompiledNode, NodeName> names = new HashMap<>();

    private static final class Count {
        int runs;
        int failures;
    }

    QueryVisit(CompiledNode query, LongFunction<Point> places) {
        this.query = query;
        this.places = places;
    }

    void add(QueryCandidate told) {
        Object rejectedBy = told.rejectedBy() instanceof CompiledNode test
                ? names.computeIfAbsent(test, NodeName::of)
                : told.rejectedBy();
        QueryResult.Candidate candidate = new QueryResult.Candidate(placeOf(told.value()), told.score(), rejectedBy);
        candidates.add(candidate);
        if (rejectedBy == null) {
            passed.putIfAbsent(told.value(), candidate);
        }
    }

    /** A node below the query has ended. */
    void count(CompiledNode node, Status status) {
        Count count = counts.computeIfAbsent(node, same -> new Count());
        count.runs++;
        count.failures += status == Status.SUCCESS ? 0 : 1;
    }

    /** {@code summary} is the query's last note. If it has chosen a candidate, that is the note's first value. */
    QueryResult result(int tick, Message summary) {
        QueryResult.Candidate chosen = null;
        if (!summary.values().isEmpty() && summary.values().get(0) instanceof ShownValue first) {
            chosen = passed.get(first.value());
        }
        return new QueryResult(query, tick, List.copyOf(candidates), chosen);
    }

    /** What each node below the query did. One that let any candidate through counts as having succeeded. */
    List<WhyReport.Account> accounts(int tick) {
        List<WhyReport.Account> accounts = new ArrayList<>();
        counts.forEach((node, count) -> {
            Message why = query.children().contains(node)
                    ? say("Rejected {0} of the {1} candidates that reached it", count.failures, count.runs)
                    : say("Failed {0} of the {1} times that the query ran it", count.failures, count.runs);
            WhyReport.Outcome outcome = WhyReport.Outcome.of(Status.of(count.failures < count.runs));
            accounts.add(new WhyReport.Account(tick, outcome, why, node, why));
        });
        for (CompiledNode test : query.children()) {
            if (!counts.containsKey(test)) {
                Message why = say("No candidate reached it");
                accounts.add(new WhyReport.Account(tick, WhyReport.Outcome.PASSED_OVER, why, test, why));
            }
        }
        return accounts;
    }

    private Point placeOf(Object candidate) {
        return candidate instanceof Entity entity ? places.apply(entity.id()) : (Point) candidate;
    }
}
