package dev.deadwood.tools.model.reference;

import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.json.Json;
import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Searches a whole project. */
public final class Search {
    /** Fields that hold nothing a designer would look for. */
    private static final Set<String> SKIPPED = Set.of("format", "tiles", "position", "anyStatePosition", "within");

    /** Fields whose keys are names that the designer chose. */
    private static final Set<String> NAMED = Set.of(
            "blackboard",
            "parameters",
            "attributes",
            "constants",
            "formulas",
            "variables",
            "modifiers",
            "sounds",
            "saved");

    private Search() {}

    /** The files, names and values that contain the text, whatever its case. */
    public static List<SearchResult> text(SourceProject project, String query) {
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        Predicate<String> matches =
                text -> !wanted.isEmpty() && text.toLowerCase(Locale.ROOT).contains(wanted);
        List<SearchResult> hits = new ArrayList<>();
        for (SourceFile file : project.files()) {
            if (matches.test(file.name())) {
                hits.add(new SearchResult(file.path(), Pointer.TOP, "", file.path()));
            }
            visit(file.json(), Pointer.TOP, matches, at -> hits.add(SearchResult.of(file, at)));
        }
        return hits;
    }

    public static List<SearchResult> usages(SourceProject project, Symbol symbol) {
        return Mentions.of(symbol, project).stream()
                .map(mention -> SearchResult.of(project.file(mention.file()).orElseThrow(), mention.at()))
                .distinct()
                .toList();
    }

    private static void visit(Json value, Pointer at, Predicate<String> matches, Consumer<Pointer> found) {
        if (value instanceof Json.Obj object) {
            boolean named = NAMED.contains(at.last());
            object.members().forEach((key, member) -> {
                if (named && matches.test(key)) {
                    found.accept(at.at(key));
                } else if (named || at.last().equals("args") || !SKIPPED.contains(key)) {
                    visit(member, at.at(key), matches, found);
                }
            });
        } else if (value instanceof Json.Arr array) {
            for (int i = 0; i < array.items().size(); i++) {
                visit(array.items().get(i), at.at(i), matches, found);
            }
        } else if (matches.test(value instanceof Json.Str text ? text.value() : value.toString())) {
            found.accept(at);
        }
    }

    /** How often the other files name one of these. */
    public static long usagesFromOutside(SourceProject project, List<SourceFile> files) {
        Set<String> paths = files.stream().map(SourceFile::path).collect(Collectors.toSet());
        Set<Symbol> symbols =
                files.stream().flatMap(file -> Symbol.of(file).stream()).collect(Collectors.toSet());
        return project.files().stream()
                .filter(file -> !paths.contains(file.path()))
                .flatMap(file -> Mentions.in(file, project).stream())
                .filter(mention -> symbols.contains(mention.symbol()))
                .count();
    }
}
