package dev.deadwood.tools.preview;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.Tableau;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the editor shows of the preview at one tick. Immutable, so it can cross from the thread that simulates.
 *
 * @param earlier the bodies a tick before, by id, so that movement can be drawn smoothly
 * @param watched the id of the creature whose brain is shown, or -1
 * @param marks what each of that brain's nodes is doing, by file and then node id
 * @param values that brain's keys, as text
 * @param standIns the types of that brain's running tasks that have no code here
 * @param errors why the latest edit is not what runs; empty if it is
 */
public record Moment(
        @Nullable Tableau scene,
        Map<Integer, Body> earlier,
        int watched,
        Map<String, Map<String, Status>> marks,
        Map<String, String> values,
        List<String> standIns,
        List<LifeEvent> log,
        List<Problem> errors) {
    public static final Moment NOTHING =
            new Moment(null, Map.of(), -1, Map.of(), Map.of(), List.of(), List.of(), List.of());

    public int ticks() {
        return scene == null ? 0 : scene.ticks();
    }

    public List<Body> bodies() {
        return scene == null ? List.of() : scene.bodies();
    }

    public Optional<Body> watchedBody() {
        return bodies().stream().filter(body -> body.id() == watched).findFirst();
    }
}
