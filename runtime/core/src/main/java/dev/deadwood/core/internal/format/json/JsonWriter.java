package dev.deadwood.core.internal.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes JSON so that equal values give equal text. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private JsonWriter() {}

    /** One line with no spaces. */
    public static String compact(Json json) {
        return compact(json, KeyOrder.SORTED);
    }

    public static String compact(Json json, KeyOrder order) {
        return write(json, order, null);
    }

    /** As {@link #compact}, in UTF-8 and with a final newline. It suits a large value. */
    public static byte[] compactBytes(Json json, KeyOrder order) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            emit(out, json, order);
            out.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The form in which files are saved: two spaces, one value a line (a list of numbers is one), a final newline. */
    public static String canonical(Json json, KeyOrder order) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withObjectEmptySeparator("")
                .withArrayEmptySeparator("");
        return write(
                        json,
                        order,
                        new DefaultPrettyPrinter(separators)
                                .withObjectIndenter(indenter)
                                .withArrayIndenter(indenter))
                + "\n";
    }

    private static String write(Json json, KeyOrder order, @Nullable DefaultPrettyPrinter printer) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text).setPrettyPrinter(printer)) {
            emit(out, json, order);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Half of a surrogate pair has no UTF-8 form, so it stays the escape that it was read from.
        return Backports.replaceAll(
                LONE_SURROGATE,
                text.toString(),
                half -> "\\u" + Integer.toHexString(half.group().charAt(0)));
    }

    private static void emit(JsonGenerator out, Json json, KeyOrder order) throws IOException {
        if (json instanceof Json.Obj object) {
            Set<String> keys = object.members().keySet();
            if (!order.leading().isEmpty()) {
                keys = new LinkedHashSet<>(order.leading());
                keys.addAll(object.members().keySet());
            }
            out.writeStartObject();
            for (String key : keys) {
                Json member = object.members().get(key);
                if (member != null) {
                    out.writeFieldName(key);
                    emit(out, member, order.within(key));
                }
            }
            out.writeEndObject();
        } else if (json instanceof Json.Arr array
                && out.getPrettyPrinter() != null
                && array.items().stream().allMatch(Json.Num.class::isInstance)) {
            out.writeRawValue(array.items().stream().map(Json::toString).collect(Collectors.joining(", ", "[", "]")));
        } else if (json instanceof Json.Arr array) {
            out.writeStartArray();
            for (Json item : array.items()) {
                emit(out, item, order.within(""));
            }
            out.writeEndArray();
        } else if (json instanceof Json.Str text) {
            out.writeString(text.value());
        } else {
            out.writeRawValue(json.toString());
        }
    }
}
