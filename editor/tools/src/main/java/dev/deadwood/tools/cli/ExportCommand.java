package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.save.AtomicFile;
import dev.deadwood.core.problem.ProblemException;
import dev.deadwood.tools.exchange.Export;
import dev.deadwood.tools.exchange.ExportFolder;
import dev.deadwood.tools.exchange.codegen.TargetLanguage;
import dev.deadwood.tools.exchange.minecraft.MinecraftVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood export}, which writes a project for a game or another tool. */
@Command(
        name = "export",
        description = "Writes a project for a game or another tool, and says what that cannot express.")
final class ExportCommand extends BaseCommand {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path path = Path.of("");

    @Option(names = "--to", paramLabel = "TARGET", required = true, description = "One of: ${COMPLETION-CANDIDATES}.")
    private Export.Format format = Export.Format.BUNDLE;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder to write to. It is made if need be.")
    private Path folder = Path.of("");

    @Option(
            names = "--language",
            paramLabel = "NAME",
            description =
                    "For a bundle, a language to write source in: ${COMPLETION-CANDIDATES}. May be repeated. Left out: all.")
    private Set<TargetLanguage> languages = EnumSet.noneOf(TargetLanguage.class);

    @Option(
            names = "--game-version",
            paramLabel = "VERSION",
            description = "For Minecraft, the version of Java Edition: 1.21.1 or 26.2. Left out: 1.21.1.")
    private @Nullable String gameVersion;

    @Option(names = "--force", description = "Also replace files that no export wrote, or that were changed since.")
    private boolean force;

    @Override
    public Integer call() {
        if (!languages.isEmpty() && format != Export.Format.BUNDLE) {
            throw wrongCall("--language goes only with --to bundle, not with --to " + format);
        }
        Export.Options wanted = new Export.Options(
                languages.isEmpty() ? EnumSet.allOf(TargetLanguage.class) : languages, minecraftVersion());
        ProjectPath target = ProjectPath.whole(projectFolder(path));
        try {
            print(target.located(target.skipped()), err());
            Export export = Export.of(target.project(), target.folder(), format, wanted);
            ExportFolder destination = new ExportFolder(folder, export, target.folder());
            List<String> foreign = destination.foreignFiles();
            if (!foreign.isEmpty() && !force) {
                foreign.forEach(file -> err().println(folder + File.separator + file
                        + ": no export of this project wrote this file, or it was changed since."));
                err().println(
                                "Nothing was written. Add --force to replace or remove these files. A folder that an earlier Deadwood exported into needs --force once; delete by hand what it wrote that this project no longer makes.");
                return PROBLEMS;
            }
            destination.write().forEach(file -> out().println("Removed " + folder + File.separator + file));
            print(target.located(export.notes()), out());
            out().println("Wrote " + count(export.files().size(), "file") + " to " + folder + ", with "
                    + count(export.notes().size(), "warning"));
            return FINE;
        } catch (ProblemException refused) {
            return print(target.located(refused.problems()), err());
        } catch (IOException failure) {
            err().println(folder + ": cannot be written: " + AtomicFile.reason(failure));
            return PROBLEMS;
        }
    }

    private MinecraftVersion minecraftVersion() {
        if (gameVersion == null) {
            return MinecraftVersion.DEFAULT;
        }
        if (format != Export.Format.MINECRAFT) {
            throw wrongCall("--game-version goes only with --to minecraft, not with --to " + format);
        }
        List<MinecraftVersion> known = List.of(MinecraftVersion.values());
        return known.stream()
                .filter(version -> version.toString().equals(gameVersion))
                .findFirst()
                .orElseThrow(() -> wrongCall("--game-version takes one of " + known + ", not " + gameVersion));
    }
}
