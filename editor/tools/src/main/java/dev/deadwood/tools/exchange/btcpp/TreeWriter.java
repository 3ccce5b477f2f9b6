package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.Library;
import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.Counterpart;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Writes one tree. What cannot be expressed is reported, and left in the node's description for a programmer to read. */
final class TreeWriter {
    private final XmlFile xml = new XmlFile();
    private final Cursor file;
    private final Library library;
    private final Map<String, BtcppExport.Name> names;
    private final Models models;
    private final Scripts scripts;

    /** A tree goes back in the format that it came in, since the two spell subtrees and several nodes differently. */
    private final boolean isFormat3;

    private final Set<String> used = new LinkedHashSet<>();
    private final Set<String> includes = new TreeSet<>();

    TreeWriter(
            Cursor file, Library library, Map<String, BtcppExport.Name> names, Models models, Set<String> variables) {
        this.file = file;
        this.library = library;
        this.names = names;
        this.models = models;
        scripts = new Scripts(new Tree(file.object()), library, variables);
        isFormat3 = Dialect.FORMAT_3.equals(ImportedAttributes.of(file.object()).get(ImportedAttributes.FORM));
    }

    String write(String id) {
        if (!isFormat3) {
            xml.root.setAttribute("BTCPP_format", "4");
        }
        XmlFile.set(xml.root, "main_tree_to_execute", id, file);
        Element tree = xml.add(xml.root, "BehaviorTree");
        XmlFile.set(tree, "ID", id, file);
        describe(tree, file.at("note").text(), file);
        Models.restore(tree, ImportedAttributes.of(file.object()), file);
        node(file.at("root").asNode(), tree);
        includes.forEach(path ->
                ((Element) xml.root.insertBefore(xml.add(xml.root, "include"), tree)).setAttribute("path", path));
        file.at("detached")
                .items()
                .forEach(loose -> loose.asNode()
                        .warning(
                                say("This branch is left out."),
                                say("It is disabled or not attached, so it does not run.")));
        for (Cursor key : file.at("blackboard").members()) {
            if (key.at("default").isPresent()
                    && !ImportedAttributes.of(key.object()).containsKey(ImportedAttributes.FORM)) {
                key.warning(
                        say("The key `{0}` starts with no value there.", key.key()),
                        say("Set it on the blackboard before the first tick."));
            }
        }
        models.write(xml, used, id, file);
        return xml.write();
    }

    private void node(Cursor at, Element parent) {
        TreeNode node = new TreeNode(at.object());
        Map<String, String> kept = ImportedAttributes.of(node.json());
        NodeType type = library.vocabulary().nodes().get(node.type());
        if (node.isDisabled() || type == null) {
            at.warning(say("This branch is left out."), say("It is disabled or not attached, so it does not run."));
            return;
        }
        if (ImportedAttributes.FILLER.equals(kept.get(ImportedAttributes.FORM)) && Check.SUCCEED.matches(node)) {
            return;
        }
        Element element = type.kind() == NodeKind.SUBTREE
                ? subtree(at, parent, kept)
                : counterpart(at, type, parent, kept)
                        .or(() -> script(node, type, parent))
                        .orElseGet(() -> custom(at, type, parent, kept));
        if (!node.label().isEmpty()) {
            XmlFile.set(element, "name", node.label(), at);
        }
        Models.restore(element, kept, at);
        guard(element, at.at("when"));
        guard(element, at.at("while"));
        Stream.of("onEnter", "onExit", "transitions")
                .map(at::at)
                .filter(Cursor::isPresent)
                .forEach(part -> leaveOut(element, part));
        describe(element, at.at("note").text(), at);
        for (Cursor child : at.at("children").items()) {
            node(child.asNode(), element);
        }
    }

    private Element subtree(Cursor at, Element parent, Map<String, String> kept) {
        String callee = at.at("args").at("tree").text();
        Tree called = library.tree(callee).orElseThrow();
        BtcppExport.Name name = requireNonNull(names.get(callee));
        Element element =
                xml.add(parent, "SubTreePlus".equals(kept.get(ImportedAttributes.FORM)) ? "SubTreePlus" : "SubTree");
        XmlFile.set(element, "ID", name.id(), at);
        includes.add(name.file());
        for (Cursor argument : at.at("args").members()) {
            if (!argument.isPresent()) {
                continue;
            }
            called.key(argument.key()).ifPresent(key -> {
                String port = ImportedAttributes.of(key.json()).getOrDefault(ImportedAttributes.NAME, key.name());
                boolean implied = (Dialect.sharesKeys(kept) || port.startsWith(ImportedAttributes.GLOBAL))
                        && !kept.containsKey(ImportedAttributes.spelling(port))
                        && value(argument, key.isResult(), false).equals(Optional.of("{" + port + "}"));
                if (!implied) {
                    port(
                            element,
                            port.equals(key.name()) ? Models.portOf(xml, "", port) : port,
                            argument,
                            key.isResult(),
                            false,
                            kept);
                }
            });
        }
        return element;
    }

