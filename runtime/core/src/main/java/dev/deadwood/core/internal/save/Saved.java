package dev.deadwood.core.internal.save;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value in a saved game, with its place. Reading it as what it is not refuses the file, with a {@link ProblemException}. */
public final class Saved {
    private final String file;
    private final @Nullable Saved parent;
    private final String key;
    private final @Nullable Json value;

    Saved(String file, @Nullable Saved parent, String key, @Nullable Json value) {
        this.file = file;
        this.parent = parent;
        this.key = key;
        this.value = value;
    }

    /** JSON that is known to be whole. */
    public static Saved of(Json value) {
        return new Saved(SaveFile.UNNAMED, null, "", value);
    }

    /** A member of this object, which may be absent. */
    public Saved at(String member) {
        return new Saved(file, this, member, object().get(member));
    }

    public boolean isPresent() {
        return value != null;
    }

    public <T> Optional<T> optional(Function<Saved, T> reader) {
        return value == null ? Optional.empty() : Optional.of(reader.apply(this));
    }

    /** Its name in the object that has it. */
    public String key() {
        return key;
    }

    public Json.Obj object() {
        if (value instanceof Json.Obj object) {
            return object;
        }
        throw damaged();
    }

    public List<Saved> members() {
        return object().members().keySet().stream().map(this::at).collect(toList());
    }

    public List<Saved> items() {
        if (!(value instanceof Json.Arr array)) {
            throw damaged();
        }
        List<Saved> items = new ArrayList<>();
        array.items().forEach(item -> items.add(new Saved(file, this, Integer.toString(items.size()), item)));
        return items;
    }

    public <T> List<T> list(Function<Saved, T> reader) {
        return items().stream().map(reader).collect(toList());
    }

    /** As {@link #list}, for one that is left out when it is empty. */
    public <T> List<T> listIfPresent(Function<Saved, T> reader) {
        return isPresent() ? list(reader) : List.of();
    }

    /** Its value; nothing if it is of another type. It must be there. */
    public Optional<Object> ifOfType(Type type) {
        return ExactJson.read(Optional.ofNullable(value).orElseThrow(this::damaged), type);
    }

    public String text() {
        if (value instanceof Json.Str text) {
            return text.value();
        }
        throw damaged();
    }

    /** The one of these whose name it is, in any case. */
    public <T> T oneOf(List<T> choices) {
        return choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(text()))
                .findFirst()
                .orElseThrow(this::damaged);
    }

    public boolean flag() {
        return (Boolean) as(Type.BOOL);
    }

    /** Any number but NaN. */
    public double number() {
        return (Double) as(Type.NUMBER);
    }

    public Point point() {
        return (Point) as(Type.POINT);
    }

    /** An id, or {@link Entity#NONE_ID}. */
    public long entity() {
        return ((Entity) as(Type.ENTITY)).id();
    }

    /** An id that is not none. */
    public long id() {
        if (entity() == Entity.NONE_ID) {
            throw damaged();
        }
        return entity();
    }

    /** A whole number that a double holds exactly, such as a time in microseconds. */
    public long whole() {
        return whole(-EntityIds.FIRST_LARGE, EntityIds.FIRST_LARGE);
    }

    public long whole(long least, long most) {
        double number = number();
        if (number != Math.floor(number) || number < (double) least || number > (double) most) {
            throw damaged();
        }
        return (long) number;
    }

    public int integer() {
        return integer(Integer.MIN_VALUE);
    }

    public int integer(int least) {
        return (int) whole(least, Integer.MAX_VALUE);
    }

    /** Reads it with code that throws an {@link IllegalArgumentException} at what it cannot use. */
    public <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException unusable) {
            ProblemException refusal = refusal(
                    say("This save cannot be loaded, at {0}: {1}", pointer(), String.valueOf(unusable.getMessage())),
                    say("Choose another file."));
            refusal.addSuppressed(unusable);
            throw refusal;
        }
    }

    public ProblemException damaged() {
        return refusal(say("This save is damaged, at {0}.", pointer()), say("Choose another file."));
    }

    public ProblemException refusal(Message message, Message hint) {
        return SaveFile.refusal(file, message, hint);
    }

    private Object as(Type type) {
        return Optional.ofNullable(value)
                .flatMap(json -> ExactJson.read(json, type))
                .orElseThrow(this::damaged);
    }

    private String pointer() {
        return parent == null ? "" : parent.pointer() + "/" + key;
    }
}
