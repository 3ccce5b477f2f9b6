package dev.deadwood.tools.exchange.unreal;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** An Unreal struct, whose fields are bools, whole numbers, floats, texts, structs or lists of structs, in their order. */
final class Struct {
    private final Map<String, Object> fields = new LinkedHashMap<>();

    Struct with(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    Struct without(String name) {
        Struct rest = new Struct();
        rest.fields.putAll(fields);
        rest.fields.remove(name);
        return rest;
    }

    /** As a DataTable's JSON has it. */
    Json.Obj json() {
        return new Json.Obj(fields.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, field -> json(field.getValue()))));
    }

    private static Json json(Object value) {
        if (value instanceof List<?> items) {
            return Json.of(items.stream().map(Struct::json).toList());
        }
        return value instanceof Struct struct ? struct.json() : Values.toJson(value);
    }

    /** As the details panel copies and pastes it. */
    String text() {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + text(field.getValue()))
                .collect(Collectors.joining(",", "(", ")"));
    }

    private static String text(Object value) {
        if (value instanceof List<?> items) {
            /* Unreal writes an empty array as nothing at all. */
            return items.isEmpty() ? "" : items.stream().map(Struct::text).collect(Collectors.joining(",", "(", ")"));
        }
        if (value instanceof String text) {
            return '"'
                    + text.replaceAll("[\\\\\"']", "\\\\$0")
                            .replace("\n", "\\n")
                            .replace("\r", "\\r")
                            .replace("\t", "\\t")
                    + '"';
        }
        if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        }
        if (value instanceof Struct struct) {
            return struct.text();
        }
        return value instanceof Double number ? String.format(Locale.ROOT, "%f", number) : value.toString();
    }
}
