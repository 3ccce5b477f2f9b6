package dev.deadwood.tools.cli;

import dev.deadwood.core.internal.format.json.JsonWriter;
import dev.deadwood.core.internal.format.json.KeyOrder;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.problem.Place;
import dev.deadwood.core.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deadwood check}, which reports the problems of projects and files. */
@Command(name = "check", description = "Validates projects or single files.")
final class CheckCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A project's folder, or a file.")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--json", description = "Print the problems as a JSON array.")
    private boolean json;

    @Override
    public Integer call() {
        List<ProjectPath> targets = targets(paths);
        List<Problem> problems = targets.stream()
                .flatMap(target -> target.problems().stream())
                .distinct()
                .toList();
        long errors = problems.stream().filter(Problem::isError).count();
        if (json) {
            out().print(JsonWriter.canonical(
                    Json.of(problems.stream().map(CheckCommand::toJson).toList()), KeyOrder.SORTED));
        } else {
            print(problems, out());
            int files =
                    targets.stream().mapToInt(target -> target.files().size()).sum();
            out().println(count(errors, "error") + ", " + count(problems.size() - errors, "warning") + " in "
                    + count(files, "file"));
        }
        return errors > 0 ? PROBLEMS : FINE;
    }

    private static Json toJson(Problem problem) {
        Place place = problem.place();
        return Json.Obj.EMPTY
                .with("severity", problem.isError() ? "error" : "warning")
                .with("file", place.file())
                .with("line", place.line())
                .with("column", place.column())
                .with("pointer", place.pointer())
                .with("node", place.node() == null ? Json.Null.NULL : Json.of(place.node()))
                .with("message", problem.message().toString())
                .with("hint", problem.hint().toString());
    }
}
