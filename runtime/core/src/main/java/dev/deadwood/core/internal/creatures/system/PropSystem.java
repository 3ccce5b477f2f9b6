package dev.deadwood.core.internal.creatures.system;

import static dev.deadwood.core.internal.android.Backports.toList;
import static java.util.Objects.requireNonNull;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.internal.creatures.config.Loot;
import dev.deadwood.core.internal.creatures.config.MeasureFields;
import dev.deadwood.core.internal.creatures.config.Trigger;
import dev.deadwood.core.internal.format.schema.Shape;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.item.ItemType;
import dev.deadwood.core.life.Being;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.life.Prop;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The items, actors, effects and sounds that are in the world. */
public final class PropSystem {
    /** How far beyond its body a creature notices an item. */
    public static final double ITEM_REACH = 1;

    private static final double SOUND_SECONDS = 1;
    private static final double EXPERIENCE_SECONDS = 10;

    private final LifeSimulation life;

    /** In id order. */
    final NavigableMap<Integer, Prop> all = new TreeMap<>();

    int nextId;

    /** Those that will end by themselves, the soonest first. Some may have ended otherwise. */
    private final Queue<Prop> mortal = new PriorityQueue<>(Comparator.comparingLong(Prop::until));

    /** The ids of those that follow a creature, or that govern one. */
    private final Set<Integer> bound = new TreeSet<>();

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
                being,
                Prop.Kind.SOUND,
                being.creature().sounds().getOrDefault(sound, sound),
                volume,
                new Point(being.x, being.y),
                SOUND_SECONDS,
                Optional.empty());
    }

    /** Makes an actor, effect or sound appear. A negative life span is for ever. */
    public void show(
            @Nullable BeingState source,
            Prop.Kind kind,
            String what,
            double amount,
            Point at,
            double lifeSpan,
            Optional<Prop.Tie> tie) {
        add(source, kind, what, amount, at, lifeSpan, tie, Optional.empty());
    }

    /** Puts items on the ground. */
    public void drop(@Nullable BeingState source, Gear gear, int count, Point at) {
        ItemType item = life.content().items().get(gear.item());
        if (item != null) {
            add(source, Prop.Kind.ITEM, gear.item(), count, at, item.lifeSpan(), Optional.empty(), Optional.of(gear));
        }
    }

    /** The nearest item of this name within a creature's reach, the oldest among equals. */
    public Optional<Prop> reachable(SimulatedBeing being, String item) {
        ToDoubleFunction<Prop> distance =
                prop -> being.distanceTo(prop.at().x(), prop.at().y());
        return all.values().stream()
                .filter(prop -> prop.kind() == Prop.Kind.ITEM && prop.what().equals(item) && isWithinReach(being, prop))
                .min(Comparator.comparingDouble(distance));
    }

    /** Has a creature equip one such item, if there still is one, and drop what it had in that slot. */
    public void pickUp(SimulatedBeing being, String item, double dropChance) {
        reachable(being, item).ifPresent(prop -> {
            GearSlot slot = life.content().item(item).slot();
            Gear old = being.equipment.get(slot);
            all.compute(prop.id(), (id, same) -> prop.amount() > 1 ? oneFewer(prop) : null);
            life.condition.equip(being, slot, prop.gear().orElseThrow().droppingAt(dropChance));
            if (old != null) {
                drop(being, old.droppingAt(-1), 1, new Point(being.x, being.y));
            }
        });
    }

    void playOwn(SimulatedBeing being, String sound) {
        if (being.creature().sounds().containsKey(sound)) {
            play(being, sound, 1);
        }
    }

    void drop(BeingState source, Loot loot, Point at) {
        loot.stacks().forEach(stack -> drop(source, stack.gear(), stack.count(), at));
        show(source, Prop.Kind.EXPERIENCE, "", loot.experience(), at, EXPERIENCE_SECONDS, Optional.empty());
    }

    void govern(SimulatedBeing being, double lifeSpan, Optional<Prop.Tie> tie) {
        show(being, Prop.Kind.LEASE, being.creature().name(), 1, new Point(being.x, being.y), lifeSpan, tie);
    }

    boolean hasRoom(@Nullable BeingState source, int taken) {
        if (taken >= SafetyLimit.PROPS.limit()) {
            life.reporter.reportLimit(
                    SafetyLimit.PROPS,
                    SafetyLimit.PROPS.limit(),
                    source == null ? "" : source.creature().name());
        }
        return taken < SafetyLimit.PROPS.limit();
    }

    /** Sets off the reaction of each creature that has an item within its reach. */
    void offerItems() {
        if (all.isEmpty()
                || life.content().creatures().values().stream()
                        .allMatch(compiledCreature -> compiledCreature.reaction(Trigger.SEES_ITEM) == null)) {
            return;
        }
        double farthest = ITEM_REACH
                + ((Shape.Value) MeasureFields.of(Measure.WIDTH).shape())
                                .range()
                                .max()
                        / 2;
        for (Prop prop : all.values().stream()
                .filter(each -> each.kind() == Prop.Kind.ITEM)
                .collect(toList())) {
            for (Being near : life.space().within(prop.at().x(), prop.at().y(), farthest, "")) {
                SimulatedBeing being = (SimulatedBeing) near;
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
    void advance() {
        Set<Integer> ended = new TreeSet<>();
        for (int id : List.copyOf(bound)) {
            if (!follow(requireNonNull(all.get(id)))) {
                ended.add(id);
            }
        }
        while (!mortal.isEmpty() && mortal.element().until() <= life.now()) {
            ended.add(mortal.remove().id());
        }
        for (int id : ended) {
            bound.remove(id);
            Optional.ofNullable(all.remove(id)).flatMap(this::governed).ifPresent(life.deaths::remove);
        }
    }

    void restore(List<Prop> saved, int savedNextId) {
        all.clear();
        mortal.clear();
        bound.clear();
        saved.forEach(this::keep);
        nextId = savedNextId;
    }

    private void keep(Prop prop) {
        all.put(prop.id(), prop);
        if (prop.until() < Long.MAX_VALUE) {
            mortal.add(prop);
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
                            : carry(prop, offsetFrom(requireNonNull(parent), tie.offset())));
        }
        return !(tie != null && orphaned && tie.goesWithParent())
                && (prop.kind() != Prop.Kind.LEASE || life.find(prop.source()) != null);
    }

    private Prop carry(Prop prop, Point to) {
        governed(prop).ifPresent(being -> being.place(to.x(), to.y()));
        return moved(prop, to, prop.tie());
    }

    private Optional<SimulatedBeing> governed(Prop prop) {
        return Optional.ofNullable(prop.kind() == Prop.Kind.LEASE ? life.find(prop.source()) : null);
    }

    private void add(
            @Nullable BeingState source,
            Prop.Kind kind,
            String what,
            double amount,
            Point at,
            double lifeSpan,
            Optional<Prop.Tie> tie,
            Optional<Gear> gear) {
        if (amount > 0 && Point.isSomewhere(at.x(), at.y()) && hasRoom(source, all.size())) {
            keep(new Prop(
                    nextId,
                    kind,
                    what,
                    amount,
                    at,
                    life.now(),
                    lifeSpan < 0 ? Long.MAX_VALUE : life.now() + Time.micros(lifeSpan),
                    source == null ? Entity.NONE_ID : source.id,
                    tie,
                    gear));
            nextId++;
            if (kind != Prop.Kind.LEASE) {
                life.reporter.add(
                        LifeEvent.Kind.valueOf(kind.name()),
                        source,
                        new LifeEvent.NewProp(what, amount, at.x(), at.y()));
            }
        }
    }

    private static boolean isWithinReach(SimulatedBeing being, Prop prop) {
        return being.distanceTo(prop.at().x(), prop.at().y()) <= ITEM_REACH + being.width() / 2;
    }

    /** The point that is {@code offset} ahead of a creature and to its right. */
    static Point offsetFrom(BeingState parent, Point offset) {
        return new Point(
                parent.x + offset.x() * parent.facingX - offset.y() * parent.facingY,
                parent.y + offset.x() * parent.facingY + offset.y() * parent.facingX);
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

    private static Prop oneFewer(Prop prop) {
        return new Prop(
                prop.id(),
                prop.kind(),
                prop.what(),
                prop.amount() - 1,
                prop.at(),
                prop.from(),
                prop.until(),
                prop.source(),
                prop.tie(),
                prop.gear());
    }
}
