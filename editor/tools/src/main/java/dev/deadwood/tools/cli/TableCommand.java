package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.table.Csv;
import dev.deadwood.tools.model.table.NumberTable;
import dev.deadwood.tools.model.table.TableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood table}, which takes the numbers of all creatures or items to a spreadsheet and back. */
@Command(name = "table", description = "Writes the attributes of all creatures as CSV, or reads them back.")
final class TableCommand extends BaseCommand {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    private Path path = Path.of("");

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description = "Write the table to this file. Default: standard output.")
    private @Nullable Path csv;

    @Option(names = "--items", description = "Write the table of items instead.")
    private boolean items;

    @Option(
            names = "--apply",
            paramLabel = "FILE",
            description = "Read a table of creatures or items, and change the cells that differ.")
    private @Nullable Path edited;

    @Override
    public Integer call() {
        if (edited != null && csv != null) {
            throw wrongCall("Give either --csv or --apply");
        }
        ProjectPath target = ProjectPath.whole(projectFolder(path));
        SourceProject project = target.project();
        List<Problem> unreadable = Stream.of(FileFormat.CREATURE, FileFormat.ITEM)
                .flatMap(kind -> project.files(kind).stream())
                .flatMap(file -> file.problems().stream())
                .toList();
        if (print(target.located(unreadable), err()) != FINE) {
            return PROBLEMS;
        }
        if (edited != null) {
            return apply(existing(edited), target);
        }
        String text = (items ? NumberTable.ofItems(project) : NumberTable.ofCreatures(project)).csv();
        if (csv != null) {
            return write(csv, Csv.bytes(text));
        }
        out().print(text);
        return FINE;
    }

    private int apply(Path file, ProjectPath target) {
        TableFile.Applied applied = TableFile.apply(file, target.project());
        int status = save(target, any -> applied.project());
        if (status == FINE) {
            applied.changes().forEach(out()::println);
            out().println(count(applied.changes().size(), "cell") + " changed");
        }
        return status;
    }
}
