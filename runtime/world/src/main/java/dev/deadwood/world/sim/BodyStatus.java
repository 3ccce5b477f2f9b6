package dev.deadwood.world.sim;

import dev.deadwood.core.internal.creatures.config.StatusEffect;
import dev.deadwood.core.internal.creatures.system.ClaimSystem;
import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.run.Interpreter;
import dev.deadwood.core.life.ActiveEffect;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.value.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn of a creature's senses, status effects, squad and claims. Immutable.
 *
 * @param view null if it sees nothing
 * @param squad empty if it is in none
 * @param tokens the names of the tokens that it holds
 * @param places the middles of the square metres that it has claimed
 */
public record BodyStatus(
        @Nullable FieldOfView view,
        List<Contact> contacts,
        List<Effect> effects,
        String squad,
        boolean leads,
        List<String> tokens,
        List<Point> places) {
    public static final BodyStatus NONE = new BodyStatus(null, List.of(), List.of(), "", false, List.of(), List.of());

    /** A status effect, with what its file says of it. */
    public record Effect(ActiveEffect active, String colour, boolean stuns) {}

    public static BodyStatus of(SimulatedBeing being, LifeSimulation life) {
        return of(being, life, interpreterFor(life));
    }

    /** One with which a thread can read statuses at this tick. */
    static Interpreter interpreterFor(LifeSimulation life) {
        Interpreter interpreter = life.newInterpreter();
        interpreter.setClock(life.clock());
        return interpreter;
    }

    static BodyStatus of(SimulatedBeing being, LifeSimulation life, Interpreter interpreter) {
        boolean isPlain = !being.compiledCreature().senses().perceives()
                && being.effects().isEmpty()
                && being.squad().isEmpty()
                && being.claims().isEmpty();
        if (isPlain || !being.isAlive()) {
            return NONE;
        }
        List<Effect> effects = new ArrayList<>(0);
        for (ActiveEffect active : being.effects()) {
            StatusEffect type = life.content().effect(active.effect());
            effects.add(new Effect(active, type.colour(), type.stuns()));
        }
        List<String> tokens = new ArrayList<>(0);
        List<Point> places = new ArrayList<>(0);
        for (ClaimSystem.Claim claim : being.claims()) {
            claim.place().ifPresentOrElse(places::add, () -> tokens.add(claim.name()));
        }
        return new BodyStatus(
                FieldOfView.of(being, life, interpreter),
                being.contacts(),
                List.copyOf(effects),
                being.squad(),
                !being.squad().isEmpty() && life.squads.indexOf(being) == 0,
                List.copyOf(tokens),
                List.copyOf(places));
    }

    /** Its greatest awareness of any creature, from 0 to 1. */
    public double awareness() {
        double greatest = 0;
        for (Contact contact : contacts) {
            greatest = Math.max(greatest, contact.awareness());
        }
        return greatest;
    }

    public boolean hasNoticed() {
        return contacts.stream().anyMatch(Contact::noticed);
    }

    /** The effect that keeps it stunned for longest, if it is stunned. */
    public Optional<Effect> stun() {
        return effects.stream()
                .filter(Effect::stuns)
                .max(Comparator.comparingLong(effect -> effect.active().until()));
    }
}
