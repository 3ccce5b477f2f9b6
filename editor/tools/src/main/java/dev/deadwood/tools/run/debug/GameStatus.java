package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.project.SourceProject;
import dev.deadwood.core.problem.Message;
import java.util.List;
import java.util.Optional;

/**
 * How a linked game or a recording stands, beside what its {@link DebugFrame} shows. Immutable.
 *
 * @param hasCreatures whether its agents' kinds are creatures. If not, they are trees
 * @param isLinked false for a recording, and once a game has gone
 * @param files those that ran at the tick that is shown
 * @param differing the paths at which those are not what the editor has open, in anything that a run can depend on
 * @param total how many agents there are. A large game lists them over several ticks
 * @param editRefusal why the latest edit is not running in the game, if live edits are on and it is not
 * @param remark why the records end, or why the game has last refused a command
 */
public record GameStatus(
        String name,
        String engine,
        boolean hasCreatures,
        boolean isRecording,
        boolean isLinked,
        boolean isPaused,
        SourceProject files,
        List<String> differing,
        int total,
        Optional<Message> editRefusal,
        Optional<Message> remark) {
    /** Whether this is a game that has gone, and the other is the same game again. */
    public boolean isEarlierRunOf(GameStatus other) {
        return !isLinked && !isRecording && name.equals(other.name) && engine.equals(other.engine);
    }
}
