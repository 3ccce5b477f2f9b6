package dev.deadwood.tools.exchange.tiled;

import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.problem.Place;
import dev.deadwood.tools.exchange.foreign.XmlInput;
import java.util.ArrayDeque;
import java.util.Deque;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Reads a Tiled file that is XML. */
final class XmlElements extends DefaultHandler {
    private final Element top;
    private final Deque<Element> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();
    private int count;

    private XmlElements(String file) {
        top = new Element(Place.of(file), "");
        open.push(top);
    }

    static Element parse(String file, byte[] bytes) {
        XmlElements reader = new XmlElements(file);
        XmlInput.parse(file, bytes, reader);
        return reader.top.children.get(0);
    }

    @Override
    public void setDocumentLocator(Locator given) {
        locator = given;
    }

    @Override
    public void startElement(String uri, String local, String name, Attributes given) {
        Element parent = open.element();
        if (name.equals("tile") && (parent.name.equals("data") || parent.name.equals("chunk"))) {
            // An element for each tile would take far more memory than the same numbers as CSV.
            parent.text.append(requireNonNullElse(given.getValue("gid"), "0")).append(',');
            open.push(parent);
            return;
        }
        Element element =
                new Element(new Place(top.place.file(), Math.max(1, locator.getLineNumber()), 1, "", null), name);
        element.checkLimits(++count, open.size());
        for (int i = 0; i < given.getLength(); i++) {
            element.attributes.put(given.getQName(i), given.getValue(i));
        }
        parent.children.add(element);
        open.push(element);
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
