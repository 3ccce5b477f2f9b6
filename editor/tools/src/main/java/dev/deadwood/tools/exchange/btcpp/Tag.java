package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.compile.TreeCompiler;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import dev.deadwood.tools.exchange.foreign.XmlInput;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** An element of an XML file, with its place. */
record Tag(Place place, String name, Map<String, String> attributes, List<Tag> children, StringBuilder text) {
    private static final Pattern MARKUP = Pattern.compile(
            "(?s)<!\\[CDATA\\[.*?(?:]]>|\\z)|(<!--.*?(?:-->|\\z))|(<[^!?/<](?:[^\"'<>]++|\"[^\"]*+\"|'[^']*+')*+>)");
    private static final Pattern VALUE = Pattern.compile("\"[^\"]*+\"|'[^']*+'");
    private static final Pattern LATE_PROLOG = Pattern.compile("\\A(?:\u00ef\u00bb\u00bf)?(\\s++)(<\\?xml[^>]*+>)");

    String get(String attribute) {
        return attributes.getOrDefault(attribute, "");
    }

    /** Its text, with that of the elements in it as paragraphs. */
    String prose() {
        return Stream.concat(
                        Stream.of(text.toString().strip()), children.stream().map(Tag::prose))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    List<Tag> all(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    /** Reads a file's top element, or throws a {@link ProblemException}.  */
    static Tag parse(String file, byte[] bytes) {
        Builder builder = new Builder(file);
        XmlInput.parse(file, wellFormed(bytes), builder);
        return builder.top.children.get(0);
    }

    /**
     * BehaviorTree.CPP's parser lets scripts hold a bare {@code <} or {@code &} and line breaks, comments hold {@code --}, and both
     * come before the prolog. This spells those as XML does, with every line where it was. It works on bytes, and so leaves UTF-16 alone.
     */
    private static byte[] wellFormed(byte[] bytes) {
        String raw = new String(bytes, StandardCharsets.ISO_8859_1);
        if (raw.contains("\0")) {
            return bytes;
        }
        String mended = MARKUP.matcher(raw).replaceAll(part -> Matcher.quoteReplacement(mend(part)));
        return LATE_PROLOG.matcher(mended).replaceFirst("$2$1").getBytes(StandardCharsets.ISO_8859_1);
    }

    private static String escaped(String value) {
        return value.replaceAll("&(?!(?:amp|lt|gt|quot|apos|#\\d++|#x\\p{XDigit}++);)", "&amp;")
                        .replace("<", "&lt;")
                        .replace("\t", "&#9;")
                        .replaceAll("\\r?\\n", "&#10;")
                + " " + lineBreaks(value);
    }

    private static String lineBreaks(String text) {
        return text.replaceAll("[^\\n]++", "");
    }

    private static final class Builder extends DefaultHandler {
        private final Tag top;
        private final Deque<Tag> open = new ArrayDeque<>();
        private Locator locator = new LocatorImpl();
        private int count;

        Builder(String file) {
            top = new Tag(Place.of(file), "", Map.of(), new ArrayList<>(), new StringBuilder());
            open.push(top);
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String local, String name, Attributes given) {
            Place place = new Place(top.place.file(), locator.getLineNumber(), 1, "", null);
            if (open.size() > TreeCompiler.MAX_DEPTH + 2) {
                throw ForeignFiles.tooDeep(place);
            }
            if (++count > TreeCompiler.MAX_NODES) {
                throw ForeignFiles.tooMany(place);
            }
            Tag tag = new Tag(place, name, new LinkedHashMap<>(), new ArrayList<>(), new StringBuilder());
            IntStream.range(0, given.getLength())
                    .forEach(i -> tag.attributes.put(given.getQName(i), given.getValue(i)));
            open.element().children.add(tag);
            open.push(tag);
        }

        @Override
        public void endElement(String uri, String local, String name) {
            open.pop();
        }

        @Override
        public void characters(char[] text, int start, int length) {
            open.element().text.append(text, start, length);
        }
    }

    private static String mend(MatchResult part) {
        if (part.group(1) != null) {
            return lineBreaks(part.group());
        }
        return part.group(2) == null
                ? part.group()
                : VALUE.matcher(part.group()).replaceAll(value -> Matcher.quoteReplacement(escaped(value.group())));
    }
}
