package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.world.plan.TickRate;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Something that must be true of a run.
 *
 * @param from the first tick that is looked at
 * @param to the last
 * @param atLeast the least share of the seeds in which it must hold, in percent
 */
public record Expectation(
        Place place, String name, Must must, String that, int from, int to, double atLeast, double atMost) {
    /** At which of those ticks the condition must hold. */
    public enum Must {
        EVENTUALLY,
        ALWAYS,
        NEVER,
        FINALLY
    }

    static Expectation read(Cursor at, int lastTick, TickRate rate) {
        Json.Obj json = at.object();
        double after = ScenarioSchema.AFTER.number(json);
        boolean shared =
                json.get(ScenarioSchema.AT_LEAST.name()) != null || json.get(ScenarioSchema.AT_MOST.name()) != null;
        int end = ScenarioSchema.WITHIN.in(at).isPresent()
                ? rate.ticks(after + ScenarioSchema.WITHIN.number(json))
                : lastTick;
        Expectation read = new Expectation(
                at.place(),
                json.text("name"),
                Stream.of(Must.values())
                        .filter(must -> must.name().equalsIgnoreCase(json.text("must")))
                        .findFirst()
                        .orElse(Must.EVENTUALLY),
                json.text("that").replaceFirst("^=", " "),
                rate.ticks(after),
                end,
                json.number(ScenarioSchema.AT_LEAST.name(), shared ? 0 : 100),
                json.number(ScenarioSchema.AT_MOST.name(), 100));
        if (Math.max(read.from, end) > lastTick) {
            (read.from > lastTick ? ScenarioSchema.AFTER : ScenarioSchema.WITHIN)
                    .in(at)
                    .error(say("This is after the run has ended."), say("Make it sooner, or the run longer."));
        }
        if (read.atLeast > read.atMost) {
            ScenarioSchema.AT_LEAST.in(at).error(say("`atLeast` is more than `atMost`."), say("Swap them."));
        }
        if (shared && read.atLeast == 0 && read.atMost == 100) {
            at.warning(say("This holds in any share of the seeds, so it cannot fail."), say("Narrow it."));
        }
        return read;
    }

    /** Its name or, with none, what it says. */
    public String title() {
        return name.isBlank() ? must.name().toLowerCase(Locale.ROOT) + " " + that.strip() : name;
    }

    /** The first tick at which its condition is tested. */
    int firstTick() {
        return must == Must.FINALLY ? to : from;
    }

    /** Whether it holds for the run, if this tick settles that. */
    Optional<Boolean> judge(int tick, BooleanSupplier condition) {
        if (tick < firstTick()) {
            return Optional.empty();
        }
        boolean holds = condition.getAsBoolean() != (must == Must.NEVER);
        return tick >= to || holds == (must == Must.EVENTUALLY) ? Optional.of(holds) : Optional.empty();
    }
}
