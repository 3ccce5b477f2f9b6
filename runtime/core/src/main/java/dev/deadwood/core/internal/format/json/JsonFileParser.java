package dev.deadwood.core.internal.format.json;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.core.problem.ProblemException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads JSON as people write it: comments and trailing commas are accepted. */
public final class JsonFileParser {
    /** How deeply brackets may nest. */
    public static final int MAX_NESTING = 500;

    /** How many values a file may hold. Each takes far more memory than it does on disk. */
    private static final int MAX_VALUES = 1_000_000;

    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .build();
    private static final JsonFactory NO_COMMENTS =
            LENIENT.rebuild().disable(JsonReadFeature.ALLOW_JAVA_COMMENTS).build();

    /** The parts of Jackson's messages that are addressed to programmers. */
    private static final Pattern JARGON = Pattern.compile(
            " \\((for \\w+ starting|start marker) at .*|: enable `.*| \\(code \\d+( / \\w+)?\\)|, from `[^`]*`");

    private final String file;
    private final byte[] bytes;
    private final JsonParser parser;
    private int values;

    private JsonFileParser(String file, byte[] bytes, JsonParser parser) {
        this.bytes = bytes;
        this.file = file;
        this.parser = parser;
    }

    record Located(Json value, Position position) {}

    /** Parses text, or throws a {@link ProblemException}. */
    public static Json parse(String text) {
        return read("<text>", text.getBytes(StandardCharsets.UTF_8)).value();
    }

    static Located read(String file, byte[] bytes) {
        try (JsonParser parser = LENIENT.createParser(bytes)) {
            return new JsonFileParser(file, bytes, parser).document();
        } catch (IOException e) {
            throw new ProblemException(
                    List.of(Problem.error(Place.of(file), say("This file is not text."), say("Save it as UTF-8."))));
        }
    }

    /** Whether well-formed {@code bytes} hold comments, which a rewrite would drop. */
    static boolean hasComments(byte[] bytes) {
        try (JsonParser parser = NO_COMMENTS.createParser(bytes)) {
            parser.nextToken();
            parser.skipChildren();
            parser.nextToken();
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    /** What Jackson found wrong, in words for a person. */
    public static String reasonOf(JsonProcessingException failure) {
        return JARGON.matcher(failure.getOriginalMessage()).replaceAll("");
    }

    private Located document() throws IOException {
        try {
            if (parser.nextToken() == null) {
                throw problem(
                        parser.currentLocation(), say("This file is empty."), say("Write at least {\"format\": 1}."));
            }
            Located root = value(parser.currentTokenLocation());
            if (parser.nextToken() != null) {
                throw problem(
                        parser.currentTokenLocation(),
                        say("There is more text after the closing bracket."),
                        say("Remove it, or look for a bracket that closes too early."));
            }
            return root;
        } catch (JsonProcessingException e) {
            String reason = reasonOf(e);
            JsonLocation at = requireNonNullElse(e.getLocation(), parser.currentLocation());
            if (isConflictMarker(at.getLineNr())) {
                throw problem(at, say("This is a git conflict marker."), say("Keep one side, and delete the markers."));
            }
            throw problem(at, say("This is not valid JSON: {0}.", reason), hint(e, reason));
        } catch (NumberFormatException | ArithmeticException e) {
            throw problem(parser.currentTokenLocation(), say("This number is too large."), say("Use a smaller one."));
        }
    }

    private boolean isConflictMarker(int line) {
        return new BufferedReader(new StringReader(new String(bytes, StandardCharsets.UTF_8)))
                .lines()
                .skip(Math.max(0, line - 1))
                .limit(1)
                .anyMatch(text -> text.matches("[^\"]*?[<=>|]{7}.*"));
    }

    private static Message hint(JsonProcessingException e, String reason) {
        if (e instanceof StreamConstraintsException) {
            return say("Split it into smaller files.");
        }
        if (e instanceof JsonEOFException) {
            return say("The file ends too early: a closing bracket or quote is missing.");
        }
        if (reason.contains("UTF-8")) {
            return say("Save it as UTF-8.");
        }

        return say("Look for a missing comma, quote or bracket here or just before.");
    }

    /** Reads the value at the current token. A member is placed at its key, which is what a reader looks for. */
    private Located value(JsonLocation at) throws IOException {
        if (++values > MAX_VALUES) {
            throw problem(
                    at, say("This file holds more than {0} values.", MAX_VALUES), say("Split it into smaller files."));
        }
        Map<String, Position> inside = parser.currentToken().isStructStart() ? new HashMap<>() : Map.of();
        Json value = switch (parser.currentToken()) {
            case START_OBJECT -> object(inside);
            case START_ARRAY -> array(inside);
            case VALUE_STRING -> Json.of(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json.Num(parser.getDecimalValue());
            case VALUE_TRUE, VALUE_FALSE -> Json.of(parser.getBooleanValue());
            default -> Json.Null.NULL;
        };
        return new Located(value, new Position(at.getLineNr(), at.getColumnNr(), inside));
    }

    private Json object(Map<String, Position> inside) throws IOException {
        Map<String, Json> members = new TreeMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            JsonLocation at = parser.currentTokenLocation();
            Position first = inside.get(key);
            if (first != null) {
                throw problem(
                        at,
                        say("The key `{0}` is written twice.", key),
                        say("Keep this one or the one on line {0}.", first.line()));
            }
            parser.nextToken();
            Located member = value(at);
            members.put(key, member.value());
            inside.put(key, member.position());
        }
        return new Json.Obj(members);
    }

    private Json array(Map<String, Position> inside) throws IOException {
        List<Json> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Located item = value(parser.currentTokenLocation());
            inside.put(String.valueOf(items.size()), item.position());
            items.add(item.value());
        }
        return Json.of(items);
    }

    private ProblemException problem(JsonLocation at, Message message, Message hint) {
        Place place = new Place(file, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()), "", null);
        return new ProblemException(List.of(Problem.error(place, message, hint)));
    }
}
