package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.DOMException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** An XML document that takes any text, and reports what of it XML cannot hold. */
final class XmlFile {
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f\\p{Cs}\\ufffe\\uffff]");

    final Element root;
    private final Document document;

    XmlFile() {
        try {
            document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
        root = (Element) document.appendChild(document.createElement("root"));
    }

    /** Whether an element or attribute can have this name, with no namespace. */
    boolean isName(String name) {
        return isName(document, name);
    }

    private static boolean isName(Document document, String name) {
        try {
            document.createAttribute(name);
            return !name.contains(":") && !name.equals("xmlns");
        } catch (DOMException notAName) {
            return false;
        }
    }

    Element add(Element parent, String name) {
        return (Element) parent.appendChild(document.createElement(name));
    }

    /** An element that is not yet in its place. */
    Element element(String name, Element... children) {
        Element element = document.createElement(name);
        Stream.of(children).forEach(element::appendChild);
        return element;
    }

    Element script(String code) {
        return with(element("Script"), "code", code);
    }

    Element condition(String code) {
        return with(element("ScriptCondition"), "code", code);
    }

    /** For an attribute whose name and value XML is known to take. */
    static Element with(Element element, String attribute, String value) {
        element.setAttribute(attribute, value);
        return element;
    }

    static void set(Element element, String attribute, String value, Cursor at) {
        if (isName(element.getOwnerDocument(), attribute)) {
            element.setAttribute(attribute, text(value, at));
        } else {
            at.warning(say("`{0}` is left out.", attribute), say("The target does not allow that name."));
        }
    }

    static boolean canHold(String text) {
        return !FORBIDDEN.matcher(text).find();
    }

    static String text(String value, Cursor at) {
        Matcher forbidden = FORBIDDEN.matcher(value);
        if (forbidden.find()) {
            at.warning(
                    say("XML cannot hold the control characters in this text."),
                    say("Each is written as the replacement character."));
        }
        return forbidden.replaceAll("\ufffd");
    }

    String write() {
        try {
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.INDENT, "yes");
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            writer.setOutputProperty("{http://xml.apache.org/xslt}indent-amount", "2");
            StringWriter text = new StringWriter().append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
            writer.transform(new DOMSource(document), new StreamResult(text));
            return text.toString().replace(System.lineSeparator(), "\n");
        } catch (TransformerException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
