package dev.deadwood.core.internal.compile.declaration;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.android.Backports;
import dev.deadwood.core.internal.compile.expression.ExpressionCompiler;
import dev.deadwood.core.internal.compile.expression.ExpressionException;
import dev.deadwood.core.internal.compile.expression.FunctionType;
import dev.deadwood.core.internal.compile.expression.Lexer;
import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.schema.Range;
import dev.deadwood.core.internal.format.schema.SchemaCheck;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Types;
import dev.deadwood.core.internal.program.Delivery;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Adds what a project's {@code .nodes.json} files declare to a vocabulary. */
public final class DeclarationReader {
    private final Types types;

    private DeclarationReader(Types types) {
        this.types = types;
    }

    public static Vocabulary read(List<Cursor> files, Vocabulary base) {
        List<Cursor> enums = section(files, "enums");
        List<Cursor> declared = new ArrayList<>(enums);
        declared.addAll(section(files, "types"));
        Set<Cursor> isEnum = Collections.newSetFromMap(new IdentityHashMap<>());
        isEnum.addAll(enums);
        Types types = base.types().with(each(declared, (name, at) -> type(name, at, isEnum.contains(at))));
        DeclarationReader reader = new DeclarationReader(types);
        return base.withTypes(types)
                .withProperties(each(section(files, "properties"), reader::property))
                .withFunctions(each(section(files, "functions"), reader::function))
                .withEvents(each(section(files, "events"), reader::event))
                .withNodes(each(section(files, "nodes"), reader::node));
    }

    /** Reports a name that expressions could not use. */
    public static boolean checkName(Cursor at, String name) {
        if (Lexer.isName(name)) {
            return true;
        }
        at.error(
                say("`{0}` cannot be used as a name.", name),
                say(
                        "Use letters, digits and _, start with a letter, and avoid {0}.",
                        String.join(", ", Lexer.KEYWORDS)));
        return false;
    }

    private static List<Cursor> section(List<Cursor> files, String key) {
        return files.stream().flatMap(file -> file.at(key).items().stream()).collect(toList());
    }

    /** Reads the entries of a list, no two of which may share a name. */
    private static <T> List<T> each(List<Cursor> entries, BiFunction<String, Cursor, Optional<T>> reader) {
        Map<String, Cursor> seen = new HashMap<>();
        List<T> declared = new ArrayList<>();
        for (Cursor entry : entries) {
            Cursor name = entry.at("name");
            Cursor first = seen.putIfAbsent(name.text(), name);
            if (Backports.isBlank(name.text())) {
                if (name.value() instanceof Json.Str) {
                    name.error(say("The name is empty."), say("Give it a name."));
                }
            } else if (first != null) {
                name.error(
                        say("`{0}` is declared twice.", name.text()),
                        say("Rename this one or the one at {0}.", first.place()));
            } else {
                reader.apply(name.text(), entry).ifPresent(declared::add);
            }
        }
        return declared;
    }

    private static Optional<Type> type(String name, Cursor at, boolean isEnum) {
        List<String> values = at.object().texts("values").stream().distinct().collect(toList());
        if (new Types(List.of()).find(name).isPresent()) {
            at.at("name").error(say("`{0}` is a built-in type.", name), say("Choose another name."));
        } else if (isEnum && values.isEmpty()) {
            at.at("values").error(say("The enum `{0}` has no values.", name), say("List at least one."));
        } else if (checkName(at.at("name"), name)) {
            return Optional.of(isEnum ? new Type.Choice(name, values) : new Type.Declared(name));
        }
        return Optional.empty();
    }

    private Optional<FunctionType> property(String name, Cursor at) {
        checkName(at.at("name"), name);
        return types.read(at.at("type")).map(type -> FunctionType.property(name, type, help(at), null));
    }

    private Optional<FunctionType> function(String name, Cursor at) {
        checkName(at.at("name"), name);
        List<FunctionType.Parameter> parameters = each(
                at.at("args").items(),
                (argument, entry) -> types.read(entry.at("type")).map(type -> FunctionType.parameter(argument, type)));
        return types.read(at.at("type"))
                .map(type -> new FunctionType(name, parameters, type, help(at), false, null, null));
    }

    private Optional<EventType> event(String name, Cursor at) {
        return Optional.of(new EventType(
                name,
                types.read(at.at("type")).orElse(null),
                help(at),
                Delivery.named(DeclarationSchema.KEEP.text(at.object()))));
    }

    private Optional<NodeType> node(String name, Cursor at) {
        Json.Obj json = at.object();
        Json.Obj standIn = json.object("standIn");
        List<Field> arguments = each(at.at("args").items(), this::argument);
        return Arrays.stream(NodeKind.values())
                .filter(kind -> kind != NodeKind.SUBTREE && kind.toString().equals(json.text("kind")))
                .findFirst()
                .map(kind -> {
                    NodeTypeBuilder type = NodeType.named(name, kind, DeclarationSchema.CATEGORY.text(json))
                            .title(
                                    Backports.isBlank(json.text("title"))
                                            ? defaultTitle(name, arguments)
                                            : json.text("title"))
                            .help(help(at))
                            .preempts(json.flag("takesOver"))
                            .takesTime(json.flag("takesTime")
                                    && (kind == NodeKind.DECORATOR || kind == NodeKind.COMPOSITE))
                            .standIn(new NodeType.StandIn(
                                    !standIn.text("result").equals("failure"),
                                    DeclarationSchema.STAND_IN_SECONDS.number(standIn),
                                    DeclarationSchema.STAND_IN_TREE.text(standIn)));
                    if (kind == NodeKind.TASK && json.flag("oftenInstant")) {
                        type.traits(NodeTrait.OFTEN_INSTANT);
                    }
                    arguments.forEach(type::argument);
                    return type.ofGame();
                });
    }

    private static String defaultTitle(String name, List<Field> arguments) {
        return name
                + arguments.stream()
                        .map(argument -> "[ {" + argument.name() + "}]")
                        .collect(Collectors.joining());
    }

    private Optional<Field> argument(String name, Cursor at) {
        Json.Obj json = at.object();
        Range range = new Range(
                json.number("min", Double.NEGATIVE_INFINITY),
                json.number("max", Double.POSITIVE_INFINITY),
                json.flag("whole"));
        if (range.min() > range.max()) {
            at.at("min").error(say("`min` is more than `max`."), say("Swap them."));
        }
        return types.read(at.at("type")).map(type -> {
            if (json.flag("output")) {
                return Field.optional(name, new Shape.Output(type), help(at));
            }
            Shape.Value shape = new Shape.Value(type, range, json.text("unit"), true, null);
            Cursor preset = at.at("default");
            if (preset.isPresent()) {
                SchemaCheck.check(preset, shape);
            }
            try {
                Literals.expression(preset.value()).ifPresent(ExpressionCompiler::checkSyntax);
            } catch (ExpressionException mistake) {
                mistake.reportAt(preset);
            }
            return new Field(name, shape, help(at), !preset.isPresent(), preset.value());
        });
    }

    private static String help(Cursor at) {
        return at.object().text("help");
    }
}
