package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Squads: their members in order of rank, and the variables that they share. */
public final class SquadSystem implements LifeSystem {
    private static final Comparator<SimulatedBeing> LEADER_FIRST = Comparator.comparingDouble(
                    (SimulatedBeing being) -> -being.creature().squadRank())
            .thenComparingLong(SimulatedBeing::id);

    private final LifeSimulation life;

    /** The living members of each squad that has any, by its name. */
    private final SortedMap<String, List<SimulatedBeing>> members = new TreeMap<>();

    /** The values of each squad's shared variables, as they were at the end of the latest tick. */
    private final SortedMap<String, SortedMap<String, Object>> values = new TreeMap<>();

    record Shared(String squad, String variable, Object value) {}

    SquadSystem(LifeSimulation life) {
        this.life = life;
    }

    /** With the leader first. A creature that is in no squad is in none of these lists. */
    public List<SimulatedBeing> members(String squad) {
        return Collections.unmodifiableList(members.getOrDefault(squad, List.of()));
    }

    /** Its place among the members, from 0; 0 if it is in no squad. */
    public int indexOf(SimulatedBeing being) {
        return Math.max(0, Collections.binarySearch(members.getOrDefault(being.squad, List.of()), being, LEADER_FIRST));
    }

    /** Moves a creature to a squad, whose shared values it takes, or out of any. */
    public void join(SimulatedBeing being, String squad) {
        life.requireWritable();
        if (being.isAlive() && !squad.equals(being.squad)) {
            leave(being);
            being.squad = squad;
            entered(being);
            born(being);
        }
    }

    /** Shares at once what a creature that has just died or been removed wrote last, since it is no member at the end of the tick. */
    void passOn(SimulatedBeing former) {
        if (members.containsKey(former.squad)) {
            share(former.squad, List.of(former));
        }
    }

    @Override
    public String name() {
        return "squads";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.FOLLOW, this::shareVariables);
    }

    private void shareVariables() {
        if (!values.isEmpty()) {
            values.keySet().retainAll(members.keySet());
        }
        members.forEach(this::share);
    }

    @Override
    public void reloaded() {
        members.clear();
        life.beings.forEach(this::entered);
    }

    @Override
    public void entered(SimulatedBeing being) {
        if (being.isAlive() && !being.squad.isEmpty()) {
            List<SimulatedBeing> squad = members.computeIfAbsent(being.squad, name -> new ArrayList<>());
            squad.add(-Collections.binarySearch(squad, being, LEADER_FIRST) - 1, being);
        }
    }

    @Override
    public void born(SimulatedBeing being) {
        if (being.squad.isEmpty()) {
            return;
        }
        take(being, values.getOrDefault(being.squad, Collections.emptySortedMap()));
        // The squad must know a variable's first value, to tell who changes it in the first tick.
        for (String name : being.compiledCreature.sharedVariables()) {
            values.computeIfAbsent(being.squad, squad -> new TreeMap<>()).putIfAbsent(name, being.get(name));
        }
    }

    @Override
    public void died(SimulatedBeing being) {
        leave(being);
    }

    @Override
    public void removed(SimulatedBeing being, boolean wasAlive) {
        if (wasAlive) {
            leave(being);
            passOn(being);
        }
    }

    @Override
    public @Nullable Object snapshot() {
        return values.isEmpty() ? null : shared();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        members.clear();
        values.clear();
        for (Shared each : LifeSystem.itemsOf(snapshot, Shared.class)) {
            values.computeIfAbsent(each.squad(), name -> new TreeMap<>()).put(each.variable(), each.value());
        }
    }

    /** One that is in its kind's squad is left out, and so follows an edit of that. */
    @Override
    public @Nullable Json save() {
        List<Json> all = life.beings.stream()
                .filter(being -> !being.squad.equals(being.creature().squad()))
                .map(being -> ExactJson.object("id", new Entity(being.id), "squad", being.squad))
                .collect(toList());
        List<Json> shared = shared().stream()
                .map(each ->
                        ExactJson.object("squad", each.squad(), "variable", each.variable(), "value", each.value()))
                .collect(toList());
        return all.isEmpty() && shared.isEmpty() ? null : ExactJson.object("all", all, "shared", shared);
    }

    /** A value that no longer fits its variable is left out, and so is taken from the members again. */
    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Shared> loaded = new ArrayList<>();
        if (section.isPresent()) {
            beings.forSome(
                    section.at("all"),
                    (saved, draft) -> draft.state.squad = saved.at("squad").text());
            for (Saved saved : section.at("shared").items()) {
                String squad = saved.at("squad").text();
                String variable = saved.at("variable").text();
                Optional.ofNullable(life.content().variables().get(variable))
                        .flatMap(saved.at("value")::ifOfType)
                        .ifPresent(value -> loaded.add(new Shared(squad, variable, value)));
            }
        }
        return () -> restore(loaded);
    }

    /** Of the writers that have changed a variable, the last in the squad's order wins. A variable that is new to it comes from the first. */
    private void share(String squad, List<SimulatedBeing> writers) {
        SortedMap<String, Object> before = values.getOrDefault(squad, Collections.emptySortedMap());
        SortedMap<String, Object> changed = new TreeMap<>();
        for (SimulatedBeing being : writers) {
            for (String name : being.compiledCreature.sharedVariables()) {
                Object value = being.get(name);
                if (!value.equals(before.get(name)) && (before.containsKey(name) || !changed.containsKey(name))) {
                    changed.put(name, value);
                }
            }
        }
        if (!changed.isEmpty()) {
            values.computeIfAbsent(squad, name -> new TreeMap<>()).putAll(changed);
            members(squad).forEach(being -> take(being, changed));
        }
    }

    private void take(SimulatedBeing being, SortedMap<String, Object> shared) {
        for (String name : being.compiledCreature.sharedVariables()) {
            Slot slot = requireNonNull(being.compiledCreature.variables().get(name));
            // An edit may have given the variable another type.
            Optional.ofNullable(shared.get(name))
                    .flatMap(value -> Values.convert(value, slot.type()))
                    .ifPresent(value -> life.condition.set(being, name, value));
        }
    }

    private void leave(SimulatedBeing being) {
        List<SimulatedBeing> squad = members.get(being.squad);
        if (squad != null && squad.remove(being) && squad.isEmpty()) {
            members.remove(being.squad);
            values.remove(being.squad);
        }
    }

    private List<Shared> shared() {
        List<Shared> all = new ArrayList<>();
        values.forEach((squad, own) -> own.forEach((variable, value) -> all.add(new Shared(squad, variable, value))));
        return all;
    }
}
