package dev.deadwood.tools.model.form;

import dev.deadwood.tools.model.document.Pointer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which of a form's rows are shown: those in open groups or, during a search, those that match it. */
public final class FormFolds {
    private final Map<String, Boolean> chosen = new HashMap<>();

    /** How each group started, so that an edit does not fold one under the designer's hands. */
    private final Map<String, Boolean> initial = new HashMap<>();

    private final UnaryOperator<String> translator;

    public FormFolds(UnaryOperator<String> translator) {
        this.translator = translator;
    }

    public boolean isOpen(FormRow.Heading heading) {
        Boolean byHand = chosen.get(heading.key());
        return byHand != null ? byHand : initial.computeIfAbsent(heading.key(), key -> heading.startsOpen());
    }

    public void toggle(FormRow.Heading heading) {
        chosen.put(heading.key(), !isOpen(heading));
    }

    /** Called when the form turns to something else. Groups that were folded by hand stay folded. */
    public void newSubject() {
        initial.clear();
    }

    /** Opens the groups around every row at or inside a place, and around the row that holds it. */
    public void reveal(List<FormRow> rows, Pointer at) {
        groupsAround(rows, List.of(at)).forEach(key -> chosen.put(key, true));
    }

    /** The keys of the groups that hold any of these places. */
    public static Set<String> groupsAround(List<FormRow> rows, Collection<Pointer> wanted) {
        Set<Pointer> places = Set.copyOf(wanted);
        Set<Pointer> holders = wanted.stream().flatMap(FormFolds::outwardsFrom).collect(Collectors.toSet());
        List<Boolean> kept = withHeadings(
                rows,
                row -> values(row)
                        .map(FormRow.Value::at)
                        .anyMatch(at -> holders.contains(at) || outwardsFrom(at).anyMatch(places::contains)));
        Set<String> keys = new HashSet<>();
        for (int i = 0; i < rows.size(); i++) {
            if (kept.get(i) && rows.get(i) instanceof FormRow.Heading heading) {
                keys.add(heading.key());
            }
        }
        return keys;
    }

    public List<FormRow> shown(List<FormRow> rows, String search) {
        if (search.isBlank()) {
            return unfolded(rows);
        }
        List<FormRow> byName = matching(rows, search, this::names);
        return byName.isEmpty() ? matching(rows, search, this::help) : byName;
    }

    private List<FormRow> unfolded(List<FormRow> rows) {
        List<FormRow> shown = new ArrayList<>();
        int foldedAt = Integer.MAX_VALUE;
        for (FormRow row : rows) {
            if (row.depth() <= foldedAt) {
                shown.add(row);
                boolean folded = row instanceof FormRow.Heading heading && !isOpen(heading);
                foldedAt = folded ? row.depth() : Integer.MAX_VALUE;
            }
        }
        return shown;
    }

    /** The rows that have every word of the search, with the headings above them. A heading that has them brings its group. */
    private static List<FormRow> matching(List<FormRow> rows, String search, Function<FormRow, Stream<String>> texts) {
        List<String> words = List.of(search.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        Predicate<FormRow> matches = row -> {
            String text = texts.apply(row).collect(Collectors.joining(" ")).toLowerCase(Locale.ROOT);
            return words.stream().allMatch(text::contains);
        };
        List<Boolean> kept = withHeadings(rows, matches);
        List<FormRow> shown = new ArrayList<>();
        int matchedAt = Integer.MAX_VALUE;
        for (int i = 0; i < rows.size(); i++) {
            FormRow row = rows.get(i);
            boolean inMatchedGroup = row.depth() > matchedAt;
            if (!inMatchedGroup) {
                matchedAt = row instanceof FormRow.Heading && matches.test(row) ? row.depth() : Integer.MAX_VALUE;
            }
            if (inMatchedGroup || kept.get(i)) {
                shown.add(row);
            }
        }
        return shown;
    }

    /** For each row, whether it is wanted or is the heading of one that is. */
    private static List<Boolean> withHeadings(List<FormRow> rows, Predicate<FormRow> wanted) {
        Boolean[] kept = new Boolean[rows.size()];
        int neededBelow = 0;
        for (int i = rows.size() - 1; i >= 0; i--) {
            FormRow row = rows.get(i);
            kept[i] = wanted.test(row) || (row instanceof FormRow.Heading && row.depth() < neededBelow);
            if (kept[i] || row.depth() < neededBelow) {
                neededBelow = row.depth();
            }
        }
        return List.of(kept);
    }

    private Stream<String> names(FormRow row) {
        if (row instanceof FormRow.Heading heading) {
            return Stream.of(heading.title().render(translator));
        }
        return values(row)
                .flatMap(value -> Stream.of(
                        value.label().render(translator),
                        value.at().last(),
                        row instanceof FormRow.Table ? value.at().parent().last() : ""));
    }

    private Stream<String> help(FormRow row) {
        if (row instanceof FormRow.Heading heading) {
            return Stream.of(translator.apply(heading.help()));
        }
        return values(row).map(value -> translator.apply(value.field().help()));
    }

    /** A place, and each that holds it. */
    private static Stream<Pointer> outwardsFrom(Pointer at) {
        return Stream.iterate(at, Pointer::parent).limit(at.steps().size() + 1L);
    }

    private static Stream<FormRow.Value> values(FormRow row) {
        if (row instanceof FormRow.Table table) {
            return table.cells();
        }
        return row instanceof FormRow.Value value ? Stream.of(value) : Stream.empty();
    }
}
