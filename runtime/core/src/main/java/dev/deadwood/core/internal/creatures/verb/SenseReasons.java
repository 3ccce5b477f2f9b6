package dev.deadwood.core.internal.creatures.verb;

import static dev.deadwood.core.internal.android.Backports.toList;
import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.system.LifeSimulation;
import dev.deadwood.core.internal.creatures.system.Sight;
import dev.deadwood.core.internal.creatures.system.SimulatedBeing;
import dev.deadwood.core.internal.format.problem.Messages;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.internal.program.Time;
import dev.deadwood.core.internal.run.RunState;
import dev.deadwood.core.life.Contact;
import dev.deadwood.core.problem.Message;
import java.util.Comparator;
import java.util.List;

/** Says, for a debugger, what a creature has sensed and why it has not sensed more. */
public final class SenseReasons {
    /** How many metres past its sight it looks for an enemy to explain. */
    private static final double LOOK_BEYOND = 64;

    private SenseReasons() {}

    public static Message describe(LifeSimulation life, Contact contact) {
        long percent = Math.round(contact.awareness() * 100);
        if (contact.visible()) {
            return say("{0} is in view. Awareness: {1}%", Reasons.who(contact.id()), percent);
        }
        String age = Reasons.metres((life.now() - contact.sensedAt()) / Time.MICROS_A_SECOND);
        Message how = switch (contact.sense()) {
            case "hearing" -> say("{0} was heard {1} s ago", Reasons.who(contact.id()), age);
            case "damage" -> say("{0} attacked it {1} s ago", Reasons.who(contact.id()), age);
            case "ally" -> say("A friend sensed {0} {1} s ago", Reasons.who(contact.id()), age);
            default -> say("{0} was seen {1} s ago", Reasons.who(contact.id()), age);
        };
        return say("{0}. Awareness: {1}%", how, percent);
    }

    /** Why it has no contact that is noticed, or none that is not. {@code run} is the creature's frame. */
    public static Message whyNobody(LifeSimulation life, SimulatedBeing self, boolean noticed, RunState run) {
        if (!self.compiledCreature().senses().perceives()) {
            return say("It has no senses. Give its creature a sightRange or a hearingRange");
        }
        Message nobody = noticed ? say("It has noticed nobody") : say("It suspects nobody");
        if (!self.contacts().isEmpty()) {
            return Messages.withPoints(nobody, self.contacts(), contact -> describe(life, contact));
        }
        Sight sight = life.perception.sightOf(self, run);
        List<SimulatedBeing> others = life.livingWithin(self, self.position(), sight.range(false) + LOOK_BEYOND);
        others.remove(self);
        others.sort(Comparator.comparingDouble(other -> self.position().distanceTo(other.position())));
        List<SimulatedBeing> enemies = others.stream()
                .filter(other ->
                        self.creature().faction().isEnemyOf(other.creature().faction()))
                .collect(toList());
        if (enemies.isEmpty() && !others.isEmpty()) {
            return say(
                    "{0}. The nearest creature, {1}, has the faction `{2}`, which is not an enemy of `{3}`",
                    nobody,
                    Reasons.who(others.get(0)),
                    others.get(0).creature().faction().name(),
                    self.creature().faction().name());
        }
        return Messages.withPoints(nobody, enemies, other -> whyUnseen(sight, self, other, false));
    }

    /** What keeps another creature out of its sight. It sees further if it has noticed the other. */
    public static Message whyUnseen(Sight sight, SimulatedBeing self, SimulatedBeing other, boolean isNoticed) {
        double distance = self.position().distanceTo(other.position());
        double range = sight.range(isNoticed);
        Message why = switch (sight.of(other, isNoticed)) {
            case TOO_FAR ->
                range == 0
                        ? say("it has no sight, and has not heard it")
                        : say("it sees only {0} m", Reasons.limit(distance, range));
            case OUTSIDE_CONE -> say("outside its {0}° view", Values.text(sight.angle()));
            case TOO_DARK ->
                say("too dark there to see past {0} m", Reasons.metres(sight.rangeAt(other.position(), isNoticed)));
            case BEHIND_WALL -> say("not visible, behind a wall");
            case SEEN -> say("in view at its next look");
        };
        return say(
                "{0} at {1} m: {2}",
                Reasons.who(other),
                distance > range ? Reasons.metresPast(distance, range) : Reasons.metres(distance),
                why);
    }
}
