package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.Switch;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.model.document.Documents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.w3c.dom.Element;

/** Writes one tree. What BehaviorTree.CPP cannot say becomes a node or a port that the program must register. */
final class TreeWriter {
    private final TreeExport export;
    private final XmlFile xml;
    private final Originals originals;
    private final Set<String> includes = new TreeSet<>();
    private final Set<String> subtreeLabels = new HashSet<>();

    private TreeWriter(TreeExport export) {
        this.export = export;
        xml = export.xml();
        originals = new Originals(new TreeNode(export.file().at("root").object()));
    }

    /** Fills the file, all but its node model. */
    static void write(TreeExport export, String id) {
        new TreeWriter(export).write(id);
    }

    private void write(String id) {
        Cursor file = export.file();
        if (!export.isFormat3()) {
            xml.root.setAttribute("BTCPP_format", "4");
        }
        XmlFile.set(xml.root, "main_tree_to_execute", id, file);
        Element tree = xml.element("BehaviorTree");
        XmlFile.set(tree, "ID", id, file);
        describe(tree, file);
        Models.restore(tree, ImportedAttributes.of(file.object()), file);
        if (isWritten(file.at("root").asNode())) {
            tree.appendChild(
                    export.entries().withStartingValues(node(file.at("root").asNode()), xml, !export.isFormat3()));
        }
        includes.forEach(path -> xml.add(xml.root, "include").setAttribute("path", path));
        xml.root.appendChild(tree);
        file.at("detached").items().forEach(loose -> leaveOut(loose.asNode()));
    }

    /** Reports a branch that is not. */
    private static boolean isWritten(Cursor at) {
        TreeNode node = new TreeNode(at.object());
        if (node.isDisabled()) {
            leaveOut(at);
            return false;
        }
        return !ImportedAttributes.FILLER.equals(
                        ImportedAttributes.of(node.json()).get(ImportedAttributes.FORM))
                || !Check.SUCCEED.matches(node);
    }

    private static List<Cursor> childrenOf(Cursor at) {
        return at.at("children").items().stream()
                .map(Cursor::asNode)
                .filter(TreeWriter::isWritten)
                .toList();
    }

    private Element node(Cursor at) {
        Optional<Originals.Original> original = originals.at(at);
        if (original.isPresent()) {
            return asImported(original.get());
        }
        NodeType type = typeOf(at);
        Written written = unguarded(at, type);
        if (!CustomWriter.belongsToParent(type)) {
            return guarded(at, written.top());
        }
        for (Cursor guard : List.of(at.at("when"), at.at("while"))) {
            if (!guard.text().isBlank()) {
                export.expressionPort(written.main(), type, guard.key(), guard.text(), guard);
            }
        }
        return written.top();
    }

    private NodeType typeOf(Cursor at) {
        return requireNonNull(
                export.library().vocabulary().nodes().get(at.at("type").text()));
    }

    private Element asImported(Originals.Original original) {
        Element element;
        if (original.name().isEmpty()) {
            element = unguarded(original.main(), typeOf(original.main())).top();
        } else {
            element = xml.element(original.name());
            annotate(element, original.main());
            original.children().stream()
                    .filter(TreeWriter::isWritten)
                    .forEach(child -> element.appendChild(node(child)));
        }
        original.attributes().forEach((name, value) -> XmlFile.set(element, name, value, original.main()));
        return element;
    }

    private Written unguarded(Cursor at, NodeType type) {
        List<Cursor> children = childrenOf(at);
        Optional<Element> choice = type.equals(Switch.TYPE) ? choice(at, children) : Optional.empty();
        if (choice.isPresent()) {
            annotate(choice.get(), at);
            return Written.of(choice.get());
        }
        Written written;
        if (type.kind() == NodeKind.SUBTREE) {
            includes.add(export.names().file(at.at("args").at("tree").text()));
            written = SubtreeWriter.write(export, at);
        } else {
            written = new StandardWriter(export).write(at, type).orElseGet(() -> CustomWriter.write(export, at, type));
        }
        annotate(written.main(), at);
        children.forEach(child -> written.holder().appendChild(node(child)));
        for (String hook : TreeNode.HOOKS) {
            if (at.at(hook).isPresent() && isWritten(at.at(hook).asNode())) {
                written.holder()
                        .appendChild(XmlFile.with(
                                xml.element("Sequence", node(at.at(hook).asNode())), "name", hook));
            }
        }
        return written;
    }

