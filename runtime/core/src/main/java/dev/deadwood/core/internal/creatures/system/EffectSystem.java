package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.EffectSchema;
import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.format.schema.Field;
import dev.deadwood.core.internal.format.value.EntityIds;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.ActiveEffect;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Status effects: who has which, what they do at each interval, and when they end. */
public final class EffectSystem implements LifeSystem {
    /** The most intervals of one effect in a tick. If the game's time jumps further, the rest are skipped. */
    private static final int MOST_INTERVALS = 100;

    private final LifeSimulation life;

    /** The ids of the creatures that may have any. */
    private final SortedSet<Long> affected = new TreeSet<>();

    EffectSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Gives a creature an effect for so many seconds or, if that is negative, until it is removed. {@code source} may be none. */
    public void apply(SimulatedBeing being, StatusEffect type, long source, double seconds) {
        life.reactions.post(being, () -> {
            ActiveEffect old = find(being, type.name());
            if (!being.isAlive()
                    || type.immunityOf(being.creature()).isPresent()
                    || (old != null && type.stacking().equals("ignore"))) {
                return;
            }
            ActiveEffect effect = dosed(old, type, source, seconds);
            replace(being, old, effect);
            if (type.stuns()) {
                being.agent.stopWalk();
            }
            life.condition.update(being);
            report(LifeEvent.Kind.APPLY, being, effect);
            if (old == null) {
                react(being, effect, EffectSchema.ON_START);
            }
        });
    }

    /** Ends an effect, if the creature has it. */
    public void remove(SimulatedBeing being, String name) {
        life.reactions.post(being, () -> end(being, name));
    }

    public @Nullable ActiveEffect find(BeingState being, String name) {
        for (int i = 0; i < being.effects.size(); i++) {
            if (being.effects.get(i).effect().equals(name)) {
                return being.effects.get(i);
            }
        }
        return null;
    }

    public boolean isStunned(BeingState being) {
        for (int i = 0; i < being.effects.size(); i++) {
            if (typeOf(being.effects.get(i)).stuns()) {
                return true;
            }
        }
        return false;
    }

    /** What its effects multiply its speed by. */
    public double speedFactor(BeingState being) {
        double factor = 1;
        for (int i = 0; i < being.effects.size(); i++) {
            StatusEffect type = typeOf(being.effects.get(i));
            for (int stack = 0; stack < being.effects.get(i).stacks(); stack++) {
                factor *= type.stuns() ? 0 : type.speedFactor();
            }
        }
        return factor;
    }

    /** Adds the modifiers of its effects to a list, once for each stack. */
    void addModifiers(BeingState being, List<Modifier> all) {
        for (ActiveEffect effect : being.effects) {
            Collections.nCopies(effect.stacks(), typeOf(effect).modifiers()).forEach(all::addAll);
        }
    }

