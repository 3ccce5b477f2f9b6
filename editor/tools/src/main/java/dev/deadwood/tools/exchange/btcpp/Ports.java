package dev.deadwood.tools.exchange.btcpp;

import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ImportedAttributes;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.w3c.dom.Element;

/** Spells arguments as the values of ports, which can be a text or a key and nothing else. */
final class Ports {
    private Ports() {}

    /** A point or a list has its parts between semicolons, as the library's own examples do. */
    static String plain(Json value) {
        if (value instanceof Json.Arr array && array.items().stream().noneMatch(Json.Obj.class::isInstance)) {
            return array.items().stream().map(Ports::plain).collect(Collectors.joining(";"));
        }
        if (value instanceof Json.Obj) {
            return "json:" + value;
        }
        return value instanceof Json.Str text ? text.value() : value.toString();
    }

    static boolean looksLikeKey(String text) {
        return text.strip().matches("(?s)\\{.+}|=");
    }

    /** The name that an expression consists of. An import joins a key to an empty text where its port takes text. */
    static Optional<String> nameIn(Json value, boolean isImported) {
        return Literals.expression(value)
                .map(source -> isImported ? source.replaceFirst("^'' \\+ ", "").strip() : source.strip())
                .filter(Lexer::isName);
    }

    /** Sets a port, in the spelling that it was imported with if that still says the same. */
    static void set(Element element, String port, String value, Map<String, String> kept, Cursor at) {
        String spelt = kept.getOrDefault(ImportedAttributes.spelling(port), value);
        boolean isSame = value.equals("{" + Dialect.keyIn(port, spelt).orElse(spelt) + "}")
                || Stream.of(Type.NUMBER, Type.BOOL)
                        .anyMatch(type ->
                                PortValues.read(spelt, type).map(Json::toString).equals(Optional.of(value)));
        XmlFile.set(element, port, isSame ? spelt : value, at);
    }
}
