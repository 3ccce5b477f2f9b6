package dev.deadwood.tools.cli;

import static dev.deadwood.core.problem.Message.say;
import static java.util.Objects.requireNonNullElse;

import dev.deadwood.core.internal.format.problem.Hints;
import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.run.record.RecordingReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The top command, which opens the editor when no other is named. */
@Command(
        name = "deadwood",
        description = "Opens the editor, or runs one of the commands.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = DeadwoodCommand.Version.class,
        synopsisSubcommandLabel = "| COMMAND")
public final class DeadwoodCommand extends BaseCommand {
    private static final List<Class<?>> COMMANDS = List.of(
            CheckCommand.class,
            FormatCommand.class,
            TraceCommand.class,
            RunCommand.class,
            WhyCommand.class,
            RollCommand.class,
            TestCommand.class,
            SweepCommand.class,
            FindCommand.class,
            CompareCommand.class,
            TableCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            GitSetupCommand.class,
            SchemaCommand.class);

    @Parameters(arity = "0..1", paramLabel = "PROJECT", description = "The folder to open, or a recording.")
    private @Nullable Path project;

    /** The class that starts this program. */
    final Class<?> mainClass;

    private final Editor editor;

    /** Opens the editor, which lives in a module of its own. */
    @FunctionalInterface
    public interface Editor {
        /** Returns when the window closes, with the exit status. */
        int open(Optional<Path> project);
    }

    private DeadwoodCommand(Class<?> mainClass, Editor editor) {
        this.mainClass = mainClass;
        this.editor = editor;
    }

    /** Runs a command line and returns its exit status. */
    public static int run(Class<?> mainClass, Editor editor, PrintWriter out, PrintWriter err, String... arguments) {
        // The parser and the built-in nodes are set up side by side.
        // No more may overlap, since classes that initialize one another can deadlock.
        Thread vocabulary = new Thread(
                () -> SourceProject.read(Map.of(FileFormat.SETTINGS.suffix(), "{}".getBytes(StandardCharsets.UTF_8))));
        vocabulary.start();
        CommandLine parser = new CommandLine(new DeadwoodCommand(mainClass, editor));
        commandsFor(arguments).forEach(parser::addSubcommand);
        try {
            vocabulary.join();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return PROBLEMS;
        }
        int status = parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out)
                .setErr(err)
                .setExecutionExceptionHandler((thrown, line, parsed) -> {
                    if (thrown instanceof ProblemException refused) {
                        return print(refused.problems(), err);
                    }
                    throw thrown;
                })
                .execute(arguments);
        out.flush();
        err.flush();
        return status;
    }

    /** The one that is named, or else all. Reading each one's options takes time. */
    private static List<Class<?>> commandsFor(String[] arguments) {
        for (Class<?> command : COMMANDS) {
            if (arguments.length > 0
                    && command.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    @Override
    public Integer call() {
        if (project != null && !Files.exists(project)) {
            throw wrongCall("There is no folder or command named " + project + ". "
                    + Hints.choose(project.toString(), commandNames(), say("Check the path.")));
        }
        return editor.open(Optional.ofNullable(project)
                .map(path -> RecordingReader.isRecording(path) ? path : projectFolder(path)));
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Deadwood "
                        + requireNonNullElse(
                                DeadwoodCommand.class.getPackage().getImplementationVersion(), "(development build)")
            };
        }
    }
}
