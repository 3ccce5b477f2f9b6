package dev.deadwood.tools.run.input;

import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.engine.Status;
import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Origin;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.schema.Literals;
import dev.deadwood.core.internal.format.value.Type;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.ProgramData;
import dev.deadwood.core.internal.program.Slot;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.json.Json;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import dev.deadwood.tools.model.document.Positions;
import dev.deadwood.world.sim.Body;
import dev.deadwood.world.sim.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies inputs to a world. One that is aimed at a creature which is not there does nothing. */
public final class InputApplier {
    /** How much a noise adds to the awareness of its maker's enemies. */
    private static final double NOISE_AWARENESS = 0.5;

    private final World world;
    private final LifeSimulation life;
    private ForcedResults forces = ForcedResults.NONE;

    public InputApplier(World world) {
        this.world = world;
        life = world.life();
    }

    /** The latest creature with this label, or the one with the id after a #. */
    public static Optional<SimulatedBeing> find(LifeSimulation life, String who) {
        return Input.idIn(who)
                .map(id -> Optional.ofNullable(life.find(id)))
                .orElseGet(() -> life.beings().stream()
                        .filter(being -> !who.isEmpty() && being.label().equals(who))
                        .reduce((earlier, later) -> later));
    }

    /** The input, named so that it finds the same creatures when an edit has shifted their ids: by label, or else by id and kind. What it places gets a label. */
    public Input pin(Input input) {
        Json.Obj json = input.json();
        if (input.action().equals("place") && json.text("label").isEmpty()) {
            return input.with(
                    "label",
                    Json.of(json.text("creature") + "_" + life.ticks() + "_"
                            + life.beings().size()));
        }
        for (String field : List.of("who", "by")) {
            Optional<SimulatedBeing> meant = find(life, json.text(field));
            String label = meant.map(SimulatedBeing::label).orElse("");
            if (meant.isPresent() && find(life, label).equals(meant)) {
                json = json.with(field, label);
            } else if (meant.isPresent() && field.equals("who")) {
                json = json.with("creature", meant.get().creature().name());
            }
        }
        return new Input(json);
    }

    /** The results that are forced, which are part of a run's state. */
    public ForcedResults forces() {
        return forces;
    }

    public void setForces(ForcedResults restored) {
        forces = restored;
    }

    /** Throws an {@link IllegalArgumentException} if the input names what the project or the creature lacks. */
    public void apply(Input input) {
        Json.Obj json = input.json();
        Point to = Positions.read(json.get("to")).orElse(new Point(0, 0));
        switch (input.action()) {
            case "place" ->
                life.births.spawn(
                        json.text("creature"),
                        onTheMap(to),
                        json.text("rule"),
                        born -> life.births.label(born, json.text("label")));
            case "drop" -> life.props.drop(Origin.NOBODY, Gear.of(json.text("item")), 1, onTheMap(to));
            case "noise" ->
                life.perception.makeNoise(
                        find(life, json.text("by")).orElse(null),
                        onTheMap(to),
                        InputSchema.RANGE.number(json),
                        NOISE_AWARENESS);
            default -> find(life, input.who()).ifPresent(who -> apply(input.action(), who, to, json));
        }
    }

    private void apply(String action, SimulatedBeing who, Point to, Json.Obj json) {
        if (!List.of("", who.creature().name()).contains(json.text("creature"))) {
            throw new IllegalArgumentException("`" + action + "` was meant for a " + json.text("creature") + ", but "
                    + json.text("who") + " is a " + who.creature().name());
        }
        SimulatedBeing by = find(life, json.text("by")).orElse(null);
        switch (action) {
            case "kill" -> life.deaths.kill(who, by, "attack");
            case "damage" -> life.combat.hurt(who, by, InputSchema.AMOUNT.number(json), "attack");
            case "ignite" -> life.fire.ignite(who, by, InputSchema.AMOUNT.number(json), 1);
            case "move" -> world.carry(who, onTheMap(to));
            case "steer" -> steer(who, to, InputSchema.SNEAK.flag(json));
            case "apply" -> {
                StatusEffect effect = life.content().effect(json.text("effect"));
                life.effects.apply(who, effect, by == null ? Entity.NONE_ID : by.id(), effect.duration());
            }
            case "release" -> world.steer(who, Point.NOWHERE);
            case "strike" -> strike(who);
            case "equip" ->
                life.condition.equip(who, life.content().item(json.text("item")).slot(), Gear.of(json.text("item")));
            case "set" -> set(who, json.text("key"), json.get("value"));
            case "load" -> life.condition.load(who, json.object("value"));
            case "force" ->
                forces = forces.with(
                        Body.idOf(who.id()),
                        json.text("tree"),
                        json.text("node"),
                        json.get("result") == null
                                ? null
                                : Status.of(json.text("result").equals("success")));
            default -> throw new IllegalArgumentException("There is no action `" + action + "`");
        }
    }

    private Point onTheMap(Point place) {
        if (!world.map().contains(place.x(), place.y())) {
            throw new IllegalArgumentException(Values.text(place) + " is off the map");
        }
        return place;
    }

    private void steer(SimulatedBeing who, Point direction, boolean sneaks) {
        if (sneaks) {
            world.sneak(who, direction);
        } else {
            world.steer(who, direction);
        }
    }

    private void strike(SimulatedBeing who) {
        SimulatedBeing victim = (SimulatedBeing) life.space()
                .nearest(
                        who.x(),
                        who.y(),
                        who.stats().get(Measure.STEERED_REACH),
                        "",
                        (self, other) -> other != self
                                && other.isAlive()
                                && other.id() != self.mount()
                                && life.space().canSee(self, other),
                        who);
        if (victim != null && who.isAlive() && !life.effects.isStunned(who)) {
            who.turn(victim.x() - who.x(), victim.y() - who.y());
            life.combat.hurt(victim, who, who.stats().get(Measure.STEERED_DAMAGE), "attack");
        }
    }

    private void set(SimulatedBeing who, String key, @Nullable Json value) {
        Slot slot = who.agent()
                .program()
                .key(who.compiledCreature().variables().containsKey(key) ? ProgramData.variablePath(key) : key);
        Optional<Object> read;
        if (slot.type() == Type.ENTITY && value instanceof Json.Str name) {
            read = Optional.of(find(life, name.value())
                    .map(being -> new Entity(being.id()))
                    .orElse(Entity.NONE));
        } else if (value == null) {
            read = Optional.of(slot.type().blank());
        } else {
            read = Values.read(value, slot.type());
        }
        who.agent()
                .set(
                        slot,
                        read.orElseThrow(() -> new IllegalArgumentException(
                                "`" + key + "` must be " + Literals.describe(slot.type()) + ", not " + value)));
        life.condition.refresh(who);
    }
}
