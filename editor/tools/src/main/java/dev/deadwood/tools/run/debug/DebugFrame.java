package dev.deadwood.tools.run.debug;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.tools.run.input.ForcedResults;
import dev.deadwood.tools.run.input.NodeRef;
import dev.deadwood.tools.run.record.AgentSummary;
import dev.deadwood.world.plan.TickRate;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldFrame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the editor shows of a {@link DebugTarget} at one tick. Immutable, so it can cross from the thread that simulates.
 *
 * @param scene the preview's world; null for a game
 * @param earlier the bodies a tick before, by id, so that movement can be drawn smoothly
 * @param watched the id of the creature whose insides are shown, or -1
 * @param standIns the types of its running tasks that have no code here
 * @param headLabels what is written over each head, by id
 * @param trial the position query that is being tried. The scene and the answers are then as they would be
 * @param usage how often each node has got past its guards since the last edit
 * @param stop the breakpoint that ended this tick, if one did
 * @param isOfOldFiles whether the files have been edited since this tick ran
 * @param errors why the latest edit is not what runs; empty if it is
 * @param lacks what the target cannot do now, and why
 */
public record DebugFrame(
        Time time,
        Agents agents,
        @Nullable WorldFrame scene,
        Map<Integer, Body> earlier,
        int watched,
        WhyReport whyReport,
        Inspection inspection,
        ForcedResults forces,
        List<String> standIns,
        List<LifeEvent> log,
        Timeline timeline,
        List<Ghost> ghosts,
        Map<Integer, Message> headLabels,
        Optional<QueryTrial> trial,
        Map<NodeRef, Long> usage,
        Set<NodeRef> flickering,
        Optional<Breakpoint.Stop> stop,
        boolean isOfOldFiles,
        List<Problem> errors,
        Map<Ability, Message> lacks) {
    public static final DebugFrame NOTHING = nothing(List.of());

    /** How many ticks have run, and the time on the clock. */
    public record Time(int ticks, TickRate rate, double seconds) {
        /** The time at another tick. In a game whose ticks are uneven, it is an estimate. */
        public double secondsAt(double tick) {
            return Math.max(0, seconds + rate.seconds(tick - ticks));
        }
    }

    static DebugFrame nothing(List<Problem> errors) {
        return new DebugFrame(
                new Time(0, TickRate.DEFAULT, 0),
                Agents.NONE,
                null,
                Map.of(),
                -1,
                WhyReport.NONE,
                Inspection.NONE,
                ForcedResults.NONE,
                List.of(),
                List.of(),
                Timeline.NONE,
                List.of(),
                Map.of(),
                Optional.empty(),
                Map.of(),
                Set.of(),
                Optional.empty(),
                false,
                errors,
                Map.of());
    }

    public int ticks() {
        return time.ticks();
    }

    public TickRate tickRate() {
        return time.rate();
    }

    public List<Body> bodies() {
        return scene == null ? List.of() : scene.bodies();
    }

    public Optional<AgentSummary> watchedAgent() {
        return agents.find(watched);
    }

    public Optional<Body> watchedBody() {
        return scene == null ? Optional.empty() : scene.body(watched);
    }
}
