package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.List;
import java.util.Optional;
import org.w3c.dom.Element;

/**
 * What the writers of one tree's nodes share.
 *
 * @param isFormat3 whether it goes back in the format that it came in, which has no scripts
 */
record TreeExport(
        Cursor file,
        Library library,
        ExportNames names,
        Models models,
        XmlFile xml,
        Entries entries,
        ScriptWriter scripts,
        boolean isFormat3) {
    /** An argument as a script, if there is one for it. */
    Optional<Code> script(Json value) {
        return isFormat3 ? Optional.empty() : scripts.value(value);
    }

    /** Runs {@code element} with the entries that {@code setters} compute for it in every tick. */
    Element refreshed(List<Element> setters, Element element) {
        if (setters.isEmpty()) {
            return element;
        }
        Element sequence = xml.element("ReactiveSequence", setters.toArray(Element[]::new));
        sequence.appendChild(element);
        return sequence;
    }

    /** One of our nodes as a custom node, for the program to register. */
    Element custom(NodeType type, Cursor at) {
        String id = names.node(type.name());
        models.use(type.name());
        if (type.isBuiltIn()) {
            at.warning(
                    say("BehaviorTree.CPP has no `{0}`.", type.name()),
                    say("It is written as a custom node, for the game to implement."));
        }
        if (xml.isName(id) && !Dialect.TAGS.containsKey(id)) {
            return xml.element(id);
        }
        Element element = xml.element(Models.tagOf(type));
        XmlFile.set(element, "ID", id, at);
        return element;
    }

    /** Gives a custom node the source of an expression that no script can say, in a port of its own. */
    void expressionPort(Element element, NodeType type, String name, String source, Cursor at) {
        String port = ExportNames.port(name) + "_expression";
        models.addPort(type.name(), port, Type.TEXT, false);
        XmlFile.set(element, port, source, at);
        at.warning(
                say("BehaviorTree.CPP cannot express this `{0}`.", at.key()),
                say(
                        "The node `{0}` gets it as text in the port `{1}`, and must compute it.",
                        names.node(type.name()), port));
    }
}
