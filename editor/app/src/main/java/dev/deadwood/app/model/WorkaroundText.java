package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.internal.project.FileFormat;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.analysis.check.Workaround;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says in words what has been done about errors to keep the preview running. */
public final class WorkaroundText {
    private static final int MOST_NAMED = 3;

    private WorkaroundText() {}

    /** One line, about the first error. There must be a workaround. */
    public static String summary(List<Workaround> all) {
        Problem cause = all.get(0).cause();
        if (all.get(0).kind() == Workaround.Kind.OLD_VERSION) {
            return tr("Running the last good version of {0}: {1}", all.get(0).name(), cause.message());
        }
        // Creatures come first, since they are what is missed in the world.
        List<String> names = all.stream()
                .filter(done -> done.kind() != Workaround.Kind.OLD_VERSION)
                .sorted(Comparator.comparing(done -> !done.path().endsWith(FileFormat.CREATURE.suffix())))
                .map(Workaround::name)
                .distinct()
                .toList();
        String first = names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
        String named = names.size() > MOST_NAMED ? tr("{0} and {1} more", first, names.size() - MOST_NAMED) : first;
        return tr(
                "Running without {0}. {1}: {2}",
                named, ProjectPaths.name(cause.place().file()), cause.message());
    }

    /** What has been done because of each error, a line each. */
    public static Map<Problem, List<String>> byCause(List<Workaround> all) {
        Map<Problem, List<String>> lines = new LinkedHashMap<>();
        all.stream()
                .distinct()
                .forEach(done -> lines.computeIfAbsent(done.cause(), cause -> new ArrayList<>())
                        .add(line(done)));
        return lines;
    }

    private static String line(Workaround done) {
        return switch (done.kind()) {
            case OLD_VERSION -> tr("{0} runs in its last good version", done.path());
            case FILE_LEFT_OUT -> tr("{0} is left out", done.path());
            case ENTRY_LEFT_OUT -> tr("`{0}` is left out of {1}", done.name(), done.path());
        };
    }
}
