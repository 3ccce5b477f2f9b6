package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.value.ExactJson;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.save.Saved;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The items, actors, effects and sounds that are in the world. */
public final class PropSystem implements LifeSystem {
    static final String NAME = "props";
    /** How far beyond its body a creature notices an item. */
    public static final double ITEM_REACH = 1;

    private static final double SOUND_SECONDS = 1;
    private static final double EXPERIENCE_SECONDS = 10;

    private final LifeSimulation life;

    /** In id order, which is that in which they are added. */
    private final Map<Integer, Prop> all = new LinkedHashMap<>();

    private int nextId;

    /** The ids of those that will end by themselves, by the time at which they do. */
    private final NavigableMap<Long, List<Integer>> mortal = new TreeMap<>();

    /** The ids of those that follow a creature, or that govern one. */
    private final Set<Integer> bound = new TreeSet<>();

    record State(int nextId, List<Prop> all) {}

    PropSystem(LifeSimulation life) {
        this.life = life;
    }

    /** Oldest first. */
    public Collection<Prop> all() {
        return Collections.unmodifiableCollection(all.values());
    }

    /** Plays the creature's sound of this name or, if it has none, the asset of this name. */
    public void play(SimulatedBeing being, String sound, double volume) {
        show(
                Origin.of(being),
                Prop.Kind.SOUND,
                being.creature().sounds().getOrDefault(sound, sound),
                volume,
                being.position(),
                SOUND_SECONDS,
                Optional.empty());
    }

    /** Makes an actor, effect or sound appear. A negative life span is for ever. */
    public void show(
            Origin source,
            Prop.Kind kind,
            String what,
            double amount,
            Point at,
            double lifeSpan,
            Optional<Prop.Tie> tie) {
        add(source, kind, what, amount, at, lifeSpan, tie, Optional.empty());
    }

    /** Puts items on the ground. */
    public void drop(Origin source, Gear gear, int count, Point at) {
        ItemType item = life.content().items().get(gear.item());
        if (item != null) {
            add(source, Prop.Kind.ITEM, gear.item(), count, at, item.lifeSpan(), Optional.empty(), Optional.of(gear));
        }
    }

    /** The nearest item of this name within a creature's reach, the oldest among equals. */
    public Optional<Prop> reachable(SimulatedBeing being, String item) {
        ToDoubleFunction<Prop> distance = prop -> being.position().distanceTo(prop.at());
        return all.values().stream()
                .filter(prop -> prop.kind() == Prop.Kind.ITEM && prop.what().equals(item) && isWithinReach(being, prop))
                .min(Comparator.comparingDouble(distance));
    }

    /** Has a creature equip one such item, if there still is one, and drop what it had in that slot. */
    public void pickUp(SimulatedBeing being, String item, double dropChance) {
        reachable(being, item).ifPresent(prop -> {
            GearSlot slot = life.content().item(item).slot();
            Gear old = being.equipment.get(slot);
            take(prop.id(), 1);
            life.condition.equip(being, slot, prop.gear().orElseThrow().droppingAt(dropChance));
            if (old != null) {
                drop(Origin.of(being), old.droppingAt(-1), 1, being.position());
            }
        });
    }

