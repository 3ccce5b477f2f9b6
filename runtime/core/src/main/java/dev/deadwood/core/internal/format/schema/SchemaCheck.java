package dev.deadwood.core.internal.format.schema;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.json.Cursor;
import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import java.util.ArrayList;
import java.util.List;

/** Checks that a document has the shape declared for it. What its names and expressions mean is checked later. */
public final class SchemaCheck {
    private SchemaCheck() {}

    public static void check(Cursor at, Shape shape) {
        if (shape instanceof Shape.Value value) {
            if (!value.computed() || Literals.expression(at.value()).isEmpty()) {
                Literals.read(at, value);
            }
        } else if (shape instanceof Shape.Text || shape instanceof Shape.Output) {
            checkText(at, shape);
        } else if (shape instanceof Shape.ListOf list) {
            if (!(at.value() instanceof Json.Arr)) {
                Literals.mismatch(at, say("a list"), say("Put it in square brackets."));
            }
            at.items().forEach(item -> check(item, list.item()));
        } else if (shape instanceof Shape.MapOf map && isObject(at)) {
            at.members().forEach(member -> check(member, map.member()));
        } else if (shape instanceof Shape.Group group && isObject(at)) {
            checkGroup(at, group);
        } else if (shape instanceof Shape.Nested node && isObject(at)) {
            checkGroup(at.asNode(), node.fields().get());
        }
    }

    private static boolean isObject(Cursor at) {
        boolean object = at.value() instanceof Json.Obj;
        if (!object) {
            Literals.mismatch(at, say("an object"), say("Write its keys and values in curly brackets."));
        }
        return object;
    }

    private static void checkText(Cursor at, Shape shape) {
        if (!(at.value() instanceof Json.Str)) {
            Literals.mismatch(at, say("text"), say("Put it in quotes."));
        } else if (shape == Shape.Text.COLOUR && !at.text().matches("#\\p{XDigit}{6}")) {
            Literals.mismatch(at, say("a colour"), say("For example: {0}", "\"#4a90d9\""));
        }
    }

    private static void checkGroup(Cursor at, Shape.Group group) {
        List<String> absent = new ArrayList<>();
        int known = 0;
        for (Field field : group.fields()) {
            Cursor member = at.at(field.name());
            if (member.isPresent()) {
                known++;
                check(member, field.shape());
            } else {
                absent.add(field.name());
                if (field.required()) {
                    missing(member, field);
                }
            }
        }
        if (known < at.object().members().size()) {
            at.members().stream()
                    .filter(member ->
                            group.field(member.key()).isEmpty() && !member.key().equals(Field.SCHEMA))
                    .forEach(member -> unknown(member, absent));
        }
    }

    /** Reports that a required field is left out. */
    public static void missing(Cursor at, Field field) {
        at.error(say("`{0}` is missing.", field.name()), field.help().isEmpty() ? say("Add it.") : say(field.help()));
    }

    /** A slip of the keyboard would silently drop a setting, so it is an error. Any other key may be a tool's own. */
    private static void unknown(Cursor member, List<String> absent) {
        Message message = say("`{0}` is not a key that belongs here.", member.key());
        Hints.didYouMean(member.key(), absent)
                .ifPresentOrElse(
                        hint -> member.error(message, hint),
                        () -> member.warning(message, say("It has no effect, and is kept when the file is saved.")));
    }
}
