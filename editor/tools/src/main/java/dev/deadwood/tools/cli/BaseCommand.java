package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceFile;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.ProjectCheck;
import dev.deadwood.tools.model.document.EditRefusedException;
import dev.deadwood.tools.model.workingcopy.WorkingCopy;
import dev.deadwood.world.plan.WorldSchema;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What all commands share: their output streams and their ways of failing. */
abstract class BaseCommand implements Callable<Integer> {
    static final int FINE = 0;
    static final int PROBLEMS = 1;

    @Spec
    private @Nullable CommandSpec spec;

    final PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    final PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }

    final Set<String> commandNames() {
        return requireNonNull(spec).subcommands().keySet();
    }

    /** Thrown, it prints the message and the usage, and exits with status 2. */
    final ParameterException wrongCall(String message) {
        return new ParameterException(requireNonNull(spec).commandLine(), message);
    }

    final Path existing(Path path) {
        if (!Files.exists(path)) {
            throw wrongCall("There is no file or folder " + path);
        }
        return path;
    }

    /** The project that a folder is, or that a file belongs to. */
    final Path projectFolder(Path path) {
        return ProjectPath.enclosingProject(existing(path))
                .orElseThrow(() -> wrongCall(path + " is not a Deadwood project: it has no deadwood.json"));
    }

    final List<ProjectPath> targets(List<Path> paths) {
        List<ProjectPath> targets = new ArrayList<>();
        for (Path path : paths) {
            List<ProjectPath> found = ProjectPath.of(existing(path));
            if (found.isEmpty()) {
                throw wrongCall(path + " is not a Deadwood file. Their names end in "
                        + ProjectCheck.KINDS.stream().map(FileFormat::suffix).collect(Collectors.joining(", ")));
            }
            targets.addAll(found);
        }
        return targets;
    }

    /** Prints a line for each problem, and returns the exit status that they call for. */
    static int print(List<Problem> problems, PrintWriter to) {
        problems.forEach(to::println);
        return problems.stream().anyMatch(Problem::isError) ? PROBLEMS : FINE;
    }

    /** Writes a file, and returns the exit status. */
    final int write(Path file, byte[] bytes) {
        try {
            AtomicFile.write(file, bytes);
            return FINE;
        } catch (IOException failure) {
            err().println(file + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }

    /** Edits a project on disk, and returns the exit status. It writes nothing if that would drop a file's comments. */
    final int save(ProjectPath target, UnaryOperator<SourceProject> change) {
        WorkingCopy files = new WorkingCopy(target.folder());
        try {
            files.edit(say("Edit"), change);
            if (!files.losingComments().isEmpty()) {
                err().println("Nothing has been written, since the comments in "
                        + String.join(", ", files.losingComments()) + " would be lost. Move them to a note first.");
                return PROBLEMS;
            }
            files.save();
            return FINE;
        } catch (EditRefusedException refused) {
            err().println(refused.reason());
            return PROBLEMS;
        }
    }

    /** The file that an option names. */
    final SourceFile named(SourceProject project, FileFormat kind, String name) {
        return project.find(kind, name)
                .orElseThrow(() -> wrongCall("There is no " + kind + " named " + name + ". "
                        + Hints.choose(
                                name,
                                project.files(kind).stream()
                                        .map(SourceFile::name)
                                        .toList(),
                                say("Name a {0} file, without that ending.", kind.suffix()))));
    }

    /** The world that an option names or, with none named, the project's default one. */
    final Optional<SourceFile> world(ProjectPath target, @Nullable String name) {
        return name == null
                ? ProjectCheck.defaultWorld(target.project(), target.folder())
                : Optional.of(named(target.project(), WorldSchema.KIND, name));
    }

    /** A seed has 32 bits. A longer seed is folded, so that all of it counts. */
    static int foldSeed(long seed) {
        return seed == (int) seed ? (int) seed : Long.hashCode(seed);
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
