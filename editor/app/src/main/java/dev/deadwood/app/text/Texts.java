package dev.deadwood.app.text;

import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.NodeTitle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Translates interface text. {@code {0}}, {@code {1}}... in a text stand for values. */
public final class Texts {
    /** English, which the code is written in, and the languages that have translations. */
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE);

    /** Messages mark names with backquotes, which suit a terminal but not a window. */
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");

    private static volatile Map<String, String> translations = Map.of();

    private static volatile Locale current = Locale.ENGLISH;

    private Texts() {}

    public static Locale language() {
        return current;
    }

    public static void use(Locale language) {
        current = language;
        translations = language.equals(Locale.ENGLISH) ? Map.of() : load(language);
    }

    public static String tr(String english, Object... values) {
        return tr(Message.say(english, values));
    }

    public static String tr(Message message) {
        return message.render(english -> CODE.matcher(template(english)).replaceAll("“$1”"));
    }

    /** A text with its places left unfilled. One that is not Deadwood's own, such as a game's help, stays as it is. */
    public static String template(String english) {
        return translations.getOrDefault(english, english);
    }

    /** What the palette calls a node type. */
    public static String name(NodeType type) {
        return !type.isBuiltIn() ? type.name() : template(NodeTitle.words(type.name()));
    }

    private static Map<String, String> load(Locale language) {
        ResourceBundle bundle = ResourceBundle.getBundle("dev.deadwood.app.text.texts", language);
        return bundle.keySet().stream().collect(Collectors.toUnmodifiableMap(english -> english, bundle::getString));
    }
}
