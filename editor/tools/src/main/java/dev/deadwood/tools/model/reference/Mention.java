package dev.deadwood.tools.model.reference;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;

/**
 * One place where a symbol is named.
 *
 * @param start where the name starts within the text at the pointer, if it is part of a text
 */
public record Mention(Symbol symbol, String file, Pointer at, Form form, int start, int end) {
    /** How the name is written. */
    public enum Form {
        /** In an expression, or as all or part of a value. */
        READ,
        /** In quotes within an expression. */
        QUOTED,
        /** As the value of an output argument. */
        WRITTEN,
        /** As the last key of the pointer. */
        MEMBER
    }

    /** The document with this mention's name replaced by {@code text}. */
    public Json.Obj replace(Json.Obj document, String text) {
        Json value = at.get(document);
        if (form == Form.MEMBER) {
            return at.parent()
                    .update(document, owner -> owner.without(at.last()).with(text, value));
        }
        String old = ((Json.Str) requireNonNull(value)).value();
        return at.set(
                document,
                Json.of(old.substring(0, start)
                        + (form == Form.QUOTED ? Values.quote(text) : text)
                        + old.substring(end)));
    }
}
