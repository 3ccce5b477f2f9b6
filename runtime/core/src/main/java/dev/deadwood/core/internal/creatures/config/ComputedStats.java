package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Stats;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A creature's attributes and body as they stand. Immutable, and shared by all whose values are the same. */
public final class ComputedStats implements Stats {
    private final List<String> attributes;

    /** Each of the project's attributes, then each {@link Measure}, then what they were computed from. Yes is 1. */
    private final double[] values;

    /* Every frame reads these, and is then spared the array. */
    private final double maxHealth;
    private final double height;

    private final int attributeCount;

    ComputedStats(List<String> attributes, double[] values) {
        this.attributes = attributes;
        this.values = values;
        attributeCount = attributes.size();
        maxHealth = attribute(CreatureConfig.MAX_HEALTH);
        height = get(Measure.HEIGHT);
    }

    /** Reads its attributes, so that they are in the processor's cache. The result means nothing. */
    public long touch() {
        return Double.doubleToRawLongBits(values[attributeCount / 2] + values[attributeCount - 1]);
    }

    /** As {@link #touch}, for what it was computed from. */
    public long touchInputs() {
        return Double.doubleToRawLongBits(values[values.length - 1]);
    }

    public int attributeCount() {
        return attributeCount;
    }

    /** An attribute, by its index among the project's. */
    public double attribute(int index) {
        return values[index];
    }

    @Override
    public double attribute(String name) {
        int index = Collections.binarySearch(attributes, name);
        return index < 0 ? 0 : values[index];
    }

    @Override
    public double maxHealth() {
        return maxHealth;
    }

    @Override
    public double get(Measure measure) {
        return values[attributeCount + MeasureFields.index(measure)];
    }

    @Override
    public double width() {
        return get(Measure.WIDTH);
    }

    @Override
    public double height() {
        return height;
    }

    /** Every number that it holds. */
    public List<Double> values() {
        return Arrays.stream(values).boxed().collect(toList());
    }

    double at(int index) {
        return values[index];
    }

    double[] copy() {
        return values.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ComputedStats stats
                && Arrays.equals(stats.values, values)
                && stats.attributes.equals(attributes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
