package dev.deadwood.tools.exchange.foreign;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses the XML files that are imported. Nothing outside the file is ever read. */
public final class XmlInput {
    private XmlInput() {}

    /** Throws a {@link ProblemException} if it is not XML. The handler must limit the depth. */
    public static void parse(String file, byte[] bytes, DefaultHandler handler) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            /* Newer JDKs have tighter defaults than real files need. */
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.setProperty("jdk.xml.elementAttributeLimit", "10000");
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", String.valueOf(SourceFile.MAX_BYTES));
            parser.parse(new ByteArrayInputStream(bytes), handler);

        } catch (SAXException | IOException malformed) {
            throw ForeignFiles.refusal(
                    malformed instanceof SAXParseException at
                            ? new Place(
                                    file, Math.max(1, at.getLineNumber()), Math.max(1, at.getColumnNumber()), "", null)
                            : Place.of(file),
                    say("This is not valid XML: {0}", String.valueOf(malformed.getMessage())),
                    say("Fix it here or just before."));
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