    /** Takes up to so many of a prop out of the world, and returns what was taken. */
    public Optional<Prop> take(int id, int count) {
        life.requireWritable();
        if (count < 1) {
            throw new IllegalArgumentException("The count must be 1 or more, not " + count);
        }
        Prop prop = all.get(id);
        if (prop == null || prop.kind() == Prop.Kind.LEASE) {
            return Optional.empty();
        }
        if (prop.amount() > count) {
            all.put(id, withAmount(prop, prop.amount() - count));
            return Optional.of(withAmount(prop, count));
        }
        all.remove(id);
        bound.remove(id);
        // A game that takes every drop would otherwise fill this with props that have long gone.
        mortal.computeIfPresent(
                prop.until(), (time, ids) -> ids.remove(Integer.valueOf(id)) && ids.isEmpty() ? null : ids);
        return Optional.of(prop);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Map<TickPhase, Runnable> steps() {
        return Map.of(TickPhase.EFFECTS, this::offerItems, TickPhase.FOLLOW, this::advance);
    }

    @Override
    public Object snapshot() {
        return new State(nextId, List.copyOf(all.values()));
    }

    @Override
    public void restore(@Nullable Object snapshot) {
        State state = snapshot == null ? new State(0, List.of()) : (State) snapshot;
        all.clear();
        mortal.clear();
        bound.clear();
        state.all().forEach(this::keep);
        nextId = state.nextId();
    }

    @Override
    public Json save() {
        return ExactJson.object(
                "nextId",
                nextId,
                "all",
                all.values().stream().map(SavedItems::write).collect(toList()));
    }

    /** An item that the project no longer has is left out. */
    @Override
    public Runnable read(Saved section, LoadedBeings beings) {
        List<Prop> loaded = section.at("all").items().stream()
                .map(SavedItems::readProp)
                .filter(prop ->
                        prop.kind() != Prop.Kind.ITEM || life.content().items().containsKey(prop.what()))
                .sorted(Comparator.comparingInt(Prop::id))
                .collect(toList());
        State state = new State(section.at("nextId").integer(0), loaded);
        return () -> restore(state);
    }

    void playOwn(SimulatedBeing being, String sound) {
        if (being.creature().sounds().containsKey(sound)) {
            play(being, sound, 1);
        }
    }

    void drop(Origin source, Loot loot, Point at) {
        loot.stacks().forEach(stack -> drop(source, stack.gear(), stack.count(), at));
        show(source, Prop.Kind.EXPERIENCE, "", loot.experience(), at, EXPERIENCE_SECONDS, Optional.empty());
    }

    void govern(SimulatedBeing being, double lifeSpan, Optional<Prop.Tie> tie) {
        show(Origin.of(being), Prop.Kind.LEASE, being.creature().name(), 1, being.position(), lifeSpan, tie);
    }

    boolean hasRoom(String creature, int taken) {
        if (taken >= SafetyLimit.PROPS.limit()) {
            life.reporter.reportLimit(SafetyLimit.PROPS, SafetyLimit.PROPS.limit(), creature);
        }
        return taken < SafetyLimit.PROPS.limit();
    }

    /** Sets off the reaction of each creature that has an item within its reach. */
    private void offerItems() {
        if (all.isEmpty() || !life.content().needs().items()) {
            return;
        }
        double farthest = ITEM_REACH + MeasureFields.greatest(Measure.WIDTH) / 2;
        List<Prop> items = new ArrayList<>();
        for (Prop prop : all.values()) {
            if (prop.kind() == Prop.Kind.ITEM) {
                items.add(prop);
            }
        }
        for (Prop prop : items) {
            for (long near : life.surroundings.within(Entity.NONE_ID, prop.at(), farthest, "")) {
                SimulatedBeing being = requireNonNull(life.find(near));
                if (being.isAlive()
                        && being.compiledCreature.reaction(Trigger.SEES_ITEM) != null
                        && isWithinReach(being, prop)
                        && all.containsKey(prop.id())) {
                    life.reactions.post(
                            being, () -> life.reactions.run(being, Trigger.SEES_ITEM, null, 0, prop.what()));
                }
            }
        }
    }

    /** Moves what is attached, and ends what has had its time or has lost its parent. */
    private void advance() {
        if (bound.isEmpty() && (mortal.isEmpty() || mortal.firstKey() > life.now())) {
            return;
        }
        Set<Integer> ended = new TreeSet<>();
        for (int id : List.copyOf(bound)) {
            if (!follow(requireNonNull(all.get(id)))) {
                ended.add(id);
            }
        }
        while (!mortal.isEmpty() && mortal.firstKey() <= life.now()) {
            ended.addAll(mortal.pollFirstEntry().getValue());
        }
        for (int id : ended) {
            bound.remove(id);
            Optional.ofNullable(all.remove(id)).flatMap(this::governed).ifPresent(life.deaths::remove);
        }
    }

    private void keep(Prop prop) {
        all.put(prop.id(), prop);
        if (prop.until() < Long.MAX_VALUE) {
            mortal.computeIfAbsent(prop.until(), time -> new ArrayList<>()).add(prop.id());
        }
        if (prop.tie().isPresent() || prop.kind() == Prop.Kind.LEASE) {
            bound.add(prop.id());
        }
    }

    /** Moves it with its parent, and says whether it lasts. */
    private boolean follow(Prop prop) {
        Prop.Tie tie = prop.tie().orElse(null);
        SimulatedBeing parent = tie == null ? null : life.find(tie.parent());
        boolean orphaned = parent == null || parent.phase == Phase.DESTROYING;
        if (tie != null) {
            all.put(
                    prop.id(),
                    orphaned
                            ? moved(prop, prop.at(), Optional.empty())
                            : carry(prop, Origin.of(parent).offsetBy(tie.offset())));
        }
        return !(tie != null && orphaned && tie.goesWithParent())
                && (prop.kind() != Prop.Kind.LEASE || life.find(prop.source()) != null);
    }

    private Prop carry(Prop prop, Point to) {
        governed(prop).ifPresent(being -> being.place(to));
        return moved(prop, to, prop.tie());
    }

    private Optional<SimulatedBeing> governed(Prop prop) {
        return Optional.ofNullable(prop.kind() == Prop.Kind.LEASE ? life.find(prop.source()) : null);
    }

    private void add(
            Origin source,
            Prop.Kind kind,
            String what,
            double amount,
            Point at,
            double lifeSpan,
            Optional<Prop.Tie> tie,
            Optional<Gear> gear) {
        if (amount > 0 && Point.isSomewhere(at.x(), at.y()) && hasRoom(source.creature(), all.size())) {
            keep(new Prop(
                    nextId,
                    kind,
                    what,
                    amount,
                    at,
                    life.now(),
                    lifeSpan < 0 ? Long.MAX_VALUE : life.now() + Time.micros(lifeSpan),
                    source.id(),
                    tie,
                    gear));
            nextId++;
            if (kind != Prop.Kind.LEASE) {
                life.reporter.add(new LifeEvent(
                        life.tickNumber(),
                        LifeEvent.Kind.valueOf(kind.name()),
                        source.id(),
                        source.creature(),
                        new LifeEvent.NewProp(nextId - 1, what, amount, at.x(), at.y(), at.z())));
            }
        }
    }

    private static boolean isWithinReach(SimulatedBeing being, Prop prop) {
        return being.position().distanceTo(prop.at()) <= ITEM_REACH + being.width() / 2;
    }

    private static Prop moved(Prop prop, Point to, Optional<Prop.Tie> tie) {
        return new Prop(
                prop.id(),
                prop.kind(),
                prop.what(),
                prop.amount(),
                to,
                prop.from(),
                prop.until(),
                prop.source(),
                tie,
                prop.gear());
    }

    private static Prop withAmount(Prop prop, double amount) {
        return new Prop(
                prop.id(),
                prop.kind(),
                prop.what(),
                amount,
                prop.at(),
                prop.from(),
                prop.until(),
                prop.source(),
                prop.tie(),
                prop.gear());
    }
}
