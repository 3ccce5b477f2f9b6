package dev.deadwood.app.model;

import static dev.deadwood.app.text.Texts.tr;

import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.model.workingcopy.ProjectPaths;
import dev.deadwood.tools.run.debug.GameStatus;
import dev.deadwood.tools.run.record.AgentSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What the editor says of a linked game or a recording. */
public final class GameText {
    private static final int MOST_FILES = 3;

    private GameText() {}

    /** Its engine, its state and its size. */
    public static String summary(GameStatus status) {
        return tr("{0} · {1} · agents: {2}", status.engine(), state(status), status.total());
    }

    /** What the designer must know before trusting the canvas, most urgent first; empty if there is nothing. */
    public static String warning(GameStatus status, List<Problem> errors, boolean showsGamesFiles) {
        List<String> parts = new ArrayList<>();
        status.editRefusal().ifPresent(why -> parts.add(tr(why)));
        errors.stream()
                .findFirst()
                .ifPresent(error -> parts.add(tr("This Deadwood cannot read the game's files: {0}", error.message())));
        if (!status.differing().isEmpty() && status.editRefusal().isEmpty()) {
            parts.add(tr("The game's files differ from yours: {0}.", listed(status.differing())));
        }
        if (showsGamesFiles) {
            parts.add(tr("You are seeing the game's files, which cannot be edited."));
        }
        status.remark().ifPresent(remark -> parts.add(tr(remark)));
        return String.join(" ", parts);
    }

    /** The agents whose name, kind or id has the text, in any letter case. */
    public static List<AgentSummary> search(List<AgentSummary> agents, String typed) {
        String wanted = typed.strip().toLowerCase(Locale.ROOT);
        if (wanted.isEmpty()) {
            return agents;
        }
        return agents.stream()
                .filter(agent -> (agent.label() + "\n" + agent.kind() + " " + agent.gameId())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList();
    }

    private static String state(GameStatus status) {
        if (status.isRecording()) {
            return tr("a recording");
        }
        if (!status.isLinked()) {
            return tr("gone");
        }
        return status.isPaused() ? tr("paused") : tr("linked");
    }

    private static String listed(List<String> paths) {
        String first = paths.stream().limit(MOST_FILES).map(ProjectPaths::name).collect(Collectors.joining(", "));
        return paths.size() > MOST_FILES ? tr("{0} and {1} more", first, paths.size() - MOST_FILES) : first;
    }
}
