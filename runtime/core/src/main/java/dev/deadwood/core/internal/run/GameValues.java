package dev.deadwood.core.internal.run;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks the values that a game hands over, and writes and reads those in a snapshot, with the types that the game has bound. */
public final class GameValues {
    public static final GameValues NONE = new GameValues(List.of());

    private final SortedMap<String, GameType<?>> types = new TreeMap<>();

    public GameValues(Collection<GameType<?>> bound) {
        bound.forEach(type -> types.put(type.name(), type));
    }

    /** The value in the engine's own form. One that is not of the type is the caller's mistake. */
    public Object require(@Nullable Object value, Type type, String name) {
        Object own = Values.require(value, type, name);
        GameType<?> bound = Type.itemOf(type) instanceof Type.Declared declared ? types.get(declared.name()) : null;
        if (bound != null) {
            for (Object item : type instanceof Type.ListOf ? (List<?>) own : List.of(own)) {
                if (!item.equals(Entity.NONE) && !bound.javaClass().isInstance(item)) {
                    throw Values.mismatch(value, type, name);
                }
            }
        }
        return own;
    }

    /** A boxed value as the class that a game asks for. None, for one of the game's types, is null. */
    static <T> @Nullable T cast(Object value, Class<T> wanted, String name) {
        if (wanted != Entity.class && value.equals(Entity.NONE)) {
            return null;
        }
        if (!wanted.isInstance(value)) {
            throw new IllegalArgumentException(
                    "`" + name + "` holds a " + value.getClass().getName() + ", not a " + wanted.getName());
        }
        return wanted.cast(value);
    }

    Json.Obj write(Type type, Object value) {
        return ExactJson.object("type", type, "value", encode(type, value));
    }

    /** The saved value, unless its type has changed since. */
    Optional<Object> read(Json.Obj saved, Type type) {
        Json value = saved.get("value");
        return value != null && saved.text("type").equals(type.toString()) ? decode(value, type) : Optional.empty();
    }

    /** A leaf's state object, if it is of a bound type. */
    Optional<Json.Obj> writeState(Object state) {
        return types.values().stream()
                .filter(type -> type.javaClass().isInstance(state))
                .findFirst()
                .map(type -> write(new Type.Declared(type.name()), state));
    }

    Optional<Object> readState(Json.Obj saved) {
        String name = saved.text("type");
        return types.containsKey(name)
                ? read(saved, new Type.Declared(name)).filter(state -> !state.equals(Entity.NONE))
                : Optional.empty();
    }

    /** A value of a game's type is its codec's text, and none is false. */
    private Object encode(Type type, Object value) {
        if (type instanceof Type.ListOf list) {
            return ((List<?>) value)
                    .stream().map(item -> encode(list.item(), item)).collect(toList());
        }
        if (type instanceof Type.Declared declared) {
            return value.equals(Entity.NONE) ? (Object) false : codec(declared).encode(value);
        }
        return value;
    }

    private Optional<Object> decode(Json json, Type type) {
        if (!(Type.itemOf(type) instanceof Type.Declared declared)) {
            return ExactJson.read(json, type);
        }
        if (type instanceof Type.ListOf) {
            return json instanceof Json.Arr array
                    ? Values.all(array.items(), item -> decode(item, declared))
                    : Optional.empty();
        }
        return Optional.of(json instanceof Json.Str text ? codec(declared).decode(text.value()) : Entity.NONE);
    }

    private GameType<?> codec(Type.Declared type) {
        GameType<?> bound = types.get(type.name());
        if (bound == null) {
            throw new IllegalArgumentException("The type `" + type
                    + "` has no codec, so its values cannot be saved or loaded. Give it one with Bindings.type");
        }
        return bound;
    }
}
