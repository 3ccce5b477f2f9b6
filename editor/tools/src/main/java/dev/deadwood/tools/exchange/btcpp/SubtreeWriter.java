package dev.deadwood.tools.exchange.btcpp;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.compile.expression.Token;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.tree.Tree;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.w3c.dom.Element;

/** Writes a {@code subtree} node. */
final class SubtreeWriter {
    private final TreeExport export;
    private final Cursor at;
    private final Tree callee;
    private final Element element;
    private final Map<String, String> kept;

    /** Whether it came from BehaviorTree.CPP, and so takes its ports as they were. Our own trees must be given all of theirs. */
    private final boolean isImported;

    private final List<Element> setters = new ArrayList<>();
    private final List<Element> resets = new ArrayList<>();

    private SubtreeWriter(TreeExport export, Cursor at) {
        this.export = export;
        this.at = at;
        String name = at.at("args").at("tree").text();
        callee = export.library().tree(name).orElseThrow();
        kept = ImportedAttributes.of(at.object());
        isImported = Dialect.isImported(ImportedAttributes.of(callee.json()));
        element = export.xml()
                .element("SubTreePlus".equals(kept.get(ImportedAttributes.FORM)) ? "SubTreePlus" : "SubTree");
        XmlFile.set(element, "ID", export.names().tree(name), at);
    }

    static Written write(TreeExport export, Cursor at) {
        SubtreeWriter writer = new SubtreeWriter(export, at);
        writer.callee.keys().stream().filter(Entries::isPort).forEach(writer::port);
        Element top = export.refreshed(writer.setters, writer.element);
        if (!writer.resets.isEmpty()) {
            writer.resets.add(top);
            top = export.xml().element("Sequence", writer.resets.toArray(Element[]::new));
        }
        return Written.of(writer.element).under(top);
    }

    private void port(Tree.Key key) {
        String port = ExportNames.entry(callee, key);
        Cursor argument = at.at("args").at(key.name());
        boolean isFresh = key.json().flag("fresh") && (key.isResult() || !key.isParameter());
        String value;
        if (argument.isPresent() && key.isResult()) {
            value = export.entries().pointer(argument.text(), !isImported);
        } else if (argument.isPresent()) {
            value = parameter(key, requireNonNull(argument.value()), argument);
        } else if (isImported && !isFresh) {
            return;
        } else {
            /* The subtree finds this entry unset, and gives it its own default. */
            value = "{" + export.entries().add(key.name()) + "}";
        }
        if (isFresh) {
            reset(key, value.substring(1, value.length() - 1));
        }
        boolean isShared =
                Dialect.sharesKeys(kept) && isImported && !kept.containsKey(ImportedAttributes.spelling(port));
        boolean isImplied = (isShared || port.startsWith(ImportedAttributes.GLOBAL)) && value.equals("{" + port + "}");
        if (!isImplied) {
            Ports.set(element, port, value, kept, at);
        }
    }

    private void reset(Tree.Key key, String entry) {
        Json blank = Values.toJson(export.library().typeOf(key).orElseThrow().blank());
        Json initial = requireNonNullElse(key.json().get("default"), blank);
        if (initial.equals(blank) && ScriptWriter.literal(blank).isEmpty()) {
            resets.add(XmlFile.with(export.xml().element("UnsetBlackboard"), "key", entry));
            return;
        }
        Optional<Element> setter = export.isFormat3() ? Optional.empty() : Entries.setter(entry, initial, export.xml());
        resets.add(setter.orElseGet(() -> customSetter(entry, Values.quote(Ports.plain(initial)), at)));
    }

    private String parameter(Tree.Key key, Json value, Cursor argument) {
        Optional<String> name = Ports.nameIn(value, false).filter(export.entries()::has);
        if (name.isPresent()) {
            return export.entries().pointer(name.get(), !isImported);
        }
        Optional<Json> constant = export.scripts().constant(value);
        Optional<String> text = constant.flatMap(this::literal);
        if (text.isPresent()) {
            return text.get();
        }
        String entry = export.entries().add(key.name());
        Optional<Code> code = export.script(value);
        String source = Literals.expression(value).orElseGet(() -> Values.quote(Ports.plain(value)));
        setters.add(code.map(script -> export.xml().script(ScriptWriter.assignment(entry, script)))
                .orElseGet(() -> customSetter(entry, source, argument)));
        if (readsResult(value)) {
            argument.warning(
                    say("It does not mean just the same in both tools."),
                    say(
                            "In Deadwood a parameter follows the keys that it reads at once; in the other tool, in the next tick."));
        }
        return "{" + entry + "}";
    }

    /** The library stores a port's text as an integer if it can, then as a double, and else as text: never as a bool. */
    private Optional<String> literal(Json value) {
        String text = Ports.plain(value);
        if (isImported) {
            return Dialect.keyIn("", text).isPresent() ? Optional.empty() : Optional.of(text);
        }
        if (value instanceof Json.Num) {
            return Optional.of(text.matches("-?\\d+") ? text + ".0" : text);
        }
        boolean isRead = text.matches("(?is)\\s*[-+]?(\\.?\\d[^;]*|inf.*|nan.*)") || Ports.looksLikeKey(text);
        return value instanceof Json.Bool || isRead ? Optional.empty() : Optional.of(text);
    }

    /** Whether an expression reads a key that the subtree can write. */
    private boolean readsResult(Json value) {
        Set<String> results = callee.keys().stream()
                .filter(Tree.Key::isResult)
                .map(key -> at.at("args").at(key.name()).text())
                .collect(Collectors.toSet());
        return Literals.expression(value).stream()
                .flatMap(source -> Lexer.tokens(source).stream())
                .anyMatch(token -> token.kind() == Token.Kind.NAME && results.contains(token.text()));
    }

    private Element customSetter(String entry, String source, Cursor argument) {
        Element setter = XmlFile.with(export.custom(SetKey.TYPE, at), "key", "{" + entry + "}");
        export.expressionPort(setter, SetKey.TYPE, "value", source, argument);
        return setter;
    }
}
