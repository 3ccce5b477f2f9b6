package dev.deadwood.tools.exchange.codegen;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.compile.declaration.Vocabulary;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.json.Json;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An abstract class with a member for each thing that a game declares, so that a missing or mistyped binding does not compile. */
public final class GameDeclarations {
    private static final Pattern PLACE = Pattern.compile("\\$([a-zA-Z]+)");

    /** What would end a literal, a comment or a line in one of the languages. */
    private static final Pattern UNSAFE_IN_LITERAL = Pattern.compile("[\\u007f-\\u009f\\u2028\\u2029]");

    private static final Pattern UNSAFE_IN_COMMENT = Pattern.compile("[&<>@\\\\]|(?<=\\*)/");

    private final Language language;
    private final Identifiers members = new Identifiers();
    private final StringBuilder declarations = new StringBuilder();
    private final StringBuilder bindings = new StringBuilder();

    private record Argument(String name, Type type, boolean isOutput) {}

    private GameDeclarations(Language language) {
        this.language = language;
    }

    /** The source file in one language. */
    static String of(Vocabulary vocabulary, Language language) {
        return new GameDeclarations(language).write(vocabulary);
    }

    private String write(Vocabulary vocabulary) {
        vocabulary.nodes().values().stream().filter(type -> !type.isBuiltIn()).forEach(this::node);
        declared(vocabulary.properties())
                .forEach(each ->
                        add(Language.Piece.PROPERTY, "property", each.name(), each.help(), each.result(), List.of()));
        declared(vocabulary.functions())
                .forEach(each -> add(
                        Language.Piece.FUNCTION,
                        "function",
                        each.name(),
                        each.help(),
                        each.result(),
                        each.parameters().stream()
                                .map(parameter -> new Argument(parameter.name(), parameter.type(), false))
                                .toList()));
        return fill(language.file(), Map.of("members", declarations.toString(), "bindings", bindings.toString()));
    }

    private static Stream<FunctionType> declared(Map<String, FunctionType> all) {
        return all.values().stream().filter(functionType -> !functionType.isBuiltIn());
    }

    private void node(NodeType type) {
        Language.Piece piece = switch (type.kind()) {
            case CONDITION, ACTION -> Language.Piece.LEAF;
            case TASK -> Language.Piece.TASK;
            default -> Language.Piece.NODE;
        };
        add(
                piece,
                type.kind().toString(),
                type.name(),
                type.help(),
                Type.BOOL,
                type.arguments().stream()
                        .map(field -> field.shape() instanceof Shape.Output output
                                ? new Argument(field.name(), output.type(), true)
                                : new Argument(field.name(), ((Shape.Value) field.shape()).type(), false))
                        .toList());
    }

    private void add(
            Language.Piece piece, String kind, String name, String help, Type result, List<Argument> arguments) {
        Identifiers locals = new Identifiers();
        String member = language.member(members.take(name));
        String passed = arguments.stream()
                .map(each -> ", "
                        + (each.isOutput()
                                ? language.setter(each.type(), literal(each.name()))
                                : language.read(each.type(), literal(each.name()))))
                .collect(Collectors.joining());
        Map<String, String> values = new HashMap<>(Map.of(
                "name", literal(name),
                "member", member,
                "type", language.type(result),
                "binder", language.binder(kind, result),
                "arguments", passed,
                "result",
                        language.handOver(
                                result,
                                "this." + member
                                        + (piece == Language.Piece.PROPERTY ? "(entity)" : "(call" + passed + ")")),
                "parameters",
                        arguments.stream()
                                .map(each -> ", " + language.parameter(typeOf(each), locals.take(each.name())))
                                .collect(Collectors.joining()),
                "help", comment("The " + kind + " " + name + ". " + help)));
        if (piece == Language.Piece.TASK) {
            Stream.of("canStart", "start", "halt", "slots", "loaded", "reloaded")
                    .forEach(part -> values.put(part, language.member(members.take(part + " " + name))));
        }
        declarations
                .append(fill(language.comment() + "\n" + language.declaration(piece), values)
                        .indent(4))
                .append('\n');
        bindings.append('\n')
                .append(fill(
                                language.binding(
                                        piece,
                                        result,
                                        arguments.stream().map(this::typeOf).toList()),
                                values)
                        .indent(12)
                        .stripTrailing());
    }

    private String typeOf(Argument argument) {
        return argument.isOutput() ? language.setterType(argument.type()) : language.type(argument.type());
    }

    static String literal(String text) {
        return UNSAFE_IN_LITERAL
                .matcher(Json.of(text).toString())
                .replaceAll(unsafe ->
                        "\\\\u" + HexFormat.of().toHexDigits(unsafe.group().charAt(0)));
    }

    private static String comment(String text) {
        return UNSAFE_IN_COMMENT
                .matcher(text.replaceAll("[\\p{Cc}\\p{Z}\\p{Cs}]+", " ").strip())
                .replaceAll(unsafe -> "&#" + (int) unsafe.group().charAt(0) + ";");
    }

    private static String fill(String template, Map<String, String> values) {
        return PLACE.matcher(template)
                .replaceAll(
                        place -> Matcher.quoteReplacement(requireNonNull(values.get(place.group(1)), place.group())));
    }
}
