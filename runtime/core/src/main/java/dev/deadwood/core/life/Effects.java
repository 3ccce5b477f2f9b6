package dev.deadwood.core.life;

import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.value.Entity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The status effects on the creatures of a {@link Life}. An effect is given by the name of its file. */
public final class Effects {
    private final LifeSimulation life;

    Effects(LifeSimulation life) {
        this.life = life;
    }

    /** Gives a creature an effect for its usual duration, unless it is immune. A kill by the effect is credited to {@code source}. */
    public void apply(Being being, String effect, @Nullable Being source) {
        StatusEffect type = life.content().effect(effect);
        life.effects.apply(
                life.own(being),
                type,
                source == null ? Entity.NONE_ID : life.own(source).id(),
                type.duration());
    }

    /** Ends an effect, if the creature has it. */
    public void remove(Being being, String effect) {
        life.effects.remove(life.own(being), life.content().effect(effect).name());
    }

    /** Those that a creature has, oldest first. */
    public List<ActiveEffect> on(Being being) {
        return life.own(being).effects();
    }

    /** Whether an effect has suspended its brain. */
    public boolean isStunned(Being being) {
        return life.effects.isStunned(life.own(being));
    }

    /** What its effects multiply its speed by; 0 if it is stunned. Trees use this by themselves. Use it for a creature that the game steers. */
    public double speedFactor(Being being) {
        return life.effects.speedFactor(life.own(being));
    }
}
