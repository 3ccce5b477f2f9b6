package dev.deadwood.tools.ports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deadwood.core.internal.bundle.BundleSchema;
import dev.deadwood.core.internal.program.OpKind;
import dev.deadwood.core.internal.row.RowType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generates what the TypeScript engine knows of a bundle's columns: a type for each row, and the shape that its reader checks. */
class TypeScriptRowsTest {
    private static final Path FILE = Engines.TYPESCRIPT.resolve("src/bundle/rows.ts");

    private static final String HEAD = """
            // Generated from BundleSchema by `mvn verify -Ddocs.update`. Do not edit it.
            import type { Point3 } from "../value.js";
            import type { Shape } from "./shape.js";

            /** The only format of bundle that this engine reads. */
            export const FORMAT = %d;

            /** The index of an op, or -1 for an expression that is left out. */
            export type OpIndex = number;

            /** The index of a program. */
            export type ProgramIndex = number;
            """;

    @Test
    void theRowsAreThoseOfTheBundle() throws IOException {
        String source = source();
        if (System.getProperty("docs.update") != null) {
            Files.writeString(FILE, source);
        }
        assertThat(FILE).as("run mvn verify -Ddocs.update").content().isEqualToNormalizingNewlines(source);
    }

    private static String source() {
        RowType bundle = new RowType(
                BundleSchema.TABLES.name(),
                Stream.of(BundleSchema.TABLES, BundleSchema.CONFIGS)
                        .flatMap(part -> part.columns().stream())
                        .toList());
        StringBuilder out = new StringBuilder(HEAD.formatted(BundleSchema.VERSION));
        out.append("\nexport const OP_KINDS = [\n");
        Stream.of(OpKind.values()).forEach(kind -> out.append("  \"" + kind + "\",\n"));
        out.append("] as const;\n");

        Map<String, List<RowType.Column>> rows = new LinkedHashMap<>();
        collect(bundle, rows);
        rows.forEach((name, columns) -> {
            out.append("\nexport interface " + name + " {\n");
            columns.forEach(column -> out.append("  readonly " + column.name() + ": " + typeOf(column) + ";\n"));
            out.append("}\n");
        });
        return out + "\nexport const BUNDLE_SHAPE: Shape = " + shapeOf(bundle, "") + ";\n";
    }

    private static void collect(RowType type, Map<String, List<RowType.Column>> rows) {
        assertThat(rows.put(nameOf(type), type.columns()))
                .as("another row named %s", type.name())
                .isNull();
        for (RowType.Column column : type.columns()) {
            if (column.inner() != null) {
                collect(column.rows(), rows);
            }
        }
    }

    private static String nameOf(RowType type) {
        return type.name() + "Row";
    }

    private static String typeOf(RowType.Column column) {
        return switch (column.form()) {
            case FLAG -> "boolean";
            case WHOLE, NUMBER -> "number";
            case WHOLES -> "readonly number[]";
            case OPTIONAL_NUMBER -> "readonly [number?]";
            case TEXT -> "string";
            case TEXTS -> "readonly string[]";
            case POINT -> "Point3";
            case OPTIONAL_POINT -> "readonly [Point3?]";
            case POINTS -> "readonly Point3[]";
            case EXPRESSION -> "OpIndex";
            case PROGRAM -> "ProgramIndex";
            case ROW -> nameOf(column.rows());
            case ROWS -> "readonly " + nameOf(column.rows()) + "[]";
        };
    }

    private static String shapeOf(RowType type, String indent) {
        StringBuilder out = new StringBuilder("{\n");
        for (RowType.Column column : type.columns()) {
            out.append(indent + "  " + column.name() + ": " + shapeOf(column, indent + "  ") + ",\n");
        }
        return out + indent + "}";
    }

    private static String shapeOf(RowType.Column column, String indent) {
        return switch (column.form()) {
            case FLAG, WHOLE, NUMBER, TEXT, POINT, EXPRESSION, PROGRAM ->
                '"' + column.form().name().toLowerCase(Locale.ROOT) + '"';
            case WHOLES -> "[\"whole\"]";
            case OPTIONAL_NUMBER -> "[\"number\"]";
            case TEXTS -> "[\"text\"]";
            case OPTIONAL_POINT, POINTS -> "[\"point\"]";
            case ROW -> shapeOf(column.rows(), indent);
            case ROWS -> "[" + shapeOf(column.rows(), indent) + "]";
        };
    }
}
