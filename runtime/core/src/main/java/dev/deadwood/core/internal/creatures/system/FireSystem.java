package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.internal.support.IdTable;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fire: who burns, and the damage that it does each second. */
public final class FireSystem implements LifeSystem {
    private static final long SECOND = Time.micros(1);

    private final LifeSimulation life;

    /** By the id of the creature that burns. */
    private final IdTable<Fire> fires = new IdTable<>(Fire[]::new);

    /**
     * The fire on a creature. Times are microseconds.
     *
     * @param next when it next does its damage
     * @param by the id of whoever lit it, or none
     */
    record Fire(long id, long until, long next, double damage, long by) {}

    FireSystem(LifeSimulation life) {
        this.life = life;
    }

    public boolean isBurning(SimulatedBeing being) {
        return fires.count() > 0 && being.isAlive() && fires.find(being.id) != null;
    }

    /**
     * Sets a creature on fire for at least this long. It loses {@code damage} each second, which counts as the attacker's attack.
     * Water puts it out.
     */
    public void ignite(SimulatedBeing being, @Nullable SimulatedBeing attacker, double seconds, double damage) {
        life.requireWritable();
        if (!being.isAlive() || !(seconds > 0)) {
            return;
        }
        long by = attacker == null || attacker == being ? Entity.NONE_ID : attacker.id;
        long until = life.now() + Time.micros(seconds);
        Fire old = fires.find(being.id);
        if (old == null) {
            keep(new Fire(being.id, until, life.now() + SECOND, damage, by));
        } else {
            boolean takesCredit = by != Entity.NONE_ID || until > old.until();
            keep(new Fire(being.id, Math.max(until, old.until()), old.next(), damage, takesCredit ? by : old.by()));
        }
        life.combat.noteAttack(being, by);
    }

    @Override
    public String name() {
        return "fire";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::burnAll);
    }

    /** One that catches fire meanwhile waits for the next tick. */
    private void burnAll() {
        if (fires.count() > 0) {
            List.copyOf(fires).forEach(fire -> burn(fire.id()));
        }
    }

    @Override
    public void died(SimulatedBeing being) {
        putOut(being.id);
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        putOut(being.id);
    }

    @Override
    public Object snapshot() {
        return List.copyOf(fires);
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        fires.clear();
        if (snapshot instanceof List<?> saved) {
            saved.forEach(fire -> keep((Fire) fire));
        }
    }

    @Override
    public Json save() {
        return Json.of(fires.stream()
                .filter(fire -> life.find(fire.id()) != null)
                .map(fire -> ExactJson.object(
                        "id", new Entity(fire.id()),
                        "until", fire.until(),
                        "next", fire.next(),
                        "damage", fire.damage(),
                        "by", new Entity(fire.by())))
                .collect(toList()));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Fire> loaded = new ArrayList<>();
        beings.forSome(
                section,
                (saved, draft) -> loaded.add(new Fire(
                        draft.state.id,
                        saved.at("until").whole(),
                        saved.at("next").whole(),
                        saved.at("damage").number(),
                        saved.at("by").entity())));
        return () -> loaded.forEach(this::keep);
    }

    private void burn(long id) {
        Fire fire = fires.find(id);
        SimulatedBeing being = life.find(id);
        if (fire == null || being == null) {
            putOut(id);
            return;
        }
        boolean wet = !being.isAloft() && life.terrain().waterDepth(id, being.position()) > 0;
        boolean due = !wet && life.now() >= fire.next() && fire.next() <= fire.until();
        if (wet || life.now() >= fire.until()) {
            putOut(id);
        } else if (due) {
            keep(new Fire(id, fire.until(), fire.next() + SECOND, fire.damage(), fire.by()));
        }
        if (due) {
            life.combat.noteAttack(being, fire.by());
            life.combat.hurt(being, null, fire.damage(), "fire");
        }
    }

    private void keep(Fire fire) {
        fires.put(fire.id(), fire);
    }

    private void putOut(long id) {
        if (fires.find(id) != null) {
            fires.delete(id);
        }
    }
}
