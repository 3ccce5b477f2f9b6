package dev.deadwood.tools.run.scenario;

import static dev.deadwood.core.internal.format.schema.Field.optional;
import static dev.deadwood.core.internal.format.schema.Field.required;

import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.tools.analysis.statistics.Statistic;
import dev.deadwood.tools.run.input.InputSchema;
import dev.deadwood.world.plan.ScenerySchema;
import dev.deadwood.world.plan.WorldSchema;
import java.util.List;
import java.util.stream.Stream;

/** The fields of a {@code .scenario.json} file. */
public final class ScenarioSchema {
    private static final Shape.Value SHARE = Shape.NUMBER.between(0, 100).in("%");

    public static final Field WORLD =
            optional("world", Shape.Text.WORLD_NAME, "The world that it runs in. Left out: an open field.");
    public static final Field SETUP = optional(
            "setup",
            new Shape.Group(WorldSchema.KIND.schema().fields().stream()
                    .filter(field -> !List.of(Field.FORMAT, Field.NOTE, ScenerySchema.SCENERY, WorldSchema.TILED)
                            .contains(field))
                    .toList()),
            "Fields of a world, each of which takes the place of that world's own.");
    public static final Field SEED = optional(
                    "seed",
                    Shape.NUMBER.whole().between(Integer.MIN_VALUE, Integer.MAX_VALUE),
                    "The seed of the random numbers.")
            .preset(0);
    public static final Field SEEDS = optional(
                    "seeds",
                    Shape.NUMBER.whole().between(1, 1_000_000),
                    "How many times it runs, with that seed and those after it.")
            .preset(1);
    public static final Field SECONDS = optional(
                    "seconds", Shape.NUMBER.between(0, 86_400).in("s"), "How long a run lasts, at most.")
            .preset(10);
    static final Field MUST = required(
                    "must",
                    Shape.oneOf("eventually", "always", "never", "finally"),
                    "Eventually: true in at least one tick. Always: in every tick. Never: in no tick. Finally: in the last tick.")
            .preset("eventually");
    static final Field THAT = required(
                    "that", Shape.Text.CONDITION, "The condition. A creature's label is a name in it.")
            .preset("count('') > 0");
    static final Field AFTER = optional("after", Shape.SECONDS, "The time from which it is checked.")
            .preset(0);
    static final Field WITHIN =
            optional("within", Shape.SECONDS, "How long it is checked for, from that time. Left out: up to the end.");
    static final Field AT_LEAST = optional(
            "atLeast",
            SHARE,
            "The least share of the seeds in which it must hold. With neither share given, it must hold in all.");
    static final Field AT_MOST = optional("atMost", SHARE, "The greatest share of the seeds in which it may hold.");

    private static final Shape.Group BOUND = Shape.group(
            optional(
                            "statistic",
                            Shape.oneOf(Stream.of(Statistic.values())
                                    .map(Statistic::word)
                                    .toArray(String[]::new)),
                            "What is bounded, over all the seeds. Reached is the share of the runs that gave a value, from 0 to 1.")
                    .preset("mean"),
            optional("min", Shape.NUMBER, "The least that it may be."),
            optional("max", Shape.NUMBER, "The most that it may be."));

    public static final Field MEASURE = optional(
            "measure",
            new Shape.ListOf(Shape.group(
                    required("name", Shape.TEXT, "What tables and charts call it.")
                            .preset("measure"),
                    optional("timeUntil", Shape.Text.CONDITION, "Measures the seconds until this first holds."),
                    optional(
                            "atEnd",
                            Shape.Text.FORMULA,
                            "Measures this in the last tick. A condition counts as 0 or 1, so its mean is a rate."),
                    optional("least", Shape.Text.FORMULA, "Measures the least that this is in any tick."),
                    optional("greatest", Shape.Text.FORMULA, "Measures the most that this is in any tick."),
                    optional("mean", Shape.Text.FORMULA, "Measures the mean of this over the ticks."),
                    optional(
                            "expect",
                            new Shape.ListOf(BOUND),
                            "Bounds that its statistics must keep, or the scenario fails."))),
            "Numbers that each run gives, for sweeps and comparisons.");

    public static final FileFormat KIND = FileFormat.of(
            "scenario",
            Shape.group(
                    Field.FORMAT,
                    Field.NOTE,
                    WORLD,
                    SEED,
                    SEEDS,
                    SECONDS,
                    SETUP,
                    optional("inputs", new Shape.ListOf(InputSchema.INPUT), "What is done to the world, and when."),
                    optional(
                            "expect",
                            new Shape.ListOf(Shape.group(
                                    optional("name", Shape.TEXT, "A display name."),
                                    MUST,
                                    THAT,
                                    AFTER,
                                    WITHIN,
                                    AT_LEAST,
                                    AT_MOST)),
                            "What must be true of the run."),
                    MEASURE));

    private ScenarioSchema() {}
}
