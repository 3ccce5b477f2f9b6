package dev.deadwood.tools.run.debug;

import static dev.deadwood.core.problem.Message.say;

import dev.deadwood.core.life.LifeEvent;
import dev.deadwood.core.problem.Message;
import java.util.Locale;

/** What a line of a creature's history is about, by which the history is filtered. */
public enum HistoryTopic {
    BEHAVIOUR,
    SENSES,
    COMBAT,
    STATUS,
    LIFE,
    EVENTS,
    DROPS,
    SOUNDS,
    FOOTSTEPS,
    LOG;

    public static HistoryTopic of(LifeEvent event) {
        return switch (event.kind()) {
            case STATE -> BEHAVIOUR;
            case STRIKE, SHOOT, IMPACT, HIT, HURT, DEATH -> COMBAT;
            case APPLY, EXPIRE -> STATUS;
            case SPAWN, REMOVE, CONVERT, WAVE -> LIFE;
            case NOTICE, LOSE -> SENSES;
            case SEND -> EVENTS;
            case NOISE -> FOOTSTEPS;
            case ITEM, EXPERIENCE, EFFECT, ACTOR -> DROPS;
            case SOUND -> isFootstep(event) ? FOOTSTEPS : SOUNDS;
            case LOG, FAULT, LIMIT -> LOG;
        };
    }

    /** Footsteps and their noises would bury everything else. */
    public boolean isShownAtFirst() {
        return this != FOOTSTEPS;
    }

    public Message title() {
        return switch (this) {
            case BEHAVIOUR -> say("Behaviour");
            case SENSES -> say("Senses");
            case COMBAT -> say("Attacks, damage and death");
            case STATUS -> say("Status effects");
            case LIFE -> say("Spawning and removal");
            case EVENTS -> say("Sent events");
            case DROPS -> say("Drops and effects");
            case SOUNDS -> say("Sounds");
            case FOOTSTEPS -> say("Footsteps and noises");
            case LOG -> say("Log lines and errors");
        };
    }

    /** The engine plays no footsteps of its own, so they are known only by the name of their sound. */
    private static boolean isFootstep(LifeEvent event) {
        return event.facts() instanceof LifeEvent.NewProp sound
                && sound.what().toLowerCase(Locale.ROOT).contains("step");
    }
}
