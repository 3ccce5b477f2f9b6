package dev.deadwood.core.internal.creatures.config;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.compile.ProgramBuilder;
import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.expression.Evaluator;
import dev.deadwood.core.internal.compile.expression.Expression;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.Frame;
import dev.deadwood.core.internal.compile.expression.RandomHash;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a creature's attributes and body are computed from its files. */
public final class StatsCalculator {
    public static final double DEFAULT_MAX_HEALTH = 20;
    private static final double EYE_SHARE = 0.9;
    private static final int RECENT = 256;

    private final List<String> attributes;
    private final Set<String> own;
    private final List<Expression> parts = new ArrayList<>();
    private final Evaluator.Num[] bases;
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

    StatsCalculator(Inheritance inheritance, Library library, ProgramBuilder builder) {
        attributes = library.vocabulary().projectNames().attributes();
        own = Stream.concat(inheritance.keys("attributes").stream(), Stream.of(CreatureConfig.MAX_HEALTH))
                .collect(Collectors.toCollection(TreeSet::new));
        attributes.forEach(name -> parts.add(base(inheritance.at("attributes", name), builder)));
        ranges = attributes.stream().map(name -> range(inheritance, name)).toArray(Range[]::new);
        inheritance
                .keys("ranges")
                .forEach(name -> library.check(Shape.Text.ATTRIBUTE_NAME, name, inheritance.at("ranges", name)));
        MeasureFields.ALL.forEach(measure -> parts.add(measure(measure, inheritance, builder)));
        bases = parts.stream().map(this::code).toArray(Evaluator.Num[]::new);
        inheritance.keys("modifiers").forEach(name -> innate.add(modifier(name, inheritance, library, builder)));
        changing.forEach(value -> dependencies.add(value, builder));
    }

    private static Expression base(Cursor at, ProgramBuilder builder) {
        boolean health = at.key().equals(CreatureConfig.MAX_HEALTH);
        double fallback = health ? DEFAULT_MAX_HEALTH : 0;
        Expression base = builder.expression(at, CreatureSchema.BASE.shape(), fallback)
                .orElse(Expression.constant(Type.NUMBER, fallback));
        if (health && base.constant() instanceof Double number && number <= 0) {
            Literals.mismatch(at, say("more than 0"), say("For example: {0}", 20));
        }
        return base;
    }

    private static Range range(Inheritance inheritance, String attribute) {
        Cursor min = inheritance.at("ranges", attribute, "min");
        Range range = new Range(
                min.value() instanceof Json.Num least ? least.value().doubleValue() : -Double.MAX_VALUE,
                inheritance.at("ranges", attribute, "max").value() instanceof Json.Num most
                        ? most.value().doubleValue()
                        : Double.MAX_VALUE,
                false);
        if (range.min() > range.max()) {
            min.error(say("`min` is more than `max`."), say("Swap them."));
        }
        return range;
    }

    private Expression measure(Measure measure, Inheritance inheritance, ProgramBuilder builder) {
        return builder.expression(
                        inheritance.field(MeasureFields.of(measure), MeasureFields.group(measure)),
                        MeasureFields.of(measure).shape(),
                        MeasureFields.of(measure).number(Json.Obj.EMPTY))
                .orElseGet(() -> measure == Measure.EYE_HEIGHT
                        ? ExpressionCompiler.times(written(Measure.HEIGHT), EYE_SHARE)
                        : Expression.constant(Type.NUMBER, 0.0));
    }

    private Innate modifier(String name, Inheritance inheritance, Library library, ProgramBuilder builder) {
        Cursor attribute = inheritance.at("modifiers", name, Modifiers.ATTRIBUTE.name());
        if (attribute.isPresent()) {
            library.find(Shape.Text.ATTRIBUTE_NAME, attribute);
        } else {
            SchemaCheck.missing(attribute, Modifiers.ATTRIBUTE);
        }
        Expression holds = builder.expression(
                        inheritance.field(CreatureSchema.WHILE, "modifiers", name), Shape.Text.CONDITION)
                .orElse(Expression.constant(Type.BOOL, true));
        Expression amount = builder.expression(
                        inheritance.field(CreatureSchema.AMOUNT, "modifiers", name), CreatureSchema.AMOUNT.shape())
                .orElse(Expression.constant(Type.NUMBER, 0.0));
        code(holds);
        code(amount);
        return new Innate(
                new Modifier(
                        name,
                        attribute.text(),
                        Modifier.Operation.named(inheritance
                                .field(Modifiers.OPERATION, "modifiers", name)
                                .text()),
                        0),
                amount,
                holds);
    }

    private Evaluator.Num code(Expression value) {
        Evaluator.Num code =
                value.code() instanceof Evaluator.Bool flag ? frame -> flag.test(frame) ? 1 : 0 : value.number();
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
    public boolean hasChanged(Frame frame, ComputedStats stats) {
        for (int i = 0; i < inputs.size(); i++) {
            if (Double.compare(inputs.get(i).number(frame), stats.at(bases.length + i)) != 0) {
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
        return new ComputedStats(attributes, new double[bases.length + inputs.size()]);
    }

    /** An attribute before any modifier. */
    public double base(String attribute, Frame frame) {
        return bases[attributes.indexOf(attribute)].number(frame);
    }

    /** The modifiers from the creature's files that hold now, followed by {@code others}. */
    public List<Modifier> modifiers(Frame frame, List<Modifier> others) {
        List<Modifier> all = null;
        for (int i = 0; i < innate.size(); i++) {
            Innate each = innate.get(i);
            if (each.holds().bool().test(frame)) {
                all = all == null ? new ArrayList<>() : all;
                all.add(each.modifier().withAmount(each.amount().number().number(frame)));
            }
        }
        if (all == null) {
            return others;
        }
        all.addAll(others);
        return all;
    }

    /** The values as they are now, which is {@code old} itself if none has changed. */
    public ComputedStats compute(Frame frame, List<Modifier> others, ComputedStats old) {
        List<Modifier> modifiers = modifiers(frame, others);
        double[] changed = null;
        for (int i = 0; i < bases.length + inputs.size(); i++) {
            double base = (i < bases.length ? bases[i] : inputs.get(i - bases.length)).number(frame);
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
