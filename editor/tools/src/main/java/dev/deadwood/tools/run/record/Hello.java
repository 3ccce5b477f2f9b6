package dev.deadwood.tools.run.record;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.json.Json;
import dev.deadwood.debug.internal.RecordKind;

/**
 * What the first record says.
 *
 * @param hasCreatures whether the kinds of agent are creatures. If not, they are trees
 */
public record Hello(String name, String engine, boolean hasCreatures) {
    private static final int LONGEST_NAME = 60;

    public static Hello of(RawRecord first) {
        Json.Obj json = first.kind() == RecordKind.HELLO ? first.json() : Json.Obj.EMPTY;
        if (!json.text("deadwood").equals("records")) {
            throw new BadRecordException(say("These are not Deadwood's records."));
        }
        double format = json.number("format", 0);
        if (format != RecordKind.FORMAT) {
            throw new BadRecordException(say(
                    "These records have format {0}, but this Deadwood reads only format {1}.",
                    Values.text(format), RecordKind.FORMAT));
        }
        return new Hello(shortened(json.text("name")), shortened(json.text("engine")), json.flag("creatures"));
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(LONGEST_NAME, text.length())).replaceAll("\\p{Cntrl}", " ");
    }
}