    private Optional<Element> counterpart(Cursor at, NodeType type, Element parent, Map<String, String> kept) {
        Set<String> given = at.at("args").object().members().keySet();
        return Dialect.COUNTERPARTS.stream()
                .filter(each -> each.type().equals(type) && each.signature().equals(kept.get(ImportedAttributes.FORM)))
                .filter(each -> each.quantities().stream()
                        .map(Counterpart.Quantity::argument)
                        .toList()
                        .containsAll(given))
                .filter(each -> each.quantity(Dialect.ALL_FAILURES).isEmpty()
                        || at.at("args").object().number("failures", 1)
                                == at.at("children").items().size())
                .findFirst()
                .or(() -> Dialect.usual(type.name()))
                .filter(any -> type.isBuiltIn())
                .map(counterpart -> {
                    Element element = xml.add(parent, counterpart.name());
                    for (Counterpart.Quantity quantity : counterpart.quantities()) {
                        Cursor argument = at.at("args").at(quantity.argument());
                        if (argument.isPresent() && !quantity.port().equals(Dialect.ALL_FAILURES)) {
                            port(
                                    element,
                                    quantity.port(),
                                    argument,
                                    false,
                                    quantity.unit() == Counterpart.Unit.MILLISECONDS,
                                    kept);
                        } else if (type.kind() == NodeKind.DECORATOR && !kept.containsKey(quantity.port())) {
                            element.setAttribute(quantity.port(), "-1");
                        }
                    }
                    if (counterpart.difference() != null) {
                        at.warning(say("It does not mean just the same in both tools."), counterpart.difference());
                    }
                    return element;
                });
    }

    private Optional<Element> script(TreeNode node, NodeType type, Element parent) {
        boolean isCheck = Check.TYPE.matches(node);
        Json value = node.args().get(isCheck ? "condition" : "value");
        if (isFormat3 || !type.isBuiltIn() || value == null || !(isCheck || SetKey.TYPE.matches(node))) {
            return Optional.empty();
        }
        return scripts.script(value)
                .flatMap(code -> isCheck
                        ? Optional.of(code)
                        : scripts.variable(node.args().text("key")).map(key -> key + " := " + code))
                .map(code -> {
                    Element element = xml.add(parent, isCheck ? "ScriptCondition" : "Script");
                    element.setAttribute("code", code);
                    return element;
                });
    }

    private Element custom(Cursor at, NodeType type, Element parent, Map<String, String> kept) {
        String id = models.idOf(type.name());
        boolean byName = xml.isName(id) && !Dialect.TAGS.containsKey(id);
        Element element = xml.add(parent, byName ? id : Models.tagOf(type.kind()));
        if (!byName) {
            XmlFile.set(element, "ID", id, at);
        }
        used.add(type.name());
        if (type.isBuiltIn()) {
            at.warning(
                    say("BehaviorTree.CPP has no `{0}`.", type.name()),
                    say("It is written as a custom node, for the game to implement."));
        }
        for (Field field :
                type.argumentsOf(new NodeContext(new TreeNode(at.object()), new Tree(file.object()), library))) {
            Cursor argument = models.isImported(type.name(), field.name())
                    ? at.at("args").at(field.name())
                    : field.in(at.at("args"));
            String port = Models.portOf(xml, id, field.name());
            if (argument.isPresent()) {
                port(element, port, argument, field.shape() instanceof Shape.Output, false, kept);
                if (!port.equals(field.name())) {
                    argument.warning(
                            say("`{0}` is written as `{1}`.", field.name(), port),
                            say("The target does not allow that name."));
                }
            }
        }
        return element;
    }

    private Optional<String> value(Cursor argument, boolean isOutput, boolean millis) {
        return isOutput
                ? Optional.of("{" + scripts.key(argument.text()).orElse(argument.text()) + "}")
                : scripts.port(requireNonNull(argument.value()), millis);
    }

    private void port(
            Element element, String port, Cursor argument, boolean isOutput, boolean millis, Map<String, String> kept) {
        Optional<String> value = value(argument, isOutput, millis);
        if (value.isEmpty()) {
            leaveOut(element, argument);
            return;
        }
        String spelt = kept.getOrDefault(ImportedAttributes.spelling(port), value.get());
        boolean same = Stream.of(
                        Dialect.keyIn(port, spelt).or(() -> Optional.of(spelt)).map(key -> "{" + key + "}"),
                        PortValues.read(spelt, Type.NUMBER).map(Json::toString),
                        PortValues.read(spelt, Type.BOOL).map(Json::toString))
                .anyMatch(value::equals);
        XmlFile.set(element, port, same ? spelt : value.get(), argument);
        if (!isOutput
                && Literals.expression(argument.value()).isEmpty()
                && Dialect.keyIn(port, value.get()).isPresent()) {
            argument.warning(
                    say("The other tool will read {0} as a key and not as text.", value.get()),
                    say("Change the text."));
        }
    }

    private void guard(Element element, Cursor guard) {
        if (guard.text().isBlank()) {
            return;
        }
        Optional<String> script = isFormat3 ? Optional.empty() : scripts.script(guard.text());
        script.ifPresentOrElse(
                code -> {
                    String before = element.getAttribute("_failureIf");
                    element.setAttribute(
                            "_failureIf", (before.isBlank() ? "" : "(" + before + ") || ") + "!(" + code + ")");
                    if (guard.key().equals("while")) {
                        element.setAttribute("_while", code);
                        guard.warning(
                                say("It does not mean just the same in both tools."),
                                say(
                                        "In Deadwood a node that its guard stops has failed; in the other tool it is skipped."));
                    }
                },
                () -> leaveOut(element, guard));
    }

    private static void leaveOut(Element element, Cursor part) {
        describe(element, part.key() + ": " + (part.value() instanceof Json.Str ? part.text() : part.value()), part);
        part.warning(
                say("BehaviorTree.CPP cannot express this `{0}`.", part.key()),
                say("It is left in the node's description."));
    }

    private static void describe(Element element, String text, Cursor at) {
        if (!text.isEmpty()) {
            XmlFile.set(
                    element,
                    Dialect.NOTE,
                    element.hasAttribute(Dialect.NOTE) ? element.getAttribute(Dialect.NOTE) + "\n" + text : text,
                    at);
        }
    }
}
