package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.analysis.statistics.Figures;
import dev.deadwood.tools.analysis.statistics.Statistic;
import dev.deadwood.tools.analysis.statistics.Summary;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A number that each run of a scenario gives.
 *
 * @param isShare whether each run gives 0 or 1, so that the mean is a rate
 */
public record ScenarioMeasure(String name, Kind kind, String expression, boolean isShare, List<Bound> bounds) {
    /** How a run's ticks come to one number. */
    public enum Kind {
        TIME_UNTIL("timeUntil"),
        AT_END("atEnd"),
        LEAST("least"),
        GREATEST("greatest"),
        MEAN("mean");

        final String field;

        Kind(String field) {
            this.field = field;
        }
    }

    /** What a statistic over all the seeds must lie within. */
    public record Bound(Place place, Statistic statistic, double min, double max) {}

    /** Reads one, and reports what is wrong with it. {@code check} compiles an expression as a type, and gives the type that it has. */
    static ScenarioMeasure read(Cursor at, BiFunction<Cursor, Type, Optional<Type>> check) {
        List<Kind> given = Stream.of(Kind.values())
                .filter(kind -> at.at(kind.field).isPresent())
                .toList();
        if (given.size() != 1) {
            at.error(
                    say("A measure needs exactly one of timeUntil, atEnd, least, greatest and mean."),
                    say("Make a measure for each."));
        }
        Kind kind = given.isEmpty() ? Kind.AT_END : given.get(0);
        Cursor source = at.at(kind.field);
        Type type = Type.NUMBER;
        if (source.isPresent()) {
            type = check.apply(source, kind == Kind.TIME_UNTIL ? Type.BOOL : Type.ANY)
                    .orElse(Type.NUMBER);
        }
        if (type != Type.NUMBER && type != Type.BOOL) {
            source.error(
                    say("A measure must be a number or a condition."),
                    say("Use a property such as `health`, or compare it with something."));
        }
        boolean isShare = type == Type.BOOL && kind != Kind.TIME_UNTIL && kind != Kind.MEAN;
        return new ScenarioMeasure(
                at.at("name").text(),
                kind,
                source.text().replaceFirst("^=", " "),
                isShare,
                at.at("expect").items().stream()
                        .map(bound -> readBound(bound, isShare))
                        .toList());
    }

    /** Why its runs do not meet a bound, if they do not. Runs that reached no value fail it, unless a bound on their share allows them. */
    Optional<Message> breach(Bound bound, Summary summary) {
        boolean allowsUnreached = bounds.stream().anyMatch(other -> other.statistic() == Statistic.REACHED);
        if (summary.unreached() > 0 && !allowsUnreached) {
            return Optional.of(say(
                    "{0} of {1} runs never reached a value. To allow that, also expect a share of `reached`",
                    summary.unreached(), summary.runs()));
        }
        double value = bound.statistic().of(summary);
        if (value >= bound.min() && value <= bound.max()) {
            return Optional.empty();
        }
        String shown = Figures.shown(value);
        return Optional.of(
                value > bound.max()
                        ? say(
                                "`{0}` is {1} over {2} seeds, but must be at most {3}",
                                bound.statistic().word(), shown, summary.runs(), Figures.exact(bound.max()))
                        : say(
                                "`{0}` is {1} over {2} seeds, but must be at least {3}",
                                bound.statistic().word(), shown, summary.runs(), Figures.exact(bound.min())));
    }

    private static Bound readBound(Cursor at, boolean isShare) {
        Json.Obj json = at.object();
        Statistic statistic = Stream.of(Statistic.values())
                .filter(each -> each.word().equals(json.text("statistic")))
                .findFirst()
                .orElse(Statistic.MEAN);
        Bound bound = new Bound(
                at.place(),
                statistic,
                json.number("min", Double.NEGATIVE_INFINITY),
                json.number("max", Double.POSITIVE_INFINITY));
        if (json.get("min") == null && json.get("max") == null) {
            at.warning(say("This has neither `min` nor `max`, so it cannot fail."), say("Narrow it."));
        } else if (bound.min() > bound.max()) {
            at.at("min").error(say("`min` is more than `max`."), say("Swap them."));
        } else if ((isShare || statistic == Statistic.REACHED) && (bound.min() > 1 || json.number("max", 0) > 1)) {
            at.error(say("This is a share, from 0 to 1."), say("For 60%, write 0.6."));
        }
        return bound;
    }
}
