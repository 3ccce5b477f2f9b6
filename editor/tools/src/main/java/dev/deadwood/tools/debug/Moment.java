package dev.deadwood.tools.debug;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.play.Forces;
import dev.deadwood.tools.play.NodeRef;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.Tableau;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the editor shows of the preview at one tick. Immutable, so it can cross from the thread that simulates.
 *
 * @param earlier the bodies a tick before, by id, so that movement can be drawn smoothly
 * @param watched the id of the creature whose insides are shown, or -1
 * @param standIns the types of its running tasks that have no code here
 * @param usage how often each node has got past its guards since the last edit
 * @param stop the breakpoint that ended this tick, if one did
 * @param isOfOldFiles whether the files have been edited since this tick ran
 * @param errors why the latest edit is not what runs; empty if it is
 */
public record Moment(
        @Nullable Tableau scene,
        Map<Integer, Body> earlier,
        int watched,
        Testimony testimony,
        Inspection inspection,
        Forces forces,
        List<String> standIns,
        List<LifeEvent> log,
        Timeline timeline,
        List<Ghost> ghosts,
        Map<NodeRef, Long> usage,
        Set<NodeRef> flickering,
        Optional<Breakpoint.Stop> stop,
        boolean isOfOldFiles,
        List<Problem> errors) {
    public static final Moment NOTHING = nothing(List.of());

    static Moment nothing(List<Problem> errors) {
        return new Moment(
                null,
                Map.of(),
                -1,
                Testimony.NONE,
                Inspection.NONE,
                Forces.NONE,
                List.of(),
                List.of(),
                Timeline.NONE,
                List.of(),
                Map.of(),
                Set.of(),
                Optional.empty(),
                false,
                errors);
    }

    public int ticks() {
        return scene == null ? 0 : scene.ticks();
    }

    public List<Body> bodies() {
        return scene == null ? List.of() : scene.bodies();
    }

    public Optional<Body> watchedBody() {
        return scene == null ? Optional.empty() : scene.body(watched);
    }
}
