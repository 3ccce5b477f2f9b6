package dev.deadwood.tools.run.debug;

import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.CompiledNode;
import dev.deadwood.core.value.Point;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import dev.deadwood.world.sim.WorldFrame;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A position query of the watched creature that is tried with some creatures in other places. The run is not changed.
 *
 * @param path the query's
 * @param moves by the creature's id
 */
public record QueryTrial(String path, Map<Integer, Move> moves) {
    /** A creature is really at one place, and is imagined at another. */
    public record Move(Point from, Point to) {}

    /** The world and the answers as they would be. */
    record Outcome(WorldFrame scene, WhyReport whyReport) {}

    QueryTrial moving(SimulatedBeing being, Point to) {
        Map<Integer, Move> all = new HashMap<>(moves);
        all.put(Body.idOf(being.id()), new Move(being.position(), to));
        return new QueryTrial(path, Map.copyOf(all));
    }

    /** Runs it, and puts the world back. Nothing if the creature is gone, or an edit has taken the query away. */
    Optional<Outcome> run(Recording run) {
        World world = run.world;
        SimulatedBeing asker = world.life().find(run.watch.watched);
        CompiledNode query = asker == null ? null : asker.agent().program().node(path);
        if (asker == null || query == null || !DeclaredType.isQuery(query)) {
            return Optional.empty();
        }
        return Optional.of(run.withoutTrace(() -> {
            moves.forEach((id, move) -> {
                Optional.ofNullable(world.life().find(id)).ifPresent(being -> world.carry(being, move.to()));
                // Queries often measure from a last known place, which must follow too.
                world.life().perception.moveContact(asker, id, move.to());
            });
            WorldFrame scene = WorldFrame.of(world);
            return new Outcome(scene, run.watch.tryOut(asker, query));
        }));
    }
}
