package dev.deadwood.tools.model.document;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.program.NodeKind;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * All that a node's card says of its arguments: the title, and those that the title leaves out. Each method takes the function
 * that translates Deadwood's own texts.
 *
 * @param template its type's title
 * @param isBuiltIn whether its type is Deadwood's own; a game's texts are not translated
 * @param declared the arguments that its type declares
 * @param fields the arguments that this node takes, which may be more, such as a subtree's parameters
 */
public record NodeText(String template, boolean isBuiltIn, List<Field> declared, List<Field> fields, Json.Obj given) {
    /** An argument that is not in the title, as it reads on a card. */
    public record Argument(String name, String value) {}

    public static NodeText of(NodeType type, List<Field> fields, Json.Obj given) {
        Optional<LibraryTree> library =
                type.kind() == NodeKind.SUBTREE ? LibraryTree.named(given.text("tree")) : Optional.empty();
        if (library.isPresent()) {
            return new NodeText(library.get().title(), true, fields, fields, given.without("tree"));
        }
        return new NodeText(type.title(), type.isBuiltIn(), type.arguments(), fields, given);
    }

    public NodeTitle title(UnaryOperator<String> translator) {
        Json.Obj worded = given;
        for (Field field : declared) {
            Optional<String> choice = choiceInWords(field.name(), translator);
            if (choice.isPresent()) {
                worded = worded.with(field.name(), choice.get());
            }
        }
        if (isBuiltIn) {
            List<Field> shown = fields.stream()
                    .map(field -> withPresetInWords(field, translator))
                    .toList();
            return NodeTitle.of(translator.apply(template), shown, worded);
        }
        // A game's node that declares no title has its name as one.
        return NodeTitle.of(
                template.matches("\\p{Ll}\\p{Alnum}*") ? NodeTitle.words(template) : template, fields, worded);
    }

    /** Whether it is given any argument that the title leaves out, even one that equals its default. */
    public boolean hasOtherArguments() {
        return !NodeTitle.shownArguments(template, given)
                .containsAll(given.members().keySet());
    }

    /** The arguments that the title leaves out and that differ from their defaults, in the order of the form. */
    public List<Argument> otherArguments(UnaryOperator<String> translator) {
        Set<String> names = new LinkedHashSet<>();
        fields.forEach(field -> names.add(field.name()));
        names.addAll(given.members().keySet());
        names.removeAll(NodeTitle.shownArguments(template, given));
        List<Argument> others = new ArrayList<>();
        for (String name : names) {
            Json value = given.get(name);
            Optional<Field> field = new Shape.Group(fields).field(name);
            if (value != null && !value.equals(field.map(Field::fallback).orElse(null))) {
                Shape shape = field.map(Field::shape).orElse(Shape.Open.OPEN);
                others.add(new Argument(label(name, translator), valueInWords(name, value, shape, translator)));
            }
        }
        return others;
    }

    /** A declared argument is called as on the form. Any other is a name of the designer's own, such as a parameter. */
    private String label(String name, UnaryOperator<String> translator) {
        if (new Shape.Group(declared).field(name).isEmpty()) {
            return name;
        }
        return isBuiltIn ? translator.apply(NodeTitle.words(name)) : NodeTitle.words(name);
    }

    private String valueInWords(String name, Json value, Shape shape, UnaryOperator<String> translator) {
        if (value instanceof Json.Bool flag) {
            return (flag.value() ? say("yes") : say("no")).render(translator);
        }
        return choiceInWords(name, translator).orElseGet(() -> NodeTitle.value(value, shape));
    }

    /** One of Deadwood's own choices, such as {@code mainHand}, as "main hand". */
    private Optional<String> choiceInWords(String name, UnaryOperator<String> translator) {
        return choiceInWords(name, given.text(name), translator);
    }

    private Field withPresetInWords(Field field, UnaryOperator<String> translator) {
        String preset = field.preset() instanceof Json.Str text ? text.value() : "";
        return choiceInWords(field.name(), preset, translator)
                .map(field::preset)
                .orElse(field);
    }

    private Optional<String> choiceInWords(String name, String text, UnaryOperator<String> translator) {
        Shape shape = new Shape.Group(declared).field(name).map(Field::shape).orElse(Shape.Open.OPEN);
        if (isBuiltIn
                && shape instanceof Shape.Value value
                && value.type() instanceof Type.Choice choice
                && choice.values().contains(text)) {
            String translated = translator.apply(text);
            return Optional.of(translated.equals(text) ? NodeTitle.words(text).toLowerCase(Locale.ROOT) : translated);
        }
        return Optional.empty();
    }
}
