package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.internal.creatures.system.SafetyLimit;
import dev.deadwood.core.internal.format.value.ShownValue;
import dev.deadwood.core.internal.format.value.Values;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts an event into words. {@link DebugNames} names the creatures in them. */
public final class EventText {
    private static final Pattern ID = Pattern.compile("#(\\d{1,9})");

    private EventText() {}

    /** The whole sentence, starting with whom it is about. */
    public static Message withSubject(LifeEvent event) {
        return event.entity() == Entity.NONE_ID ? of(event) : say("{0} {1}", who(event.entity()), of(event));
    }

    /** The words that follow the name of whom it is about. */
    public static Message of(LifeEvent event) {
        LifeEvent.Facts facts = event.facts();
        if (facts instanceof LifeEvent.Spawn) {
            return say("spawns");
        }
        if (facts instanceof LifeEvent.Hit hit) {
            return say("hits {0} for {1}", who(hit.target()), Values.text(hit.damage()));
        }
        if (facts instanceof LifeEvent.Hurt hurt) {
            return say("takes {0} damage from {1}", Values.text(hurt.damage()), hurt.cause());
        }
        if (facts instanceof LifeEvent.Death death) {
            return death.killer() == Entity.NONE_ID
                    ? say("dies of {0}", death.cause())
                    : say("is killed by {0}", who(death.killer()));
        }
        if (facts instanceof LifeEvent.Conversion conversion) {
            return say("turns into {0}", conversion.creature());
        }
        if (facts instanceof LifeEvent.NewProp prop) {
            return of(event.kind(), prop);
        }
        if (facts instanceof LifeEvent.Sensing sensing) {
            return event.kind() == LifeEvent.Kind.NOTICE
                    ? noticing(sensing)
                    : say("loses track of {0}", who(sensing.target()));
        }
        if (facts instanceof LifeEvent.Landing landing) {
            return of(landing);
        }
        if (facts instanceof LifeEvent.Shot shot) {
            return of(event.kind(), shot);
        }
        if (facts instanceof LifeEvent.StatusChange change) {
            return event.kind() == LifeEvent.Kind.APPLY ? applying(change) : say("no longer has {0}", change.effect());
        }
        if (facts instanceof LifeEvent.Wave wave) {
            return say("Wave {0} of {1} begins", wave.number(), wave.rule());
        }
        if (facts instanceof LifeEvent.Send send) {
            return send.value() == null
                    ? say("sends {0} to {1}", send.event(), who(send.target()))
                    : say("sends {0} to {1}, with {2}", send.event(), who(send.target()), valueIn(send.value()));
        }
        if (facts instanceof LifeEvent.StateChange change) {
            return say("enters the state {0}", change.name());
        }
        if (facts instanceof LifeEvent.Limit limit) {
            return SafetyLimit.valueOf(limit.name()).explain(limit.amount(), limit.creature());
        }
        if (facts instanceof LifeEvent.Log log) {
            return say("{0}", valueIn(log.message()));
        }
        return facts instanceof LifeEvent.Failure failure ? say("{0}", failure.message()) : say("is removed");
    }

    private static Message of(LifeEvent.Kind kind, LifeEvent.NewProp prop) {
        return switch (kind) {
            case SOUND -> say("plays the sound {0}", prop.what());
            case ITEM -> say("drops {0} × {1}", Values.text(prop.amount()), prop.what());
            case EXPERIENCE -> say("drops {0} experience", Values.text(prop.amount()));
            case NOISE -> say("makes a noise that carries {0} m", Values.text(prop.amount()));
            default -> say("leaves {0}", prop.what());
        };
    }

    private static Message noticing(LifeEvent.Sensing sensing) {
        ShownValue other = who(sensing.target());
        return switch (sensing.sense()) {
            case "hearing" -> say("notices {0} by a noise", other);
            case "damage" -> say("notices {0}, who has hurt it", other);
            case "ally" -> say("is told of {0} by a friend", other);
            default -> say("notices {0} by sight", other);
        };
    }

    private static Message of(LifeEvent.Landing landing) {
        return switch (landing.victims()) {
            case 0 -> say("strikes, with nobody in reach");
            case 1 -> say("strikes one creature");
            default -> say("strikes {0} creatures at once", landing.victims());
        };
    }

    private static Message of(LifeEvent.Kind kind, LifeEvent.Shot shot) {
        boolean hasTarget = shot.target() != Entity.NONE_ID;
        if (kind == LifeEvent.Kind.SHOOT) {
            return hasTarget
                    ? say("shoots {0} at {1}", shot.projectile(), who(shot.target()))
                    : say("shoots {0}", shot.projectile());
        }
        return hasTarget
                ? say("lands its {0} on {1}", shot.projectile(), who(shot.target()))
                : say("lands its {0} at {1}", shot.projectile(), Values.text(new Point(shot.x(), shot.y())));
    }

    private static Message applying(LifeEvent.StatusChange change) {
        String effect = change.stacks() > 1 ? change.effect() + " ×" + change.stacks() : change.effect();
        return change.source() == Entity.NONE_ID
                ? say("gets {0}", effect)
                : say("gets {0} from {1}", effect, who(change.source()));
    }

    private static ShownValue who(long id) {
        return new ShownValue(new Entity(id));
    }

    /** An event holds its value as text, in which a creature is its id. Any other text is the designer's, and stays as it is. */
    private static Object valueIn(String text) {
        Matcher id = ID.matcher(text);
        return id.matches() ? who(Integer.parseInt(id.group(1))) : text;
    }
}
