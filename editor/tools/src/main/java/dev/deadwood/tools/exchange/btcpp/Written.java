package dev.deadwood.tools.exchange.btcpp;

import org.w3c.dom.Element;

/**
 * A node as XML.
 *
 * @param top the element that goes into the parent
 * @param main the one that gets the label and the note
 * @param holder the one that gets the children
 */
record Written(Element top, Element main, Element holder) {
    static Written of(Element element) {
        return new Written(element, element, element);
    }

    Written under(Element outer) {
        return new Written(outer, main, holder);
    }
}
