package dev.deadwood.core.internal.save;

import static dev.deadwood.core.problem.Message.say;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes and opens a saved game: JSON, with a head that says what it is. */
public final class SaveFile {
    /** It rises when an engine could no longer read an older save as it is, and that save then needs a migration. */
    public static final int FORMAT = 1;

    /** What errors call a save that was given as bytes. */
    public static final String UNNAMED = "save";

    /** A project file's parser keeps each value's place, and has limits that a large save would pass. */
    private static final JsonFactory JSON = new JsonFactory();

    private static final KeyOrder HEAD_FIRST = new KeyOrder() {
        @Override
        public List<String> leading() {
            return List.of("deadwood", "format");
        }
    };

    private SaveFile() {}

    /** {@code kind} is what it is a save of. */
    public static byte[] write(String kind, Json.Obj sections) {
        Json.Obj file = sections.with("deadwood", kind).with("format", FORMAT);
        return JsonWriter.compactBytes(file, HEAD_FIRST);
    }

    /** Throws a {@link ProblemException} if the bytes are not a whole save of this kind. */
    public static Saved open(String name, byte[] bytes, String kind) {
        Json.Obj root = parse(name, bytes) instanceof Json.Obj object ? object : Json.Obj.EMPTY;
        String actual = root.text("deadwood");
        if (actual.isEmpty()) {
            throw refusal(name, say("This is not a saved game."), say("Choose a file that a save wrote."));
        }
        Saved save = new Saved(name, null, "", root);
        if (save.at("format").integer(1) > FORMAT) {
            throw refusal(
                    name,
                    say(
                            "This save has format {0}, from a newer Deadwood.",
                            save.at("format").integer(1)),
                    say("Update Deadwood."));
        }
        if (!actual.equals(kind)) {
            throw refusal(
                    name, say("This is a save of a {0}, not of a {1}.", actual, kind), say("Choose another file."));
        }
        return save;
    }

    static ProblemException refusal(String name, Message message, Message hint) {
        return new ProblemException(List.of(Problem.error(Place.of(name), message, hint)));
    }

    private static Json parse(String name, byte[] bytes) {
        try (JsonParser parser = JSON.createParser(bytes)) {
            parser.nextToken();
            Json root = value(parser);
            return parser.nextToken() == null ? root : Json.Null.NULL;
        } catch (IOException | NumberFormatException | ArithmeticException broken) {
            ProblemException refusal = refusal(
                    name, say("This is not a saved game, or it is cut off or damaged."), say("Choose another file."));
            refusal.addSuppressed(broken);
            throw refusal;
        }
    }

    private static Json value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Json> members = new TreeMap<>();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                parser.nextToken();
                members.put(key, value(parser));
            }
            return new Json.Obj(members);
        }
        if (token == JsonToken.START_ARRAY) {
            List<Json> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return Json.of(items);
        }
        if (token == null || token == JsonToken.VALUE_NULL) {
            return Json.Null.NULL;
        }
        if (token.isBoolean()) {
            return Json.of(parser.getBooleanValue());
        }
        return token.isNumeric() ? new Json.Num(parser.getDecimalValue()) : Json.of(parser.getText());
    }
}
