package dev.deadwood.app.look;

import dev.deadwood.app.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.CssParser;
import javafx.css.Rule;
import javafx.scene.Parent;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;

/**
 * The editor's typeface. JavaFX takes the characters that a font lacks from another, and never thickens those. So for Chinese to
 * have a bold, the font itself must be Chinese and have one.
 */
public final class Fonts {
    /** The font for English: the first of these that is installed, since the usual default on Linux is very wide. */
    public static final String FAMILY = Stream.of("Inter", "Noto Sans", "Liberation Sans")
            .filter(Font.getFamilies()::contains)
            .findFirst()
            .orElse(Font.getDefault().getFamily());

    /** How thick an outline makes regular text look bold, in pixels. */
    public static final double OUTLINE = 0.45;

    /** Those of Windows, macOS and Linux, in that order. */
    private static final List<String> CHINESE = List.of(
            "Microsoft YaHei UI",
            "Microsoft YaHei",
            "PingFang SC",
            "Hiragino Sans GB",
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "Source Han Sans CN");

    private static final Optional<String> CHINESE_WITH_BOLD = CHINESE.stream()
            .filter(Font.getFamilies()::contains)
            .filter(Fonts::hasBold)
            .findFirst();
    private static final Map<List<String>, String> OUTLINE_SHEETS = new HashMap<>();

    private Fonts() {}

    /** The font for the language that is in use. */
    public static String family() {
        return isChinese() ? CHINESE_WITH_BOLD.orElse(FAMILY) : FAMILY;
    }

    /** Whether bold text needs an outline to look bold, since no font on this system has a bold for the language. */
    public static boolean needsOutline() {
        return isChinese() && CHINESE_WITH_BOLD.isEmpty();
    }

    /** Sets the font of all that is below {@code root}, which is styled by these sheets. */
    public static void apply(Parent root, List<String> sheets) {
        root.setStyle("-fx-font-family: '" + family() + "';");
        root.getStylesheets().removeAll(OUTLINE_SHEETS.values());
        if (needsOutline()) {
            root.getStylesheets().add(OUTLINE_SHEETS.computeIfAbsent(List.copyOf(sheets), Fonts::outlineSheet));
        }
    }

    private static boolean isChinese() {
        return Texts.language().equals(Locale.SIMPLIFIED_CHINESE);
    }

    private static boolean hasBold(String family) {
        return !Font.font(family, FontWeight.BOLD, 12)
                .getName()
                .equals(Font.font(family, FontWeight.NORMAL, 12).getName());
    }

    /** A style sheet that outlines whatever the others make bold. */
    private static String outlineSheet(List<String> sheets) {
        String selectors = sheets.stream()
                .flatMap(sheet -> rulesOf(sheet).stream())
                .filter(Fonts::isBold)
                .flatMap(rule -> rule.getSelectors().stream())
                .map(selector -> selector + " .text")
                .collect(Collectors.joining(", "));
        String css = selectors + " { -fx-stroke: -fx-text-fill; -fx-stroke-width: " + OUTLINE + "; }";
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Rule> rulesOf(String sheet) {
        try {
            return new CssParser().parse(URI.create(sheet).toURL()).getRules();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static boolean isBold(Rule rule) {
        return rule.getDeclarations().stream()
                .anyMatch(each -> each.getProperty().equals("-fx-font-weight")
                        && String.valueOf(each.getParsedValue().getValue()).equalsIgnoreCase("bold"));
    }
}