    /** A {@code switch} as a chain of tests, since the library's own takes only two to six cases. */
    private Optional<Element> choice(Cursor at, List<Cursor> cases) {
        Optional<Code> value =
                export.script(requireNonNull(at.at("args").at("value").value()));
        List<String> tests = new ArrayList<>();
        for (Cursor option : cases) {
            Json is = option.at("args").at("is").value();
            Optional<Code> other = is == null ? value : export.script(is);
            if (value.isEmpty() || other.isEmpty()) {
                return Optional.empty();
            }
            tests.add(
                    is == null
                            ? "true"
                            : ScriptWriter.equality(value.get(), other.get()).text());
        }
        List<Element> branches = cases.stream()
                .map(option -> guarded(option, node(childrenOf(option).get(0))))
                .toList();
        int last = cases.size() - 1;
        boolean hasDefault = last > 0 && tests.get(last).equals("true");
        Element chain = hasDefault ? branches.get(last) : xml.element("AlwaysFailure");
        String name = at.at("args").object().flag("reactive") ? "WhileDoElse" : "IfThenElse";
        for (int i = hasDefault ? last - 1 : last; i >= 0; i--) {
            chain = xml.element(name, xml.condition(tests.get(i)), branches.get(i), chain);
        }
        return Optional.of(chain);
    }

    /** The library's {@code _while} skips a node where ours fails it, so that guard is a condition before the node. */
    private Element guarded(Cursor at, Element element) {
        Element top = element;
        if (!at.at("while").text().isBlank()) {
            top = xml.element("ReactiveSequence", condition(at.at("while"), at), top);
        }
        Cursor when = at.at("when");
        if (when.text().isBlank()) {
            return top;
        }
        Optional<Code> code = export.script(asExpression(when));
        if (code.isPresent() && !top.hasAttribute("_failureIf")) {
            return XmlFile.with(top, "_failureIf", code.get().prefixed("!").text());
        }
        return xml.element("Sequence", condition(when, at), top);
    }

    private Element condition(Cursor guard, Cursor at) {
        Json.Str expression = asExpression(guard);
        return export.script(expression).map(code -> xml.condition(code.text())).orElseGet(() -> {
            Element check = export.custom(Check.TYPE, at);
            export.expressionPort(
                    check, Check.TYPE, "condition", expression.value().substring(1), guard);
            return check;
        });
    }

    private static Json.Str asExpression(Cursor guard) {
        return Json.of(guard.text().startsWith("=") ? guard.text() : "=" + guard.text());
    }

    /** The library refuses two subtrees with one name in a tree. */
    private void annotate(Element element, Cursor at) {
        String label = at.at("label").text();
        if (!label.isEmpty()) {
            boolean mustDiffer = element.getTagName().equals("SubTree") && !export.isFormat3();
            XmlFile.set(
                    element,
                    "name",
                    mustDiffer ? Documents.unique(label, name -> !subtreeLabels.add(name)) : label,
                    at);
        }
        Models.restore(element, ImportedAttributes.of(at.object()), at);
        describe(element, at);
    }

    private static void describe(Element element, Cursor at) {
        if (!at.at("note").text().isEmpty()) {
            XmlFile.set(element, Dialect.NOTE, at.at("note").text(), at);
        }
    }

    private static void leaveOut(Cursor branch) {
        branch.warning(say("This branch is left out."), say("It is disabled or not attached, so it does not run."));
    }
}
