package dev.deadwood.tools.exchange.behavior3lua;

import dev.deadwood.core.internal.compile.node.Check;
import dev.deadwood.core.internal.compile.node.Log;
import dev.deadwood.core.internal.compile.node.SetKey;
import dev.deadwood.core.internal.format.problem.Problems;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.exchange.foreign.ForeignNode;
import dev.deadwood.tools.exchange.foreign.ForeignTree;
import dev.deadwood.tools.exchange.foreign.Idioms;
import dev.deadwood.tools.exchange.foreign.PortValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The standard leaves that read and write variables. Each method makes its node one of ours, or drops it if its values do not fit. */
final class VariableNodes {
    /** As behavior3lua does, a comparison uses only the first of these that it has. */
    private static final List<Map.Entry<String, String>> SIGNS = List.of(
            Map.entry("gt", ">"),
            Map.entry("ge", ">="),
            Map.entry("eq", "=="),
            Map.entry("lt", "<"),
            Map.entry("le", "<="));

    private static final String VALUE = "value";

    private final Problems notes;

    VariableNodes(Problems notes) {
        this.notes = notes;
    }

    /** Takes a number that is given as an input or else as one of the arguments. An input is a key, whose name is returned. */
    static Optional<String> takeNumber(ForeignNode node, int input, String... arguments) {
        List<ForeignNode.Given> given = new ArrayList<>();
        node.take(NestedTreeReader.input(input)).ifPresent(given::add);
        Stream.of(arguments).forEach(argument -> node.take(argument).ifPresent(given::add));
        if (given.isEmpty()) {
            return Optional.empty();
        }
        String text = given.get(0).text();
        if (!given.get(0).isKey()) {
            return PortValues.number(text).map(number -> Json.of(number).toString());
        }
        if (!ForeignTree.isUsableKey(text)) {
            return Optional.empty();
        }
        node.reading(text, Type.NUMBER);
        return Optional.of(text);
    }

    /** A number as it is, and anything else as an expression. */
    static Json argument(String number) {
        return PortValues.read(number, Type.NUMBER).orElse(Json.of("=" + number));
    }

    ForeignNode check(ForeignNode node) {
        return condition(node, takeFormula(node, Type.BOOL));
    }

    ForeignNode compare(ForeignNode node) {
        Optional<String> left;
        if (node.ports.containsKey(NestedTreeReader.input(0))) {
            left = takeNumber(node, 0, VALUE);
        } else {
            left = takeFormula(node, Type.NUMBER);
        }
        for (Map.Entry<String, String> sign : SIGNS) {
            Optional<Double> right = node.take(sign.getKey()).flatMap(given -> PortValues.number(given.text()));
            if (right.isPresent()) {
                return condition(node, left.map(value -> value + " " + sign.getValue() + " " + Json.of(right.get())));
            }
        }
        return condition(node, Optional.empty());
    }

    /** A variable whose type nothing gives away is text here, and empty text stands for nil. */
    ForeignNode testForNil(ForeignNode node, String sign) {
        Optional<String> key = takeKey(node, NestedTreeReader.input(0));
        key.ifPresent(name -> node.reading(name, Type.TEXT));
        return condition(node, key.map(name -> name + " " + sign + " ''"));
    }

    ForeignNode clear(ForeignNode node) {
        return set(node, Type.TEXT, Optional.of(Json.of("")));
    }

    ForeignNode calculate(ForeignNode node) {
        return set(node, Type.NUMBER, takeFormula(node, Type.NUMBER).map(VariableNodes::argument));
    }

    ForeignNode now(ForeignNode node) {
        return set(node, Type.NUMBER, Optional.of(Json.of("=time()")));
    }

    ForeignNode random(ForeignNode node) {
        Optional<String> min = takeNumber(node, 0, "min");
        Optional<String> max = takeNumber(node, 1, "max");
        boolean isWhole =
                node.take("floor").filter(given -> given.text().equals("true")).isPresent();
        if (min.isEmpty() || max.isEmpty()) {
            return set(node, Type.NUMBER, Optional.empty());
        }
        String number = "uniform(" + min.get() + ", " + max.get() + ")";
        return set(node, Type.NUMBER, Optional.of(Json.of(isWhole ? "=floor(" + number + ")" : "=" + number)));
    }

    /** {@code value} is the argument as the file has it, since a port does not tell 5 from "5". */
    ForeignNode let(ForeignNode node, @Nullable Json value) {
        node.take(VALUE);
        if (node.ports.containsKey(NestedTreeReader.input(0))) {
            Optional<String> source = takeKey(node, NestedTreeReader.input(0));
            source.ifPresent(key -> node.reading(key, Type.TEXT));
            return set(node, Type.TEXT, source.map(key -> Json.of("=" + key)));
        }
        if (value instanceof Json.Num number) {
            return set(node, Type.NUMBER, PortValues.read(number.toString(), Type.NUMBER));
        }
        if (value instanceof Json.Bool) {
            return set(node, Type.BOOL, Optional.of(value));
        }
        if (value instanceof Json.Str text) {
            return set(node, Type.TEXT, PortValues.read(text.value(), Type.TEXT));
        }
        return value == null ? clear(node) : set(node, Type.TEXT, Optional.empty());
    }

    ForeignNode log(ForeignNode node) {
        node.become(Log.TYPE);
        node.take("level").ifPresent(level -> node.kept.put("level", level.text()));
        String message = node.take("message")
                .or(() -> node.take("str"))
                .map(ForeignNode.Given::text)
                .orElse("");
        if (!node.ports.containsKey(NestedTreeReader.input(0))) {
            return node.with("message", PortValues.read(message, Type.TEXT).orElseThrow());
        }
        String key = takeKey(node, NestedTreeReader.input(0)).orElse(null);
        if (key == null) {
            return node.drop(notes);
        }
        return node.reading(key, null).with("message", Json.of("=" + Values.quote(message + " ") + " + " + key));
    }

    private ForeignNode condition(ForeignNode node, Optional<String> test) {
        node.become(Check.TYPE);
        return test.isPresent() ? node.with("condition", Json.of("=" + test.get())) : node.drop(notes);
    }

    private ForeignNode set(ForeignNode node, Type type, Optional<Json> value) {
        Optional<String> key = takeKey(node, NestedTreeReader.output(0));
        if (key.isEmpty() || value.isEmpty()) {
            return node.become(SetKey.TYPE).drop(notes);
        }
        return Idioms.set(node, key.get(), type, value.get());
    }

    private static Optional<String> takeFormula(ForeignNode node, Type type) {
        Optional<Formula> formula =
                node.take(VALUE).flatMap(code -> Formula.parse(code.text())).filter(parsed -> parsed.type() == type);
        formula.ifPresent(parsed -> parsed.keys().forEach(node::reading));
        return formula.map(Formula::expression);
    }

    private static Optional<String> takeKey(ForeignNode node, String port) {
        return node.take(port)
                .filter(ForeignNode.Given::isKey)
                .map(ForeignNode.Given::text)
                .filter(ForeignTree::isUsableKey);
    }
}
