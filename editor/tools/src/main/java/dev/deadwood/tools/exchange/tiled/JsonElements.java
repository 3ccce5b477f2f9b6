package dev.deadwood.tools.exchange.tiled;

import static dev.deadwood.core.problem.Message.say;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.deadwood.core.internal.format.json.JsonFileParser;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads a Tiled file that is JSON. It streams, since a large map has more values than a project's file may. */
final class JsonElements {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(SourceFile.MAX_BYTES)
                    .build())
            .build();

    private final String file;
    private final JsonParser parser;
    private int count;

    private JsonElements(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static Element parse(String file, byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new Element(Place.of(file), "").damaged(say("This file does not hold a JSON object."));
            }
            JsonElements reader = new JsonElements(file, parser);
            Element top = reader.object("", 0);
            if (parser.nextToken() != null) {
                throw new Element(placeOf(file, parser.currentTokenLocation()), "")
                        .damaged(say("There is more text after the closing bracket."));
            }
            return top;
        } catch (JsonProcessingException malformed) {
            throw ForeignFiles.refusal(
                    placeOf(file, malformed.getLocation()),
                    say("This is not valid JSON: {0}.", JsonFileParser.reasonOf(malformed)),
                    say("Fix it here or just before."));
        } catch (IOException notText) {
            throw ForeignFiles.refusal(Place.of(file), say("This file is not text."), say("Save it as UTF-8."));
        }
    }

    /** Whether a JSON file has, at its top, the key that only Tiled's maps have. */
    static boolean isMap(byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(bytes)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                if (parser.currentName().equals("orientation")) {
                    return true;
                }
                parser.nextToken();
                parser.skipChildren();
            }
            return false;
        } catch (IOException notJson) {
            return false;
        }
    }

    private Element object(String name, int depth) throws IOException {
        Element element = new Element(placeOf(file, parser.currentTokenLocation()), name);
        element.checkLimits(++count, depth);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            JsonToken value = parser.nextToken();
            if (value == JsonToken.START_OBJECT) {
                element.children.add(object(key, depth + 1));
            } else if (value == JsonToken.START_ARRAY) {
                array(element, key, depth);
            } else if (key.equals("data")) {
                element.text.append(parser.getText());
            } else if (value != JsonToken.VALUE_NULL) {
                element.attributes.put(key, parser.getText());
            }
        }
        return element;
    }

    /** A layer's numbers become its text, as CSV. */
    private void array(Element owner, String key, int depth) throws IOException {
        for (JsonToken item = parser.nextToken(); item != JsonToken.END_ARRAY; item = parser.nextToken()) {
            if (item == JsonToken.START_OBJECT) {
                owner.children.add(object(key, depth + 1));
            } else if (key.equals("data")) {
                owner.text.append(parser.getText()).append(',');
            }
            parser.skipChildren();
        }
    }

    private static Place placeOf(String file, @Nullable JsonLocation at) {
        return at == null
                ? Place.of(file)
                : new Place(file, Math.max(1, at.getLineNr()), Math.max(1, at.getColumnNr()), "", null);
    }
}
