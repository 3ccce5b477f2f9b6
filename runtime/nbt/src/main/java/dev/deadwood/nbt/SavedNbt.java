package dev.deadwood.nbt;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.Life;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.FloatBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.LongBinaryTag;
import net.kyori.adventure.nbt.NumberBinaryTag;
import net.kyori.adventure.nbt.ShortBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Reads and writes the keys that a creature's file lists under {@code saved}. A yes or no is a byte, and a point two doubles. */
public final class SavedNbt {
    private SavedNbt() {}

    public static CompoundBinaryTag save(Life life, Being being) {
        Json.Obj saved = life.condition.save(being);
        CompoundBinaryTag.Builder compound = CompoundBinaryTag.builder();
        Map<String, String> numberTypes = life.condition.savedNumberTypes(being);
        saved.members().forEach((key, value) -> compound.put(key, tag(value, numberTypes.getOrDefault(key, "double"))));
        return compound.build();
    }

    /**
     * Reads the keys that the creature knows, and passes over any others.
     *
     * @throws IllegalArgumentException if one is of the wrong type, in which case nothing has changed
     */
    public static void load(Life life, Being being, CompoundBinaryTag compound) {
        Map<String, Json> members = new HashMap<>();
        compound.forEach(entry -> members.put(entry.getKey(), json(entry.getValue())));
        life.condition.load(being, new Json.Obj(members));
    }

    private static BinaryTag tag(Json value, String storage) {
        if (value instanceof Json.Num number) {
            BigDecimal exact = number.value();
            return switch (storage) {
                case "byte" -> ByteBinaryTag.byteBinaryTag(exact.byteValue());
                case "short" -> ShortBinaryTag.shortBinaryTag(exact.shortValue());
                case "int" -> IntBinaryTag.intBinaryTag(exact.intValue());
                case "long" -> LongBinaryTag.longBinaryTag((long) exact.doubleValue());
                case "float" -> FloatBinaryTag.floatBinaryTag(exact.floatValue());
                default -> DoubleBinaryTag.doubleBinaryTag(exact.doubleValue());
            };
        }
        if (value instanceof Json.Arr array) {
            return ListBinaryTag.from(
                    array.items().stream().map(item -> tag(item, storage)).toList());
        }
        if (value instanceof Json.Bool flag) {
            return flag.value() ? ByteBinaryTag.ONE : ByteBinaryTag.ZERO;
        }
        return StringBinaryTag.stringBinaryTag(((Json.Str) value).value());
    }

    /** A tag that no variable could hold becomes an object, which none accepts. */
    private static Json json(BinaryTag tag) {
        if (tag instanceof NumberBinaryTag number && Double.isFinite(number.doubleValue())) {
            return Json.of(number.doubleValue());
        }
        if (tag instanceof ListBinaryTag list) {
            return Json.of(list.stream().map(SavedNbt::json).toList());
        }
        return tag instanceof StringBinaryTag text ? Json.of(text.value()) : Json.Obj.EMPTY;
    }
}
