package dev.deadwood.tools.exchange.minecraft;

import dev.deadwood.core.internal.compile.expression.ValueChecks;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.program.Op;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Turns a loot table's expressions into Minecraft's conditions and number providers, or throws {@link UnsupportedLootException}. */
final class Predicates {
    private static final int HIGHEST_LEVEL = 255;
    private static final Range SHARE = new Range(0, 1, false);

    /** As in the ranges of all counts, both ends are finite. */
    private static final Range COUNT = new Range(0, 1000, true);

    private Predicates() {}

    /** {@code base + perLevel * looting}. */
    private record Linear(double base, double perLevel) {
        Linear times(double factor) {
            return new Linear(base * factor, perLevel * factor);
        }

        Linear plus(Linear other) {
            return new Linear(base + other.base, perLevel + other.perLevel);
        }
    }

    static Json.Obj condition(String name) {
        return Json.Obj.EMPTY.with("condition", "minecraft:" + name);
    }

    static Json.Obj typed(String type) {
        return Json.Obj.EMPTY.with("type", "minecraft:" + type);
    }

    static Json.Obj entity(String whom, Json.Obj predicate) {
        return condition("entity_properties").with("entity", whom).with("predicate", predicate);
    }

    static Json.Obj when(Op checked, Cursor at, MinecraftVersion version) {
        Op test = checked.written();
        List<Op> operands = test.arguments();
        if (test.constant() instanceof Boolean holds) {
            return condition("random_chance").with("chance", holds ? 1 : 0);
        }
        return switch (nameOf(test)) {
            case "AND", "OR" ->
                condition(test.kind() == OpKind.AND ? "all_of" : "any_of")
                        .with(
                                "terms",
                                Json.of(operands.stream()
                                        .map(each -> when(each, at, version))
                                        .toList()));
            case "NOT" -> condition("inverted").with("term", when(operands.get(0), at, version));
            case "~/byPlayer" -> condition("killed_by_player");
            case "chance()" -> chanceOf(operands.get(0), at);
            case "SELF.burning" ->
                entity(
                        "this",
                        Json.Obj.EMPTY.with(version.entityFlags, Json.Obj.EMPTY.with("is_on_fire", Json.of(true))));
            case "AT_LEAST", "MORE" -> {
                if (!nameOf(operands.get(0)).equals("~/looting")
                        || !(operands.get(1).constant() instanceof Double level)) {
                    throw new UnsupportedLootException(at);
                }
                yield looting(test.kind() == OpKind.MORE ? Math.floor(level) + 1 : level);
            }
            default -> throw new UnsupportedLootException(at);
        };
    }

    /** A pool's chance. */
    static Json.Obj chance(Op held, Cursor at) {
        return chanceOf(ValueChecks.beforeHeldWithin(SHARE, held), at);
    }

    private static Json.Obj chanceOf(Op probability, Cursor at) {
        Linear line = linear(probability, at);
        return line.perLevel() == 0
                ? condition("random_chance").with("chance", SHARE.clamp(line.base()))
                : byLooting(
                        SHARE.clamp(line.base()),
                        typed("linear")
                                .with("base", line.base() + line.perLevel())
                                .with("per_level_above_first", line.perLevel()));
    }

    /** Holds from a looting level on. */
    static Json.Obj looting(double least) {
        int below = (int) new Range(0, HIGHEST_LEVEL, true).clamp(Math.ceil(least) - 1);
        if (below == 0) {
            // The game refuses a lookup with no values.
            return byLooting(least <= 0 ? 1 : 0, typed("linear").with("base", 1).with("per_level_above_first", 0));
        }
        return byLooting(
                0,
                typed("lookup")
                        .with("values", Json.of(Collections.nCopies(below, Json.of(0))))
                        .with("fallback", 1));
    }

    /** A fixed whole number, or {@code randomInt} of two. */
    static Json count(Op count, Cursor at) {
        if (count.constant() instanceof Double fixed) {
            return Json.of(fixed);
        }
        Op inner = ValueChecks.beforeHeldWithin(COUNT, count);
        if (nameOf(inner).equals("randomInt()")
                && inner.arguments().get(0).constant() instanceof Double min
                && inner.arguments().get(1).constant() instanceof Double max) {
            return between(Math.ceil(min), Math.floor(max));
        }
        throw new UnsupportedLootException(at);
    }

    static Json between(double min, double max) {
        return min >= max ? Json.of(min) : typed("uniform").with("min", min).with("max", max);
    }

    private static Json.Obj byLooting(double without, Json.Obj with) {
        return condition("random_chance_with_enchanted_bonus")
                .with("enchantment", "minecraft:looting")
                .with("unenchanted_chance", without)
                .with("enchanted_chance", with);
    }

    private static Linear linear(Op checked, Cursor at) {
        Op number = checked.written();
        if (number.constant() instanceof Double fixed && Double.isFinite(fixed)) {
            return new Linear(fixed, 0);
        }
        IntFunction<Linear> operand = index -> linear(number.arguments().get(index), at);
        return switch (nameOf(number)) {
            case "~/looting" -> new Linear(0, 1);

            case "ADD" -> operand.apply(0).plus(operand.apply(1));
            case "SUBTRACT" -> operand.apply(0).plus(operand.apply(1).times(-1));
            case "MULTIPLY" -> {
                Linear a = operand.apply(0);
                Linear b = operand.apply(1);
                if (a.perLevel() != 0 && b.perLevel() != 0) {
                    throw new UnsupportedLootException(at);
                }
                yield a.perLevel() == 0 ? b.times(a.base()) : a.times(b.base());
            }
            default -> throw new UnsupportedLootException(at);
        };
    }

    /** A key's path, {@code function()}, {@code SELF.property} or else the kind of op. */
    private static String nameOf(Op op) {
        return switch (op.kind()) {
            case SLOT -> op.slot().name();
            case APPLY, FUNCTION -> op.builtInName() + "()";
            case PROPERTY -> nameOf(op.operand(0)) + "." + op.builtInName();
            default -> op.kind().name();
        };
    }
}
