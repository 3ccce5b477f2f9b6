package dev.deadwood.tools.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.json.Json;
import dev.deadwood.core.life.Cap;
import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import dev.deadwood.core.value.Values;
import java.util.function.Function;

/** Puts an event into words, for a line that starts with the name of whom it is about. */
public final class Narration {
    private Narration() {}

    public static Message of(LifeEvent event) {
        Json.Obj details = event.details();
        String what = details.text("what");
        Function<String, String> number = name -> Values.text(details.number(name, 0));
        return switch (event.kind()) {
            case SPAWN -> say("spawns");
            case HIT -> say("hits #{0} for {1}", number.apply("target"), number.apply("damage"));
            case HURT -> say("loses {0} to {1}", number.apply("damage"), details.text("cause"));
            case DEATH ->
                details.get("killer") == null
                        ? say("dies of {0}", details.text("cause"))
                        : say("is killed by #{0}", number.apply("killer"));
            case REMOVE -> say("is removed");
            case CONVERT -> say("turns into {0} #{1}", what, number.apply("target"));
            case ACTOR, EFFECT -> say("leaves {0}", what);
            case SOUND -> say("sounds {0}", what);
            case ITEM -> say("drops {0} × {1}", number.apply("amount"), what);
            case EXPERIENCE -> say("drops {0} experience", number.apply("amount"));
            case WAVE -> say("Wave {0} of {1} begins", number.apply("amount"), what);
            case SEND ->
                details.get("value") == null
                        ? say("sends {0} to #{1}", what, number.apply("target"))
                        : say("sends {0} to #{1}, with {2}", what, number.apply("target"), details.text("value"));
            case STATE -> say("enters the state {0}", what);
            case LIMIT -> Cap.valueOf(what).explain((int) details.number("amount", 0), details.text("of"));
            case LOG, FAULT -> say("{0}", details.text("message"));
        };
    }
}
