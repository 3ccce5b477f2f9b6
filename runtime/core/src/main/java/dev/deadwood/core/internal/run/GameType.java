package dev.deadwood.core.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.value.Entity;
import java.util.function.Function;

/** A game's class for a type that it declares, and how a value of it is written in a save. */
public record GameType<T>(String name, Class<T> javaClass, Function<T, String> encoder, Function<String, T> decoder) {
    String encode(Object value) {
        return requireNonNull(encoder.apply(javaClass.cast(value)), () -> "The encoder of `" + name + "` gave null");
    }

    /** Null is none. Whatever the game's decoder throws becomes an {@link IllegalArgumentException}. */
    Object decode(String text) {
        try {
            return requireNonNullElse(decoder.apply(text), Entity.NONE);
        } catch (RuntimeException thrown) {
            throw new IllegalArgumentException("The decoder of `" + name + "` threw " + thrown, thrown);
        }
    }
}
