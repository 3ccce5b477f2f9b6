package dev.deadwood.tools.run.scenario;

import dev.deadwood.core.internal.format.value.Values;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes verdicts as the XML that build servers read. */
public final class JUnitReport {
    /** What XML cannot hold, even escaped. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JUnitReport() {}

    /** {@code seconds} is how long each took, by its path. */
    public static byte[] of(String suite, List<ScenarioResult> results, Map<String, Double> seconds) {
        try {
            StringWriter text = new StringWriter();
            XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            start(
                    xml,
                    "\n",
                    "testsuite",
                    "name",
                    suite,
                    "tests",
                    results.size(),
                    "failures",
                    results.stream().filter(result -> !result.passed()).count(),
                    "errors",
                    0,
                    "skipped",
                    0,
                    "time",
                    Values.text(seconds.values().stream().reduce(0.0, Double::sum)));
            for (ScenarioResult result : results) {
                start(
                        xml,
                        "\n  ",
                        "testcase",
                        "name",
                        result.name(),
                        "classname",
                        suite,
                        "time",
                        Values.text(seconds.getOrDefault(result.path(), 0.0)));
                if (!result.passed()) {
                    start(
                            xml,
                            "",
                            "failure",
                            "message",
                            result.failures().get(0).describe(),
                            "type",
                            "expectation");
                    xml.writeCharacters(legal(result.failures().stream()
                            .map(failure -> failure.place() + ": " + failure.describe())
                            .collect(Collectors.joining("\n"))));
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
            return (text + "\n").getBytes(StandardCharsets.UTF_8);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void start(XMLStreamWriter xml, String before, String element, Object... attributes)
            throws XMLStreamException {
        xml.writeCharacters(before);
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), legal(attributes[i + 1].toString()));
        }
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("\ufffd");
    }
}
