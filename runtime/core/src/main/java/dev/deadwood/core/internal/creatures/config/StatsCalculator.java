package dev.deadwood.core.internal.creatures.config;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.Ops;
import dev.deadwood.core.internal.program.RandomHash;
import dev.deadwood.core.internal.row.Row;
import dev.deadwood.core.internal.run.Evaluator;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.RunState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a creature's attributes and body are computed from its files. */
public final class StatsCalculator {
    public static final double DEFAULT_MAX_HEALTH = 20;

    private static final int RECENT = 256;

    private final List<String> attributes;
    private final Set<String> own;
    private final List<Expression> parts = new ArrayList<>();
    private final Evaluator.Num[] bases;
    /** Each base that is constant, or else NaN. Reading it saves a call. */
    private final double[] fixedBases;

    private final ComputedStats blank;
    private final Range[] ranges;
    private final List<Innate> innate = new ArrayList<>();

    /** The parts of its files that are not constant. While they give the same, so does all the rest. */
    private final List<Evaluator.Num> inputs = new ArrayList<>();

    private final StatsDependencies dependencies = new StatsDependencies();
    private final List<Expression> changing = new ArrayList<>();

    /** Recent values by their hash, so that a crowd shares a few and they stay in the processor's cache. */
    private final @Nullable ComputedStats[] recent = new ComputedStats[RECENT];

    /** A modifier from the creature's file. */
    public record Innate(Modifier modifier, Expression amount, Expression holds) {}

    /** {@code attributes} are those of all creatures. {@code isBound} says whether the game has code of a name. */
    StatsCalculator(Row creature, List<String> attributes, Function<Op, Expression> code, Predicate<String> isBound) {
        this.attributes = attributes;
        Map<String, Op> written = new TreeMap<>();
        creature.rows(CreatureSchema.ATTRIBUTES)
                .forEach(attribute -> written.put(attribute.name(), (Op) attribute.value()));
        own = written.keySet();
        attributes.forEach(name -> parts.add(code.apply(written.getOrDefault(name, Ops.number(0)))));
        for (Measure measure : MeasureFields.ALL) {
            Row group = creature.row(
                    MeasureFields.group(measure).equals("body") ? CreatureSchema.BODY : CreatureSchema.STEERING);
            parts.add(group.op(MeasureFields.of(measure)).map(code).orElseThrow());
        }
        bases = parts.stream().map(this::code).toArray(Evaluator.Num[]::new);
        Map<String, Row> limits =
                creature.rows(CreatureSchema.RANGES).stream().collect(Collectors.toMap(Row::name, row -> row));
        ranges = attributes.stream()
                .map(name -> limits.getOrDefault(name, Row.EMPTY))
                .map(row -> new Range(
                        row.number(CreatureSchema.MIN, -Double.MAX_VALUE),
                        row.number(CreatureSchema.MAX, Double.MAX_VALUE),
                        false))
                .toArray(Range[]::new);
        for (Row row : creature.rows(CreatureSchema.MODIFIERS)) {
            Innate modifier = new Innate(
                    Modifiers.of(row, 0),
                    row.op(CreatureSchema.AMOUNT).map(code).orElseThrow(),
                    row.op(CreatureSchema.WHILE).map(code).orElseThrow());
            code(modifier.holds());
            code(modifier.amount());
            innate.add(modifier);
        }
        changing.forEach(value -> dependencies.add(value.op(), code, isBound));
        fixedBases = parts.stream().mapToDouble(StatsCalculator::fixedValue).toArray();
        blank = new ComputedStats(attributes, new double[bases.length + inputs.size()]);
    }

    private static double fixedValue(Expression value) {
        if (value.constant() instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        return value.constant() instanceof Double number ? number : Double.NaN;
    }

    private Evaluator.Num code(Expression value) {
        Evaluator.Num code =
                value.code() instanceof Evaluator.Bool flag ? run -> flag.test(run) ? 1 : 0 : value.number();
        if (value.constant() == null) {
            inputs.add(code);
            changing.add(value);
        }
        return code;
    }

    /** Whether its values can change only when modifiers are added or equipment changes. */
    public boolean isFixed() {
        return inputs.isEmpty();
    }

    public StatsDependencies inputs() {
        return dependencies;
    }

    /** Whether anything that its files compute has changed since these values were computed. */
    public boolean hasChanged(RunState run, ComputedStats stats) {
        for (int i = 0; i < inputs.size(); i++) {
            if (Double.compare(inputs.get(i).number(run), stats.at(bases.length + i)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** The attributes that the creature's files give it. */
    public Set<String> attributes() {
        return Collections.unmodifiableSet(own);
    }

    /** The base of one of the project's attributes, as its files give it. */
    public Expression written(String attribute) {
        return parts.get(attributes.indexOf(attribute));
    }

    public Expression written(Measure measure) {
        return parts.get(attributes.size() + MeasureFields.index(measure));
    }

    public Range range(String attribute) {
        return ranges[attributes.indexOf(attribute)];
    }

    public List<Innate> innate() {
        return Collections.unmodifiableList(innate);
    }

    /** What a creature has before anything is computed. */
    public ComputedStats blank() {
        return blank;
    }

    /** The stats whose {@link ComputedStats#values} these are; nothing if they are not of this creature. */
    public Optional<ComputedStats> withValues(List<Double> values) {
        return values.size() == bases.length + inputs.size()
                ? Optional.of(shared(new ComputedStats(
                        attributes,
                        values.stream().mapToDouble(Double::doubleValue).toArray())))
                : Optional.empty();
    }

    /** An attribute before any modifier. */
    public double base(String attribute, RunState run) {
        return bases[attributes.indexOf(attribute)].number(run);
    }

    /** The modifiers from the creature's files that hold now, followed by {@code others}. */
    public List<Modifier> modifiers(RunState run, List<Modifier> others) {
        List<Modifier> all = null;
        for (int i = 0; i < innate.size(); i++) {
            Innate each = innate.get(i);
            if (each.holds().bool().test(run)) {
                all = all == null ? new ArrayList<>() : all;
                all.add(each.modifier().withAmount(each.amount().number().number(run)));
            }
        }
        if (all == null) {
            return others;
        }
        all.addAll(others);
        return all;
    }

    /** The values as they are now, which is {@code old} itself if none has changed. */
    public ComputedStats compute(RunState run, List<Modifier> others, ComputedStats old) {
        List<Modifier> modifiers = modifiers(run, others);
        double[] changed = null;
        for (int i = 0; i < bases.length + inputs.size(); i++) {
            double base = i < bases.length
                    ? fixedBases[i]
                    : inputs.get(i - bases.length).number(run);
            if (i < bases.length && Double.isNaN(base)) {
                base = bases[i].number(run);
            }
            double value =
                    i < ranges.length ? ranges[i].clamp(Modifiers.apply(attributes.get(i), base, modifiers)) : base;
            if (value != old.at(i)) {
                changed = changed == null ? old.copy() : changed;
                changed[i] = value;
            }
        }
        return changed == null ? old : shared(new ComputedStats(attributes, changed));
    }

    private ComputedStats shared(ComputedStats fresh) {
        int place = Math.floorMod(RandomHash.mix(0, fresh.hashCode()) >> 8, RECENT);
        ComputedStats known = recent[place];
        if (fresh.equals(known)) {
            return requireNonNull(known);
        }
        recent[place] = fresh;
        return fresh;
    }
}
