package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.app.look.Icons;
import dev.deadwood.app.text.Texts;
import dev.deadwood.core.internal.compile.declaration.NodeType;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.Vocabularies;
import dev.deadwood.core.problem.Message;
import dev.deadwood.tools.model.document.LibraryTree;
import dev.deadwood.tools.model.document.NodeTitle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * An entry in a list to search.
 *
 * @param alias another name that it answers to
 * @param side shown at the right: a category or a shortcut
 * @param style the style class of its icon
 */
public record Choice(
        String title,
        String alias,
        String side,
        String help,
        @Nullable Ikon icon,
        String style,
        Runnable action) {
    private static final int NO_MATCH = 9;

    public static Choice of(NodeType type, Runnable action) {
        return new Choice(
                Texts.name(type),
                type.name(),
                Texts.template(type.category()),
                Texts.template(type.help()),
                Icons.of(type),
                "kind-" + type.kind(),
                action);
    }

    public static Choice of(LibraryTree tree, Runnable action) {
        return new Choice(
                Texts.template(NodeTitle.words(tree.shortName())),
                tree.name(),
                tr("Library"),
                Texts.template(tree.help()),
                Icons.of(FileFormat.TREE),
                "kind-subtree",
                action);
    }

    /** A file, which also answers to its name followed by its kind. */
    public static Choice of(SourceFile file, Runnable action) {
        String title = FileTitles.name(file.path(), file.kind());
        String kind = FileTitles.kind(file.kind());
        return new Choice(
                title,
                title + kind + " " + title + file.kind().name(),
                kind,
                file.path(),
                Icons.of(file.kind()),
                "plain",
                action);
    }

    public static Choice plain(String title, String side, @Nullable Ikon icon, Runnable action) {
        return new Choice(title, title, side, "", icon, "plain", action);
    }

    /** Those that match what is typed, best first. */
    public static List<Choice> search(List<Choice> all, String typed) {
        String query = squeeze(typed);
        if (query.isEmpty()) {
            return all;
        }
        List<String> words =
                Stream.of(typed.strip().split(" +", 0)).map(Choice::squeeze).toList();
        return all.stream()
                .collect(Collectors.groupingBy(choice -> choice.rank(query, words), TreeMap::new, Collectors.toList()))
                .headMap(NO_MATCH)
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private int rank(String query, List<String> words) {
        List<String> names = List.of(squeeze(title), squeeze(alias));
        if (names.contains(query)) {
            return 0;
        }
        if (names.stream().anyMatch(name -> name.startsWith(query))) {
            return 1;
        }
        if (names.stream().anyMatch(name -> name.contains(query))) {
            return 2;
        }
        String purpose =
                purpose().map(text -> squeeze(text.template() + Texts.tr(text))).orElse("");
        if (purpose.contains(query)) {
            return 3;
        }
        String about = squeeze(side + help);
        if (about.contains(query)) {
            return 4;
        }
        return words.stream().allMatch((String.join(" ", names) + purpose + about)::contains) ? 5 : NO_MATCH;
    }

    /** What designers look for, for the nodes whose names do not say it. */
    private Optional<Message> purpose() {
        return Vocabularies.BUILT_IN.node(alias).map(type -> type.editorInfo().alsoFoundAs());
    }

    private static String squeeze(String text) {
        return text.toLowerCase(Locale.ROOT).replace(" ", "");
    }
}
