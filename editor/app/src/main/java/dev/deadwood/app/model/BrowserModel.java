package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.reference.CreatureParts;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import dev.deadwood.tools.model.workingcopy.ProjectTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The lines of the project browser: the project's folders and files, as far as they are unfolded and pass the filter. */
public final class BrowserModel {
    /** Words that a line's path or kind must all contain. While there are any, every folder that holds a match is unfolded. */
    public final StringProperty filter = new SimpleStringProperty("");

    public final ObjectProperty<List<BrowserRow>> rows = new SimpleObjectProperty<>(List.of());

    private final ProjectModel model;
    private final Set<String> unfolded;
    private final Set<String> foldedMatches = new HashSet<>();
    private Map<String, List<Entry>> entriesByFolder = Map.of();
    private @Nullable ProjectTree listed;
    private Set<String> broken = Set.of();

    /** A folder or a file. {@code searched} is the lower-case text in which the filter looks. */
    private record Entry(
            String path, BrowserRow.Kind kind, @Nullable FileFormat format, String title, String searched) {}

    public BrowserModel(ProjectModel model) {
        this.model = model;
        unfolded = model.unfoldedInBrowser;
        filter.subscribe(() -> {
            foldedMatches.clear();
            refresh();
        });
        model.revision.subscribe((old, now) -> refresh());
        model.problems.subscribe(problems -> {
            broken = problems.stream()
                    .filter(Problem::isError)
                    .map(problem -> problem.place().file())
                    .distinct()
                    .flatMap(path -> Stream.concat(Stream.of(path), ProjectPaths.ancestors(path).stream()))
                    .collect(Collectors.toSet());
            refresh();
        });
    }

    public void toggle(BrowserRow row) {
        Set<String> toggled = isFiltering() && row.kind() == BrowserRow.Kind.FOLDER ? foldedMatches : unfolded;
        if (!toggled.remove(row.id())) {
            toggled.add(row.id());
        }
        refresh();
    }

    /** Unfolds the folders around a path. */
    public void unfoldTo(String path) {
        if (unfolded.addAll(ProjectPaths.ancestors(path))) {
            refresh();
        }
    }

    /** Has the folders at and below a new path unfolded as they were at the old one. */
    public void keepFolds(String from, String to) {
        List.copyOf(unfolded).stream()
                .filter(path -> ProjectPaths.isWithin(path, from))
                .forEach(path -> unfolded.add(to + path.substring(from.length())));
        unfolded.addAll(ProjectPaths.ancestors(to));
        refresh();
    }

    private boolean isFiltering() {
        return !filter.get().isBlank();
    }

    private void refresh() {
        ProjectTree tree = model.workingCopy().tree();
        if (listed == null || !hasSamePaths(listed, tree)) {
            entriesByFolder = entries(tree);
        }
        listed = tree;
        List<BrowserRow> lines = new ArrayList<>();
        addFolder("", 0, isFiltering() ? matches() : null, lines);
        if (!lines.equals(rows.get())) {
            rows.set(lines);
        }
    }

    /** Most edits change no path, and then the sorted entries can stay. */
    private static boolean hasSamePaths(ProjectTree one, ProjectTree other) {
        return one.folders().equals(other.folders()) && paths(one).equals(paths(other));
    }

    private static List<String> paths(ProjectTree tree) {
        return tree.project().files().stream().map(SourceFile::path).toList();
    }

    private static Map<String, List<Entry>> entries(ProjectTree tree) {
        List<Entry> all = new ArrayList<>();
        tree.allFolders().forEach(path -> all.add(entry(path, BrowserRow.Kind.FOLDER, null, ProjectPaths.name(path))));
        tree.project()
                .files()
                .forEach(file -> all.add(entry(
                        file.path(), BrowserRow.Kind.FILE, file.kind(), FileTitles.name(file.path(), file.kind()))));
        tree.folders().otherFiles().keySet().stream()
                .filter(path -> !ProjectPaths.name(path).startsWith("."))
                .forEach(path -> all.add(entry(path, BrowserRow.Kind.OTHER_FILE, null, ProjectPaths.name(path))));
        all.sort(Comparator.comparing((Entry entry) -> FileFormat.SETTINGS.equals(entry.format()))
                .thenComparing(Entry::kind)
                .thenComparing(Entry::title, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Entry::path));
        return all.stream().collect(Collectors.groupingBy(entry -> ProjectPaths.parent(entry.path())));
    }

    private static Entry entry(String path, BrowserRow.Kind kind, @Nullable FileFormat format, String title) {
        String searched = ProjectPaths.join(ProjectPaths.parent(path), title);
        if (format != null) {
            searched += " " + format.name() + " " + FileTitles.kind(format);
        }
        return new Entry(path, kind, format, title, searched.toLowerCase(Locale.ROOT));
    }

    /** The paths that pass the filter, and the folders around them. */
    private Set<String> matches() {
        List<String> words =
                List.of(filter.get().strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        Set<String> paths = new HashSet<>();
        entriesByFolder.values().stream()
                .flatMap(List::stream)
                .filter(entry -> words.stream().allMatch(entry.searched()::contains))
                .forEach(entry -> {
                    paths.add(entry.path());
                    paths.addAll(ProjectPaths.ancestors(entry.path()));
                });
        return paths;
    }

    private void addFolder(String folder, int depth, @Nullable Set<String> matches, List<BrowserRow> lines) {
        for (Entry entry : entriesByFolder.getOrDefault(folder, List.of())) {
            String path = entry.path();
            if (matches != null && !matches.contains(path)) {
                continue;
            }
            BrowserRow.Fold fold = foldOf(entry);
            FileFormat format = entry.format();
            String detail = format == null || format.equals(FileFormat.SETTINGS) ? "" : FileTitles.kind(format);
            lines.add(new BrowserRow(
                    path,
                    path,
                    entry.kind(),
                    format,
                    depth,
                    entry.title(),
                    detail,
                    fold,
                    model.workingCopy().isUnsaved(path),
                    broken.contains(path)));
            if (fold == BrowserRow.Fold.OPEN && entry.kind() == BrowserRow.Kind.FOLDER) {
                addFolder(path, depth + 1, matches, lines);
            } else if (fold == BrowserRow.Fold.OPEN) {
                addParts(entry, depth + 1, lines);
            }
        }
    }

    private BrowserRow.Fold foldOf(Entry entry) {
        boolean isFolder = entry.kind() == BrowserRow.Kind.FOLDER;
        if (!entriesByFolder.containsKey(entry.path()) && !FileFormat.CREATURE.equals(entry.format())) {
            return BrowserRow.Fold.NONE;
        }
        boolean isOpen =
                (isFolder && isFiltering()) ? !foldedMatches.contains(entry.path()) : unfolded.contains(entry.path());
        return isOpen ? BrowserRow.Fold.OPEN : BrowserRow.Fold.CLOSED;
    }

    private void addParts(Entry creature, int depth, List<BrowserRow> lines) {
        for (CreatureParts.Part part : CreatureParts.of(model.workingCopy().project(), creature.title())) {
            SourceFile file = part.file();
            String role = tr(part.role()).toLowerCase(Locale.ROOT);
            lines.add(new BrowserRow(
                    String.join("|", creature.path(), role, file.path()),
                    file.path(),
                    BrowserRow.Kind.PART,
                    file.kind(),
                    depth,
                    file.name(),
                    role,
                    BrowserRow.Fold.NONE,
                    model.workingCopy().isUnsaved(file.path()),
                    broken.contains(file.path())));
        }
    }
}
