package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Removes the modifiers that were added for a while, when their time is up. */
public final class ModifierTimers implements LifeSystem {
    private final LifeSimulation life;

    /** When each ends, in microseconds. They are in the order in which they were last added. */
    private final Map<Key, Long> ends = new LinkedHashMap<>();

    record Key(long id, String name, String attribute) {}

    record Timer(Key key, long until) {}

    ModifierTimers(LifeSimulation life) {
        this.life = life;
    }

    /** Has a modifier that has just been added end after so many seconds. */
    public void start(SimulatedBeing being, Modifier modifier, double seconds) {
        ends.put(new Key(being.id, modifier.name(), modifier.attribute()), life.now() + Time.micros(seconds));
    }

    void cancel(SimulatedBeing being, String name, String attribute) {
        ends.remove(new Key(being.id, name, attribute));
    }

    @Override
    public String name() {
        return "modifierTimers";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::removeExpired);
    }

    private void removeExpired() {
        if (ends.isEmpty()) {
            return;
        }
        for (Timer timer : timers()) {
            if (timer.until() <= life.now()) {
                ends.remove(timer.key());
                Optional.ofNullable(life.find(timer.key().id()))
                        .ifPresent(being -> life.condition.removeModifier(
                                being, timer.key().name(), timer.key().attribute()));
            }
        }
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        being.modifiers.forEach(modifier -> cancel(being, modifier.name(), modifier.attribute()));
    }

    @Override
    public @Nullable Object snapshot() {
        return ends.isEmpty() ? null : timers();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        ends.clear();
        LifeSystem.itemsOf(snapshot, Timer.class).forEach(timer -> ends.put(timer.key(), timer.until()));
    }

    @Override
    public @Nullable Json save() {
        return LifeSystem.unlessEmpty(timers().stream()
                .map(timer -> ExactJson.object(
                        "id",
                        new Entity(timer.key().id()),
                        "name",
                        timer.key().name(),
                        "attribute",
                        timer.key().attribute(),
                        "until",
                        timer.until())));
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Timer> loaded = section.listIfPresent(saved -> new Timer(
                new Key(
                        saved.at("id").id(),
                        saved.at("name").text(),
                        saved.at("attribute").text()),
                saved.at("until").whole()));
        return () -> restore(loaded);
    }

    private List<Timer> timers() {
        return ends.entrySet().stream()
                .map(each -> new Timer(each.getKey(), each.getValue()))
                .collect(toList());
    }
}
