package dev.deadwood.app.text;

import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.run.debug.DebugFrame;
import dev.deadwood.tools.run.debug.DebugNames;

/** Words what the debugger says in the editor's language, with cards' titles and creatures' names in place of ids. */
public final class DebugTexts {
    private DebugTexts() {}

    public static String of(Message message, DebugFrame frame) {
        return Texts.tr(names(frame).fill(message));
    }

    public static String creature(int id, DebugFrame frame) {
        return names(frame).creature(id);
    }

    public static String value(Object value, DebugFrame frame) {
        return names(frame).value(value);
    }

    private static DebugNames names(DebugFrame frame) {
        return new DebugNames(frame, Texts::template);
    }
}
