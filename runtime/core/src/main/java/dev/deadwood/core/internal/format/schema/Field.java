package dev.deadwood.core.internal.format.schema;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * A field of a file, or an argument of a node.
 *
 * @param preset the default of an optional field; for a required one, what the editor starts it at
 */
public record Field(
        String name,
        Shape shape,
        String help,
        boolean required,
        @Nullable Json preset) {
    /** The version of the file formats that this code reads and writes. */
    public static final int FORMAT_VERSION = 1;

    /** The key by which a file may name its JSON Schema, for a text editor. */
    public static final String SCHEMA = "$schema";

    /** The field with which every file starts. */
    public static final Field FORMAT = optional(
                    "format", Shape.NUMBER.whole().between(1, FORMAT_VERSION), "The version of the file format.")
            .preset(FORMAT_VERSION);

    /** What an import has no other place for. */
    public static final Field IMPORTED = optional(
            "imported",
            new Shape.MapOf(Shape.TEXT),
            "What another tool's file said here. It has no effect, and an export to that tool writes it again.");

    /** A remark, which most things may have. */
    public static final Field NOTE = optional("note", Shape.Text.PROSE, "A note for your team.");

    public static Field required(String name, Shape shape, String help) {
        return new Field(name, shape, help, true, null);
    }

    public static Field optional(String name, Shape shape, String help) {
        return new Field(name, shape, help, false, null);
    }

    public Field preset(Json value) {
        return new Field(name, shape, help, required, value);
    }

    public Field preset(double value) {
        return preset(Json.of(value));
    }

    public Field preset(boolean value) {
        return preset(Json.of(value));
    }

    public Field preset(String value) {
        return preset(Json.of(value));
    }

    public Field withShape(Shape other) {
        return new Field(name, other, help, required, preset);
    }

    /** What stands in when the field is left out. */
    public @Nullable Json fallback() {
        return required ? null : preset;
    }

    /** This number field of {@code owner}, or its preset. */
    public double number(Json.Obj owner) {
        return owner.number(
                name, preset instanceof Json.Num number ? number.value().doubleValue() : 0);
    }

    /** This text field of {@code owner}, or its preset. */
    public String text(Json.Obj owner) {
        if ((owner.get(name) instanceof Json.Str ? owner.get(name) : preset) instanceof Json.Str text) {
            return text.value();
        }
        return "";
    }

    /** This yes-or-no field of {@code owner}, or its preset. */
    public boolean flag(Json.Obj owner) {
        return Json.of(true).equals(owner.get(name) instanceof Json.Bool given ? given : preset);
    }

    /** This field below {@code owner}, holding its default if it is left out. */
    public Cursor in(Cursor owner) {
        return owner.at(name).orElse(fallback());
    }
}
