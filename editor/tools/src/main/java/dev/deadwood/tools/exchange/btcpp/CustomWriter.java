package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.compile.declaration.NodeContext;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.tree.TreeNode;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;

/** Writes a node that the program must register: one of the game's, or one of ours that BehaviorTree.CPP cannot say. */
final class CustomWriter {
    private final TreeExport export;
    private final Cursor at;
    private final NodeType type;
    private final Element element;
    private final Map<String, String> kept;
    private final List<Element> setters = new ArrayList<>();

    private CustomWriter(TreeExport export, Cursor at, NodeType type) {
        this.export = export;
        this.at = at;
        this.type = type;
        element = export.custom(type, at);
        kept = ImportedAttributes.of(at.object());
    }

    static Written write(TreeExport export, Cursor at, NodeType type) {
        CustomWriter writer = new CustomWriter(export, at, type);
        NodeContext context = new NodeContext(
                new TreeNode(at.object()), new Tree(export.file().object()), export.library());
        type.argumentsOf(context).forEach(writer::argument);
        if (type.family().extras().contains("transitions")) {
            writer.transitions();
        }
        return Written.of(writer.element).under(export.refreshed(writer.setters, writer.element));
    }

    /** Whether its parent reads it, as a machine does a state, so that nothing may stand between the two. */
    static boolean belongsToParent(NodeType type) {
        return type.family().parent() != null;
    }

    private void argument(Field field) {
        boolean isImported = export.models().isImported(type.name(), field.name());
        Cursor argument = isImported ? at.at("args").at(field.name()) : field.in(at.at("args"));
        Json value = argument.value();
        if (value == null || !argument.isPresent()) {
            return;
        }
        String port = ExportNames.reported(field.name(), export.models().portOf(type.name(), field.name()), argument);
        export.models().addPort(type.name(), port, Models.typeOf(field), field.shape() instanceof Shape.Output);
        if (field.shape() instanceof Shape.Output) {
            Ports.set(element, port, export.entries().pointer(argument.text(), !isImported), kept, argument);
            return;
        }
        boolean isComputed = field.shape() instanceof Shape.Value shape && shape.computed();
        Optional<String> key = Ports.nameIn(value, isImported)
                .filter(name -> isComputed && export.entries().has(name));
        Optional<Json> constant = isComputed ? export.scripts().constant(value) : Optional.of(value);
        Optional<String> text = constant.map(Ports::plain)
                .filter(plain -> isAsImported(plain, isImported) || !Ports.looksLikeKey(plain));
        if (key.isPresent()) {
            Ports.set(element, port, export.entries().pointer(key.get(), !isImported), kept, argument);
        } else if (text.isPresent()) {
            Ports.set(element, port, text.get(), kept, argument);
        } else {
            computed(
                    field,
                    port,
                    constant.map(known -> Json.of("=" + Values.quote(Ports.plain(known))))
                            .orElse(Json.of(argument.text())),
                    argument);
        }
    }

    /** An import reads some texts in braces, such as JSON, as texts. */
    private static boolean isAsImported(String text, boolean isImported) {
        return isImported && Dialect.keyIn("", text).isEmpty();
    }

    private void computed(Field field, String port, Json.Str expression, Cursor argument) {
        Optional<Code> code = belongsToParent(type) ? Optional.empty() : export.script(expression);
        if (code.isPresent()) {
            String entry = export.entries().add(field.name());
            setters.add(export.xml().script(ScriptWriter.assignment(entry, code.get())));
            element.setAttribute(port, "{" + entry + "}");
        } else {
            export.expressionPort(
                    element, type, field.name(), expression.value().substring(1), argument);
        }
    }

    /** Transitions name states by their ids. */
    private void transitions() {
        if (belongsToParent(type)) {
            textPort("id", at.at("id").text());
        }
        if (!at.at("transitions").items().isEmpty()) {
            textPort("transitions", String.valueOf(at.at("transitions").value()));
        }
    }

    private void textPort(String port, String text) {
        export.models().addPort(type.name(), port, Type.TEXT, false);
        XmlFile.set(element, port, text, at);
    }
}
