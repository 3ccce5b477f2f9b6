package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.CompiledContent;
import dev.deadwood.core.internal.creatures.system.SimulationState;
import dev.deadwood.world.game.GameCode;
import dev.deadwood.world.plan.WorldPlan;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All the run state of a world between two ticks. Immutable. */
public final class WorldState {
    /** Its traits, its motion, its share of values that have changed, and the headers of its memory. */
    private static final long BYTES_A_CREATURE = 400;

    private static final long BYTES_A_PROP = 100;

    final SimulationState life;
    final List<Motion> motions;

    /** Which of the creatures took a step in the last tick. It is only drawn, so it is not hashed. */
    final BitSet walking;

    /** Which of them are steered at a slow pace. */
    final BitSet sneaking;

    final List<Integer> brokenDoors;

    /** The plan that it ran under, by which a later edit is told from a change in play. */
    final WorldPlan plan;

    final CompiledContent content;

    /** The plugin's own state; null if there is no plugin. */
    final @Nullable String plugin;

    private final GameCode game;

    WorldState(
            SimulationState life,
            List<Motion> motions,
            BitSet walking,
            BitSet sneaking,
            List<Integer> brokenDoors,
            WorldPlan plan,
            CompiledContent content,
            GameCode game) {
        this.life = life;
        this.motions = motions;
        this.walking = walking;
        this.sneaking = sneaking;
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

    /** About how much memory it holds on to. */
    public long bytes() {
        return life.memories().stream()
                        .mapToLong(memory -> BYTES_A_CREATURE + memory.bytes())
                        .sum()
                + BYTES_A_PROP * life.propCount()
                + (plugin == null ? 0L : (long) Character.BYTES * plugin.length());
    }

    /** Sixteen hex digits that are equal for equal states, on any JDK. */
    public String hash() {
        List<Object> parts =
                List.of(life, motions, brokenDoors, sneaking.stream().boxed().toList(), Optional.ofNullable(plugin));
        // The values of a game's own types are written by the plugin's codecs.
        return game.compute(() -> StateHash.of(parts));
    }
}
