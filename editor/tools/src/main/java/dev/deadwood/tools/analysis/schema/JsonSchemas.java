package dev.deadwood.tools.analysis.schema;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.TreeSchema;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the declarations of files and nodes as JSON Schema, draft 7. Names and expressions are left to {@code check}. */
public final class JsonSchemas {
    private static final Json.Obj EXPRESSION = typed("string").with("pattern", "^=");

    private boolean holdsNodes;

    private JsonSchemas() {}

    public static String fileOf(FileFormat kind) {
        return kind.name() + ".schema.json";
    }

    /** The text of each kind's schema by its file's name, with the node types of this vocabulary. */
    public static Map<String, String> of(Vocabulary vocabulary) {
        Map<String, String> files = new TreeMap<>();
        for (FileFormat kind : ProjectCheck.KINDS) {
            JsonSchemas writer = new JsonSchemas();
            Json.Obj schema = Pointer.of("properties", Field.SCHEMA)
                    .set(writer.shape(kind.schema()), typed("string"))
                    .with("$schema", "http://json-schema.org/draft-07/schema#")
                    .with("title", "Deadwood " + kind.name());
            if (writer.holdsNodes) {
                schema = schema.with("definitions", Json.Obj.EMPTY.with("node", writer.node(vocabulary)));
            }
            files.put(fileOf(kind), JsonWriter.canonical(schema, KeyOrder.SORTED));
        }
        return files;
    }

    /** A node's arguments depend on its type. Any text may be a type, since a project declares its own. */
    private Json.Obj node(Vocabulary vocabulary) {
        List<Json> names = new ArrayList<>();
        List<Json> cases = new ArrayList<>();
        for (NodeType type : vocabulary.nodes().values()) {
            Json.Obj name = Json.Obj.EMPTY.with("const", type.name());
            Json.Obj arguments = shape(new Shape.Group(type.arguments()));
            names.add(name.with("description", type.help()));
            cases.add(Json.Obj.EMPTY
                    .with("if", having("type", name).with("required", Json.of(List.of(Json.of("type")))))
                    .with(
                            "then",
                            having(
                                    "args",
                                    type.kind() == NodeKind.SUBTREE
                                            ? arguments.without("additionalProperties")
                                            : arguments)));
        }
        names.add(typed("string"));
        return Pointer.of("properties", "type", "anyOf")
                .set(shape(TreeSchema.NODE), Json.of(names))
                .with("allOf", Json.of(cases));
    }

    private Json.Obj shape(Shape shape) {
        if (shape instanceof Shape.Value value) {
            Json.Obj plain = value.type() == Type.NUMBER ? number(value.range()) : type(value.type());
            return value.computed() && value.type() != Type.TEXT
                    ? Json.Obj.EMPTY.with("anyOf", Json.of(List.of(plain, EXPRESSION)))
                    : plain;
        }
        if (shape instanceof Shape.Group group) {
            List<Json.Str> required = group.fields().stream()
                    .filter(Field::required)
                    .map(field -> Json.of(field.name()))
                    .toList();
            return typed("object")
                    .with("additionalProperties", Json.of(false))
                    .with("required", required.isEmpty() ? null : Json.of(required))
                    .with(
                            "properties",
                            new Json.Obj(group.fields().stream()
                                    .collect(Collectors.toMap(Field::name, this::field, (first, again) -> first))));
        }
        if (shape instanceof Shape.ListOf list) {
            return typed("array").with("items", shape(list.item()));
        }
        if (shape instanceof Shape.MapOf map) {
            return typed("object").with("additionalProperties", shape(map.member()));
        }
        if (shape instanceof Shape.Nested) {
            holdsNodes = true;
            return Json.Obj.EMPTY.with("$ref", "#/definitions/node");
        }
        if (shape == Shape.Open.OPEN) {
            return Json.Obj.EMPTY;
        }
        return shape == Shape.Text.COLOUR ? typed("string").with("pattern", "^#[0-9a-fA-F]{6}$") : typed("string");
    }

    private Json field(Field field) {
        String unit =
                field.shape() instanceof Shape.Value value && !value.unit().isEmpty()
                        ? " In " + value.unit() + "."
                        : "";
        return shape(field.shape())
                .with("description", (field.help() + unit).strip())
                .with("default", field.preset());
    }

    private static Json.Obj number(Range range) {
        return typed(range.whole() ? "integer" : "number")
                .with("minimum", bound(range.min()))
                .with("maximum", bound(range.max()));
    }

    private static @Nullable Json bound(double limit) {
        return Math.abs(limit) < Double.MAX_VALUE ? Json.of(limit) : null;
    }

    private static Json.Obj type(Type type) {
        if (type instanceof Type.Choice choice) {
            return Json.Obj.EMPTY.with(
                    "enum", Json.of(choice.values().stream().map(Json::of).toList()));
        }
        if (type instanceof Type.ListOf list) {
            return typed("array").with("items", type(list.item()));
        }
        if (type instanceof Type.Declared) {
            return typed("null");
        }
        return switch ((Type.Basic) type) {
            case BOOL -> typed("boolean");
            case NUMBER -> typed("number");
            case TEXT -> typed("string");
            case POINT ->
                typed("array")
                        .with("items", typed("number"))
                        .with("minItems", 2)
                        .with("maxItems", 3);
            case ENTITY -> typed("null");
            case ANY -> Json.Obj.EMPTY;
        };
    }

    private static Json.Obj having(String key, Json.Obj schema) {
        return Json.Obj.EMPTY.with("properties", Json.Obj.EMPTY.with(key, schema));
    }

    private static Json.Obj typed(String type) {
        return Json.Obj.EMPTY.with("type", type);
    }
}
