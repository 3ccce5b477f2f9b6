package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.ProjectFolder;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.asset.ProjectAssets;
import dev.deadwood.tools.model.reference.Mentions;
import dev.deadwood.tools.model.reference.Symbol;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a path on the command line means: a project, and which of its files are meant.
 *
 * @param folder the project's folder, relative if the path was
 * @param skipped warnings of what is in the folder but could not be taken into the project
 */
record ProjectPath(Path folder, SourceProject project, Predicate<String> isMeant, List<Problem> skipped) {
    /**
     * A file or folder within a project is taken with that project around it, and a file outside any with the files
     * beside it. Any other folder stands for the projects directly in it. Empty for a file of no known kind.
     */
    static List<ProjectPath> of(Path path) {
        Optional<Path> enclosing = enclosingProject(path);
        if (Files.isDirectory(path) && enclosing.isEmpty()) {
            List<Path> projects =
                    list(path).stream().filter(ProjectFolder::isProject).toList();
            return (projects.isEmpty() ? List.of(path) : projects)
                    .stream().map(ProjectPath::whole).toList();
        }
        Path folder = enclosing.orElse(path.resolveSibling(""));
        String inside = ProjectFolder.pathIn(
                folder.toAbsolutePath().normalize(), path.toAbsolutePath().normalize());
        if (Files.isDirectory(path)) {
            return List.of(load(folder, file -> inside.isEmpty() || file.startsWith(inside + "/")));
        }
        return FileFormat.find(inside, ProjectCheck.KINDS).stream()
                .map(kind -> {
                    SourceProject around = enclosing.isPresent() ? ProjectCheck.load(folder) : siblings(folder);
                    return new ProjectPath(
                            folder, around.with(SourceFile.load(folder, inside, kind)), inside::equals, List.of());
                })
                .toList();
    }

    static ProjectPath whole(Path folder) {
        return load(folder, file -> true);
    }

    private static ProjectPath load(Path folder, Predicate<String> isMeant) {
        List<Problem> skipped = new ArrayList<>();
        SourceProject project = SourceProject.of(ProjectFolder.read(folder, ProjectCheck.KINDS, skipped::add));
        return new ProjectPath(folder, project, isMeant, List.copyOf(skipped));
    }

    static Optional<Path> enclosingProject(Path path) {
        Path here = Path.of("").toAbsolutePath();
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (ProjectFolder.isProject(folder)) {
                return Optional.of(path.isAbsolute() ? folder : here.relativize(folder));
            }
        }
        return Optional.empty();
    }

    List<SourceFile> files() {
        return project.files().stream()
                .filter(file -> isMeant.test(file.path()))
                .toList();
    }

    /** The problems of the files that are meant, and the errors of those without which they cannot load. */
    List<Problem> problems() {
        Set<String> needed = files().size() == project.files().size() ? Set.of() : needed();
        /* A broken file that is not needed must not take the blame for a mistake in one that is. */
        List<SourceFile> considered = project.files().stream()
                .filter(file -> file.source() != null || isMeant.test(file.path()) || needed.contains(file.path()))
                .toList();
        SourceProject checked = considered.size() == project.files().size() ? project : SourceProject.of(considered);
        return located(Stream.of(
                        ProjectCheck.problems(checked),
                        ProjectAssets.load(checked, folder).problems(),
                        skipped)
                .flatMap(List::stream)
                .sorted(Problem.READING_ORDER)
                .filter(problem -> isMeant.test(problem.place().file())
                        || (problem.isError() && needed.contains(problem.place().file())))
                .toList());
    }

    private Set<String> needed() {
        Map<Optional<Symbol>, List<SourceFile>> bySymbol =
                project.files().stream().collect(Collectors.groupingBy(Symbol::of));
        Set<String> needed = new HashSet<>();
        Deque<SourceFile> open = new ArrayDeque<>(files());
        Stream.of(FileFormat.SETTINGS, FileFormat.NODES).forEach(kind -> open.addAll(project.files(kind)));
        /* Any file may use the attributes and variables of a creature. */
        project.files(FileFormat.CREATURE).stream()
                .filter(creature -> creature.source() == null)
                .forEach(open::add);
        while (!open.isEmpty()) {
            SourceFile file = open.remove();
            if (needed.add(file.path())) {
                Mentions.in(file, project)
                        .forEach(mention ->
                                open.addAll(bySymbol.getOrDefault(Optional.of(mention.symbol()), List.of())));
            }
        }
        return needed;
    }

    /** The problems with their paths as the user would type them. */
    List<Problem> located(List<Problem> problems) {
        return problems.stream()
                .map(problem -> new Problem(
                        problem.isError(),
                        problem.place().inFile(shown(problem.place().file())),
                        problem.message(),
                        problem.hint()))
                .toList();
    }

    String shown(String file) {
        return folder.toString().isEmpty() ? file : folder + File.separator + file;
    }

    private static SourceProject siblings(Path folder) {
        return SourceProject.of(list(folder).stream()
                .map(file -> String.valueOf(file.getFileName()))
                .flatMap(name ->
                        FileFormat.find(name, ProjectCheck.KINDS)
                                .map(kind -> SourceFile.load(folder, name, kind))
                                .stream())
                .toList());
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException unlistable) {
            return List.of();
        }
    }
}
