package dev.deadwood.core.internal.creatures.system;

import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.internal.creatures.config.ComputedStats;
import dev.deadwood.core.internal.creatures.config.SavedKey;
import dev.deadwood.core.internal.creatures.config.StatsCalculator;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.internal.run.Expression;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes creatures' variables, modifiers and equipment. Their attributes follow at once. */
public final class StatsSystem implements LifeSystem {
    /** How often values that depend on one another are computed again, if they keep changing. */
    private static final int MOST_PASSES = 4;

    /** How many sets of equipment are remembered for sharing. */
    private static final int MOST_SHARED = 1024;

    private final LifeSimulation life;
    private final Interpreter interpreter;
    /** A crowd that wears the same shares one map, which then stays in the processor's cache. */
    private final Map<Map<GearSlot, Gear>, Map<GearSlot, Gear>> sharedEquipment = new HashMap<>();

    /** What the values that are the same for all creatures were, when stats were last checked against them. */
    List<?> globalInputs = List.of();

    private boolean anyUnforeseeable;

    StatsSystem(LifeSimulation life, Interpreter interpreter) {
        this.life = life;
        this.interpreter = interpreter;
    }

    /** Writes a variable. The creature must have it. */
    public void set(SimulatedBeing being, String variable, Object value) {
        being.agent.set(ProgramData.variablePath(variable), value);
        refresh(being);
    }

    /** Adds a modifier. One of the same name is replaced or, if {@code stack}, has its amount added to the new one's. */
    public void addModifier(SimulatedBeing being, Modifier modifier, boolean stack) {
        life.modifierTimers.cancel(being, modifier.name(), modifier.attribute());
        double before = 0;
        for (Modifier old : being.modifiers) {
            if (stack && isSame(old, modifier.name(), modifier.attribute())) {
                before = old.amount();
            }
        }
        List<Modifier> modifiers = without(being, modifier.name(), modifier.attribute());
        modifiers.add(modifier.withAmount(before + modifier.amount()));
        being.modifiers = Collections.unmodifiableList(modifiers);
        update(being);
    }

    public void removeModifier(SimulatedBeing being, String name, String attribute) {
        life.modifierTimers.cancel(being, name, attribute);
        being.modifiers = Collections.unmodifiableList(without(being, name, attribute));
        update(being);
    }

    /** Puts an item in a slot or, given null, empties it. */
    public void equip(SimulatedBeing being, GearSlot slot, @Nullable Gear gear) {
        Map<GearSlot, Gear> changed = new TreeMap<>();
        changed.putAll(being.equipment);
        changed.compute(slot, (same, old) -> gear);
        if (sharedEquipment.size() == MOST_SHARED) {
            sharedEquipment.clear();
        }
        being.equipment = sharedEquipment.computeIfAbsent(changed, Collections::unmodifiableMap);
        update(being);
    }

    /** Every modifier that counts now: from its files, its equipment, its trees and its effects. */
    public List<Modifier> modifiersOf(SimulatedBeing being) {
        return being.compiledCreature.statsCalculator().modifiers(frameOf(being), acquired(being));
    }

    /** An attribute before any modifier. */
    public double baseOf(SimulatedBeing being, String attribute) {
        return being.compiledCreature.statsCalculator().base(attribute, frameOf(being));
    }

    /** The variables that the creature's file says are saved, under their keys. */
    public Json.Obj save(SimulatedBeing being) {
        RunState run = frameOf(being);
        return new Json.Obj(being.compiledCreature.saved().stream()
                .filter(key -> key.when().bool().test(run))
                .collect(Collectors.toMap(SavedKey::key, key -> key.write(being.agent.read(key.variable())))));
    }

    /**
     * Reads what {@link #save} wrote. A variable whose key is absent stays as it is.
     *
     * @throws IllegalArgumentException if a value is of the wrong type, in which case nothing has changed
     */
    public void load(SimulatedBeing being, Json.Obj saved) {
        Map<Slot, Object> values = new HashMap<>();
        being.compiledCreature
                .saved()
                .forEach(key -> key.read(saved).ifPresent(value -> values.put(key.variable(), value)));
        values.forEach(being.agent::set);
        refresh(being);
    }

