package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.plan.WorldPlan;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All the run state of a world between two ticks. Immutable. */
public final class WorldState {
    /** A prop is shared by all the states in which it lies still. */
    private static final long BYTES_A_PROP = 40;

    final SimulationState life;
    final MotionBlock motions;
    final List<Integer> brokenDoors;

    /** The plan that it ran under, by which a later edit is told from a change in play. */
    final WorldPlan plan;

    final CompiledContent content;

    /** The plugin's own state; null if there is no plugin. */
    final @Nullable String plugin;

    private final GameCode game;

    WorldState(
            SimulationState life,
            MotionBlock motions,
            List<Integer> brokenDoors,
            WorldPlan plan,
            CompiledContent content,
            GameCode game) {
        this.life = life;
        this.motions = motions;

        this.brokenDoors = brokenDoors;
        this.plan = plan;
        this.content = content;
        this.game = game;
        plugin = game.save();
    }

    public SimulationState life() {
        return life;
    }

    public int ticks() {
        return life.ticks();
    }

    /** About how much memory it holds on to, beyond what it shares with the state before. */
    public long bytes() {
        return life.creatureBytes()
                + motions.bytes()
                + BYTES_A_PROP * life.propCount()
                + (plugin == null ? 0L : (long) Character.BYTES * plugin.length());
    }

    /** Sixteen hex digits that are equal for equal states, on any JDK. */
    public String hash() {
        // Whether a body took a step is only drawn, so it is left out.
        List<Object> parts = List.of(
                life.parts(),
                IntStream.range(0, life.count()).mapToObj(motions::get).toList(),
                brokenDoors,
                IntStream.range(0, life.count())
                        .filter(motions::isSneaking)
                        .boxed()
                        .toList(),
                Optional.ofNullable(plugin));
        // The values of a game's own types are written by the plugin's codecs.
        return game.compute(() -> StateHash.of(parts));
    }
}
