package dev.deadwood.tools.cli;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.tools.vcs.GitSetup;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code deadwood git-setup}, which makes a git clone use Deadwood's diff and merge. */
@Command(
        name = "git-setup",
        description = "Makes git diff and merge a project's files by node and field. Run it once in each clone.")
final class GitSetupCommand extends BaseCommand {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder, within a git repository.")
    private Path project = Path.of("");

    @ParentCommand
    private @Nullable DeadwoodCommand parent;

    @Override
    public Integer call() throws InterruptedException {
        Path folder = projectFolder(project);
        for (Map.Entry<String, String> setting :
                GitSetup.configuration(thisProgram()).entrySet()) {
            if (!configure(folder, setting.getKey(), setting.getValue())) {
                return PROBLEMS;
            }
        }
        Path file = folder.resolve(".gitattributes");
        try {
            /* Latin-1 hands every byte of the user's lines on as it is. */
            List<String> existing =
                    Files.exists(file) ? Files.readAllLines(file, StandardCharsets.ISO_8859_1) : List.of();
            String text = String.join("\n", GitSetup.attributes(existing)) + "\n";
            AtomicFile.write(file, text.getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException failure) {
            err().println(file + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
        out().println("This clone now uses Deadwood's diff and merge. Commit " + file + ".");
        out().println("Run this again in each other clone, and after you move Deadwood or Java.");
        return FINE;
    }

    /** Says why, if git could not set the value. */
    private boolean configure(Path folder, String key, String value) throws InterruptedException {
        try {
            Process git = new ProcessBuilder("git", "config", "--local", key, value)
                    .directory(folder.toAbsolutePath().toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(git.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
            if (git.waitFor() == 0) {
                return true;
            }
            err().println("Git could not be set up in " + project + " (" + output
                    + "). If that is not in a repository yet, run git init first.");
        } catch (IOException noGit) {
            err().println("Git could not be started. Install it, and put it on the path.");
        }
        return false;
    }

    /** The command that starts this program from any folder. */
    private List<String> thisProgram() {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize().toString())
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.of(
                        java, "-cp", classPath, requireNonNull(parent).mainClass.getName())
                .map(word -> word.replace(File.separatorChar, '/'))
                .toList();
    }
}