    @Override
    public String name() {
        return "effects";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::advanceAll);
    }

    private void advanceAll() {
        if (affected.isEmpty()) {
            return;
        }
        for (long id : List.copyOf(affected)) {
            SimulatedBeing being = life.find(id);
            if (being == null || being.effects.isEmpty()) {
                affected.remove(id);
            } else {
                being.effects.forEach(effect -> advance(being, effect.effect()));
            }
        }
    }

    /** An edit may have taken an effect's file away. */
    @Override
    public void entered(SimulatedBeing being) {
        if (!being.effects.isEmpty()) {
            being.effects = being.effects.stream()
                    .filter(effect -> life.content().effects().containsKey(effect.effect()))
                    .collect(toList());
            affected.add(being.id);
        }
    }

    @Override
    public void reloaded() {
        life.beings.forEach(this::entered);
    }

    @Override
    public void died(SimulatedBeing being) {
        being.effects.forEach(effect -> life.together(() -> end(being, effect.effect())));
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        being.effects = List.of();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        affected.clear();
    }

    @Override
    public @Nullable Json save() {
        return LifeSystem.unlessEmpty(life.beings.stream()
                .filter(being -> !being.effects.isEmpty())
                .map(being -> ExactJson.object(
                        "id",
                        new Entity(being.id),
                        "effects",
                        being.effects.stream().map(EffectSystem::write).collect(toList()))));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        if (section.isPresent()) {
            beings.forSome(
                    section,
                    (saved, draft) -> draft.state.effects = saved.at("effects").list(EffectSystem::read));
        }
        return () -> {};
    }

    private ActiveEffect dosed(@Nullable ActiveEffect old, StatusEffect type, long source, double seconds) {
        long until = seconds < 0 ? Long.MAX_VALUE : life.now() + Time.micros(seconds);
        if (old == null) {
            return new ActiveEffect(type.name(), 1, until, life.now() + type.interval(), source);
        }
        if (type.stacking().equals("extend") && until != Long.MAX_VALUE && old.until() != Long.MAX_VALUE) {
            until = Math.min(old.until() + Time.micros(seconds), EntityIds.FIRST_LARGE);
        }
        int stacks = type.stacking().equals("stack") ? Math.min(type.maxStacks(), old.stacks() + 1) : 1;
        return new ActiveEffect(type.name(), stacks, Math.max(until, old.until()), old.next(), source);
    }

    /** It looks the effect up at each step, since a reaction may have changed or ended it. */
    private void advance(SimulatedBeing being, String name) {
        ActiveEffect effect = find(being, name);
        for (int done = 1; effect != null && effect.next() <= Math.min(life.now(), effect.until()); done++) {
            long next = (done < MOST_INTERVALS ? effect.next() : life.now())
                    + typeOf(effect).interval();
            replace(being, effect, new ActiveEffect(name, effect.stacks(), effect.until(), next, effect.source()));
            pulse(being, effect);
            effect = find(being, name);
        }
        if (effect != null && life.now() >= effect.until()) {
            life.together(() -> end(being, name));
        }
    }

    private void pulse(SimulatedBeing being, ActiveEffect effect) {
        StatusEffect type = typeOf(effect);
        life.together(() -> {
            life.combat.heal(being, type.heal() * effect.stacks());
            if (type.damage() > 0) {
                life.combat.noteAttack(being, effect.source());
                life.combat.hurt(being, null, type.damage() * effect.stacks(), type.name());
            }
            react(being, effect, EffectSchema.ON_INTERVAL);
        });
    }

    private void end(SimulatedBeing being, String name) {
        ActiveEffect effect = find(being, name);
        if (effect != null) {
            replace(being, effect, null);
            life.condition.update(being);
            report(LifeEvent.Kind.EXPIRE, being, effect);
            react(being, effect, EffectSchema.ON_END);
        }
    }

    private void replace(SimulatedBeing being, @Nullable ActiveEffect old, @Nullable ActiveEffect effect) {
        List<ActiveEffect> all = new ArrayList<>(being.effects);
        if (effect == null) {
            all.remove(old);
        } else if (old == null) {
            all.add(effect);
        } else {
            all.set(all.indexOf(old), effect);
        }
        being.effects = List.copyOf(all);
        being.wake();
        affected.add(being.id);
    }

    private void react(SimulatedBeing being, ActiveEffect effect, Field tree) {
        life.reactions.runShared(
                being.id,
                typeOf(effect).program(),
                tree,
                Map.of("other", new Entity(effect.source()), "stacks", (double) effect.stacks()));
    }

    private void report(LifeEvent.Kind kind, SimulatedBeing being, ActiveEffect effect) {
        life.reporter.add(kind, being, new LifeEvent.StatusChange(effect.effect(), effect.stacks(), effect.source()));
    }

    private StatusEffect typeOf(ActiveEffect effect) {
        return life.content().effect(effect.effect());
    }

    private static Json write(ActiveEffect effect) {
        return ExactJson.object(
                "effect",
                effect.effect(),
                "stacks",
                effect.stacks(),
                "until",
                effect.until() == Long.MAX_VALUE ? null : effect.until(),
                "next",
                effect.next(),
                "source",
                new Entity(effect.source()));
    }

    private static ActiveEffect read(Saved saved) {
        return new ActiveEffect(
                saved.at("effect").text(),
                (int) saved.at("stacks").whole(1, 100),
                saved.at("until").optional(Saved::whole).orElse(Long.MAX_VALUE),
                saved.at("next").whole(),
                saved.at("source").entity());
    }
}
