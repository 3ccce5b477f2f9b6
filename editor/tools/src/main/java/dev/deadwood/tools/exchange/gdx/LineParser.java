package dev.deadwood.tools.exchange.gdx;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.foreign.ForeignFiles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses one line: {@code (guard) (guard) task name:value name:"text" # comment}. */
final class LineParser {
    private static final Pattern SPACE = Pattern.compile("[ \\t]*+");
    private static final Pattern TASK = Pattern.compile("\\$?[A-Za-z_][\\w.$]*+\\??");
    private static final Pattern ATTRIBUTE = Pattern.compile("[A-Za-z_]\\w*+\\??");
    private static final Pattern BARE_VALUE = Pattern.compile("[^\\s()\"#]++");
    private static final Pattern QUOTED = Pattern.compile("(?s)\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|(.))");

    private final String file;
    private final int number;
    private final String line;
    private int at;

    LineParser(String file, int number, String line) {
        this.file = file;
        this.number = number;
        this.line = line;
    }

    /** As in gdx-ai, a tab counts as one space. */
    int indent() {
        Matcher space = SPACE.matcher(line);
        return space.lookingAt() ? space.end() : 0;
    }

    /** Nothing for a line that is blank or only a comment. */
    Optional<Statement> statement() {
        if (isAtEnd()) {
            return Optional.empty();
        }
        List<Statement> guards = new ArrayList<>();
        while (skip('(')) {
            if (!skip(')')) {
                guards.add(task(List.of()));
                expect(')');
            }
        }
        Statement task = task(guards);
        if (!isAtEnd()) {
            throw unexpected(say("A line is its guards in brackets, then one task, then that task's attributes."));
        }
        return Optional.of(task);
    }

    private Statement task(List<Statement> guards) {
        match(SPACE);
        Place place = place();
        String name = match(TASK).orElseThrow(() -> unexpected(say("Write the name of a task here.")));
        Map<String, Json> attributes = new LinkedHashMap<>();
        for (match(SPACE); peek(ATTRIBUTE); match(SPACE)) {
            Place start = place();
            String attribute = match(ATTRIBUTE).orElseThrow();
            expect(':');
            if (attributes.put(attribute, value()) != null) {
                throw ForeignFiles.refusal(
                        start, say("`{0}` is defined twice.", attribute), say("Remove one of them."));
            }
        }
        attributes.values().removeIf(value -> value == Json.Null.NULL);
        String comment = line.startsWith("#", at) ? line.substring(at + 1).strip() : "";
        return new Statement(place, name, attributes, guards, comment, new ArrayList<>());
    }

    private Json value() {
        match(SPACE);
        Place start = place();
        if (line.startsWith("\"", at)) {
            String quoted = match(QUOTED)
                    .orElseThrow(() -> ForeignFiles.refusal(
                            start, say("This text has no closing quote."), say("End it on the same line.")));
            return Json.of(unquote(quoted, start));
        }
        Message hint = say("A value is a number, true, false, or text in double quotes.");
        String bare = match(BARE_VALUE).orElseThrow(() -> unexpected(hint));
        return switch (bare) {
            case "true" -> Json.of(true);
            case "false" -> Json.of(false);
            case "null" -> Json.Null.NULL;
            default ->
                Json.of(Distribution.number(bare)
                        .orElseThrow(() -> ForeignFiles.refusal(start, say("`{0}` cannot stand here.", bare), hint)));
        };
    }

    private static String unquote(String quoted, Place start) {
        if (quoted.indexOf('\ufffd') >= 0) {
            throw ForeignFiles.refusal(start, say("This text is not in UTF-8."), say("Save it as UTF-8."));
        }
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1)).replaceAll(escape -> {
            if (escape.group(1) != null) {
                return Matcher.quoteReplacement(String.valueOf((char) Integer.parseInt(escape.group(1), 16)));
            }
            int known = "\"\\/bfnrt".indexOf(escape.group(2));
            if (known < 0) {
                throw ForeignFiles.refusal(
                        start, say("`{0}` cannot stand here.", escape.group()), say("Write a backslash twice."));
            }
            return Matcher.quoteReplacement(String.valueOf("\"\\/\b\f\n\r\t".charAt(known)));
        });
    }

    private boolean isAtEnd() {
        match(SPACE);
        return at == line.length() || line.charAt(at) == '#';
    }

    private boolean skip(char symbol) {
        if (isAtEnd() || line.charAt(at) != symbol) {
            return false;
        }
        at++;
        return true;
    }

    private void expect(char symbol) {
        if (!skip(symbol)) {
            throw unexpected(say("Write `{0}` here.", String.valueOf(symbol)));
        }
    }

    private boolean peek(Pattern pattern) {
        return pattern.matcher(line).region(at, line.length()).lookingAt();
    }

    private Optional<String> match(Pattern pattern) {
        Matcher match = pattern.matcher(line).region(at, line.length());
        if (!match.lookingAt()) {
            return Optional.empty();
        }
        at = match.end();
        return Optional.of(match.group());
    }

    private ProblemException unexpected(Message hint) {
        if (isAtEnd()) {
            return ForeignFiles.refusal(place(), say("This line ends too early."), hint);
        }
        int found = line.codePointAt(at);
        boolean isVisible = found > ' ' && found < 127;
        String shown = isVisible || Character.isLetter(found) ? Character.toString(found) : "U+%04X".formatted(found);
        return ForeignFiles.refusal(place(), say("`{0}` cannot stand here.", shown), hint);
    }

    private Place place() {
        return new Place(file, number, at + 1, "", null);
    }
}