    @Override
    public String name() {
        return "stats";
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.CLEAN_UP, this::refreshStale);
    }

    /** Finding whose values have changed is the work, and is shared; few of them have. */
    private void refreshStale() {
        List<SimulatedBeing> suspects = mayAnyBeStale() ? life.beings : mayHaveWritten();
        if (suspects.isEmpty()) {
            return;
        }
        PendingBeings all = new PendingBeings();
        life.ranges()
                .gather(suspects.size(), (from, to) -> {
                    Interpreter own = life.newInterpreter();
                    List<SimulatedBeing> stale = new ArrayList<>();
                    for (int i = from; i < to; i++) {
                        if ((i - from) % Prefetch.BATCH == 0) {
                            Prefetch.withVariables(suspects, i, Math.min(to, i + Prefetch.BATCH));
                        }
                        SimulatedBeing being = suspects.get(i);
                        if (being.phase != Phase.GONE && isStale(being, own)) {
                            stale.add(being);
                        }
                    }
                    return stale;
                })
                .forEach(all::addAll);
        all.inOrder().forEach(this::refresh);
    }

    /** A brain that is halted by a death may write variables as it stops. */
    private List<SimulatedBeing> mayHaveWritten() {
        List<SimulatedBeing> both = new ArrayList<>(life.brains.changed());
        both.addAll(life.deaths.due.inOrder());
        return both;
    }

    @Override
    public void entered(SimulatedBeing being) {
        anyUnforeseeable |= being.compiledCreature.statsCalculator().inputs().arePerCreature();
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        anyUnforeseeable = false;
    }

    @Override
    public Json save() {
        return SavedStats.write(life);
    }

    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        SavedStats.read(section, beings, life.content());
        return () -> {};
    }

    /** After the clock has jumped or the files have changed. It computes these creatures' values again, and each keeps its share of health. */
    void followEdit(Map<SimulatedBeing, FormerStats> edited) {
        double[] healths = new double[edited.size()];
        int index = 0;
        for (SimulatedBeing being : edited.keySet()) {
            healths[index++] = being.health;
            being.take(being.compiledCreature.statsCalculator().blank());
            being.agent.publish();
        }
        globalInputs = List.of();
        if (!edited.isEmpty()) {
            anyUnforeseeable = false;
            life.beings.forEach(this::entered);
        }
        index = 0;
        for (Map.Entry<SimulatedBeing, FormerStats> each : edited.entrySet()) {
            SimulatedBeing being = each.getKey();
            double maximum = each.getValue().maxHealth();
            double health = healths[index++];
            start(being, each.getValue().variables());
            being.health = maximum == being.stats.maxHealth() || maximum <= 0
                    ? health
                    : health / maximum * being.stats.maxHealth();
        }
    }

    /** Computes the first values of its variables, but for those that it {@code has}, and its attributes. */
    void start(SimulatedBeing being, Set<String> has) {
        Map<String, Expression> starts = new TreeMap<>(being.compiledCreature.starts());
        starts.keySet().removeAll(has);
        compute(being);
        String fault = null;
        /* They may depend on one another in any order, and each pass settles at least one more. */
        for (int pass = 0; pass < starts.size(); pass++) {
            starts.forEach((name, value) -> being.agent.write(
                    requireNonNull(being.compiledCreature.variables().get(name)), value.evaluate(frameOf(being))));
            fault = interpreter.takeFault();
            compute(being);
        }
        life.reporter.fault(being, fault);
    }

    /** Whether a creature that has written no variable may have changed since this was last asked. */
    private boolean mayAnyBeStale() {
        interpreter.setClock(life.clock());
        List<Object> now = new ArrayList<>();
        for (Expression input : life.content().needs().globalInputs()) {
            now.add(input.evaluate(interpreter.frameOfNobody()));
        }
        boolean hasChanged = !now.equals(globalInputs);
        globalInputs = now;
        return hasChanged || anyUnforeseeable;
    }

    /** Whether {@link #refresh} would change its values. Threads may ask at once, each with its own runner. */
    private boolean isStale(SimulatedBeing being, Interpreter own) {
        StatsCalculator statsCalculator = being.compiledCreature.statsCalculator();
        return !statsCalculator.isFixed() && statsCalculator.hasChanged(frameOf(being, own), being.stats);
    }

    /** Lets others see its variables, and follows any change in what its values depend on. */
    public void refresh(SimulatedBeing being) {
        being.agent.publish();
        if (isStale(being, interpreter)) {
            update(being);
        }
    }

    void update(SimulatedBeing being) {
        life.reporter.fault(being, compute(being));
    }

    /** Returns the fault of the last pass, if any. Earlier passes read values that have not settled. */
    @SuppressWarnings("ReferenceEquality") // Stats that have not changed are the same object.
    private @Nullable String compute(SimulatedBeing being) {
        being.agent.publish();
        List<Modifier> acquired = acquired(being);
        StatsCalculator calculator = being.compiledCreature.statsCalculator();
        int passes = calculator.inputs().arePerCreature() ? MOST_PASSES : 1;
        for (int pass = 0; pass < passes; pass++) {
            interpreter.takeFault();
            ComputedStats computed = calculator.compute(frameOf(being), acquired, being.stats);
            if (computed == being.stats) {
                break;
            }
            being.take(computed);
        }
        being.health = Math.max(0, Math.min(being.health, being.stats.maxHealth()));
        if (life.deaths.isSpent(being)) {
            life.markPending(being);
        }
        return interpreter.takeFault();
    }

    /** A creature's own values always have the random numbers of its birth, so what was rolled then stays so. */
    RunState frameOf(SimulatedBeing being) {
        return frameOf(being, interpreter);
    }

    RunState frameOf(SimulatedBeing being, Interpreter own) {
        own.setClock(life.clock(), being.origin.tick());
        return own.frameOf(being.agent, 0);
    }

    private List<Modifier> acquired(SimulatedBeing being) {
        if (being.equipment.isEmpty() && being.effects.isEmpty()) {
            return being.modifiers;
        }
        List<Modifier> all = new ArrayList<>();
        being.equipment.forEach((slot, gear) -> {
            ItemType item = life.content().items().get(gear.item());
            if (item != null && item.slot() == slot) {
                all.addAll(item.modifiers());
            }
        });
        all.addAll(being.modifiers);
        life.effects.addModifiers(being, all);
        return all;
    }

    private static List<Modifier> without(SimulatedBeing being, String name, String attribute) {
        List<Modifier> kept = new ArrayList<>(being.modifiers.size() + 1);
        for (Modifier old : being.modifiers) {
            if (!isSame(old, name, attribute)) {
                kept.add(old);
            }
        }
        return kept;
    }

    private static boolean isSame(Modifier modifier, String name, String attribute) {
        return modifier.name().equals(name) && modifier.attribute().equals(attribute);
    }
}
