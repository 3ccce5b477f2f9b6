package dev.deadwood.core.json;

import static dev.deadwood.core.internal.android.Backports.toList;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.deadwood.core.internal.format.json.JsonWriter;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON value. Every document is one of these underneath, so whatever a file holds, valid or not, survives
 * an edit and a save.
 */
public sealed interface Json {
    static Str of(String text) {
        return new Str(text);
    }

    static Bool of(boolean value) {
        return new Bool(value);
    }

    /** A finite number, in the shortest digits that read back exactly, the same on every JDK. */
    static Num of(double value) {
        return new Num(new BigDecimal(NumberOutput.toString(value, true)));
    }

    static Arr of(List<? extends Json> items) {
        return new Arr(List.copyOf(items));
    }

    /** An object. Members are sorted by key, so the order in a file never changes a result. */
    record Obj(Map<String, Json> members) implements Json {
        public static final Obj EMPTY = new Obj(Map.of());

        public Obj {
            // Sorted once, then hashed: members are read far more often than written.
            members = Collections.unmodifiableMap(new LinkedHashMap<>(new TreeMap<>(members)));
        }

        /** The member, or null if it is left out or written as {@code null}. */
        public @Nullable Json get(String key) {
            Json value = members.get(key);
            return value == Null.NULL ? null : value;
        }

        /** The member if it is text, else the empty text. */
        public String text(String key) {
            return get(key) instanceof Str text ? text.value() : "";
        }

        /** Whether the member is {@code true}. */
        public boolean flag(String key) {
            return get(key) instanceof Bool flag && flag.value();
        }

        public double number(String key, double otherwise) {
            return get(key) instanceof Num number ? number.value().doubleValue() : otherwise;
        }

        /** The member if it is an object, else the empty object. */
        public Obj object(String key) {
            return get(key) instanceof Obj object ? object : EMPTY;
        }

        /** The member's items if it is an array, else none. */
        public List<Json> list(String key) {
            return get(key) instanceof Arr array ? array.items() : List.of();
        }

        /** Those of the member's items that are text. */
        public List<String> texts(String key) {
            return list(key).stream()
                    .filter(Str.class::isInstance)
                    .map(item -> ((Str) item).value())
                    .collect(toList());
        }

        /** Those of the member's items that are objects. */
        public List<Obj> objects(String key) {
            return list(key).stream()
                    .filter(Obj.class::isInstance)
                    .map(Obj.class::cast)
                    .collect(toList());
        }

        /** A copy with the member replaced or, given null, left out. */
        public Obj with(String key, @Nullable Json value) {
            Map<String, Json> changed = new TreeMap<>(members);
            changed.compute(key, (sameKey, old) -> value);
            return new Obj(changed);
        }

        public Obj with(String key, String text) {
            return with(key, of(text));
        }

        public Obj with(String key, double number) {
            return with(key, of(number));
        }

        public Obj without(String key) {
            return with(key, (Json) null);
        }

        @Override
        public String toString() {
            return JsonWriter.compact(this);
        }
    }

    /** An array. */
    record Arr(List<Json> items) implements Json {
        public Arr {
            items = List.copyOf(items);
        }

        @Override
        public String toString() {
            return JsonWriter.compact(this);
        }
    }

    /** A string. */
    record Str(String value) implements Json {
        @Override
        public String toString() {
            return JsonWriter.compact(this);
        }
    }

    /** A number, with every digit that was written. {@code 3.0} equals {@code 3}. */
    record Num(BigDecimal value) implements Json {
        private static final int MOST_ZEROS = 21;

        public Num {
            value = value.stripTrailingZeros();
        }

        @Override
        public String toString() {
            return Math.abs((long) value.scale()) <= MOST_ZEROS ? value.toPlainString() : value.toString();
        }
    }

    /** {@code true} or {@code false}. */
    record Bool(boolean value) implements Json {
        @Override
        public String toString() {
            return String.valueOf(value);
        }
    }

    /** {@code null}. */
    enum Null implements Json {
        NULL;

        @Override
        public String toString() {
            return "null";
        }
    }
}
