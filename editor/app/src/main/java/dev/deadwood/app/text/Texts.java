package dev.deadwood.app.text;

import dev.deadwood.core.declaration.NodeType;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.document.Sentence;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/** Translates interface text. {@code {0}}, {@code {1}}... in a text stand for values. */
public final class Texts {
    /** The languages that have a bundle. */
    public static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE);

    /** Messages mark names with backquotes, which suit a terminal but not a window. */
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");

    private static volatile ResourceBundle bundle = load(Locale.ENGLISH);

    private Texts() {}

    public static void use(Locale language) {
        bundle = load(language);
    }

    public static String tr(String english, Object... values) {
        return tr(Message.say(english, values));
    }

    public static String tr(Message message) {
        return message.render(english -> CODE.matcher(template(english)).replaceAll("“$1”"));
    }

    /** A text with its places left unfilled. One that is not Deadwood's own, such as a game's help, stays as it is. */
    public static String template(String english) {
        return bundle.containsKey(english) ? bundle.getString(english) : english;
    }

    /** What the palette calls a node type. */
    public static String name(NodeType type) {
        return type.factory() == null ? type.name() : template(Sentence.words(type.name()));
    }

    private static ResourceBundle load(Locale language) {
        return ResourceBundle.getBundle(
                "dev.deadwood.app.text.texts",
                language,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
