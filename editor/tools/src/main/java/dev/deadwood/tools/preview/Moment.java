package dev.deadwood.tools.preview;

import dev.deadwood.core.engine.Status;
import dev.deadwood.core.problem.Problem;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.WorldEvent;
import dev.deadwood.world.terrain.TileMap;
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
        @Nullable TileMap map,
        int ticks,
        List<Body> bodies,
        Map<Integer, Body> earlier,
        int watched,
        Map<String, Map<String, Status>> marks,
        Map<String, String> values,
        List<String> standIns,
        List<WorldEvent> log,
        List<Problem> errors) {
    public static final Moment NOTHING =
            new Moment(null, 0, List.of(), Map.of(), -1, Map.of(), Map.of(), List.of(), List.of(), List.of());

    public Optional<Body> watchedBody() {
        return bodies.stream().filter(body -> body.id() == watched).findFirst();
    }
}
