package dev.deadwood.core.internal.compile.expression;

import dev.deadwood.core.internal.android.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits an expression into tokens. It never fails, so tools can work on half-typed text. */
public final class Lexer {
    /** The names that the language keeps for itself. */
    public static final List<String> KEYWORDS = List.of("true", "false", "none", "nowhere", "self");

    /** How long an expression may be. What lies beyond is not read, and the parser refuses it. */
    static final int MAX_LENGTH = 100_000;

    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+";
    private static final Pattern WHOLE_NAME = Pattern.compile(NAME);
    private static final Pattern TOKEN = Pattern.compile("(" + NAME + ")"
            + "|((?:[0-9]++(?:\\.[0-9]++)?|\\.[0-9]++)(?:[eE][-+]?[0-9]++)?)"
            + "|('(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\")"
            + "|(&&|\\|\\||[=!<>]=|[-+*/%!<>?:.,()\\[\\]])"
            + "|([^\\s\\p{Z}\\x85])");
    private static final List<Token.Kind> KIND_OF_GROUP =
            List.of(Token.Kind.NAME, Token.Kind.NUMBER, Token.Kind.TEXT, Token.Kind.SYMBOL, Token.Kind.UNKNOWN);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

    private Lexer() {}

    /** Whether an expression could refer to something called {@code name}. */
    public static boolean isName(String name) {
        return WHOLE_NAME.matcher(name).matches() && !KEYWORDS.contains(name);
    }

    /** The tokens in order, the last of which is {@code END}. */
    public static List<Token> tokens(String source) {
        List<Token> tokens = new ArrayList<>();
        Matcher match = TOKEN.matcher(source).region(0, Math.min(source.length(), MAX_LENGTH));
        while (match.find()) {
            int group = 1;
            while (match.start(group) < 0) {
                group++;
            }
            Token.Kind kind = KIND_OF_GROUP.get(group - 1);
            tokens.add(new Token(
                    kind,
                    kind == Token.Kind.TEXT ? unquote(match.group()) : match.group(),
                    match.start(),
                    match.end()));
        }
        tokens.add(new Token(Token.Kind.END, "", source.length(), source.length()));
        return tokens;
    }

    private static String unquote(String quoted) {
        return Backports.replaceAll(
                ESCAPE,
                quoted.substring(1, quoted.length() - 1),
                escape -> escape.group(1).equals("n") ? "\n" : escape.group(1));
    }
}
