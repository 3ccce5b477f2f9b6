package dev.deadwood.core.life;

import dev.deadwood.core.creature.Creature;
import dev.deadwood.core.creature.Measure;
import dev.deadwood.core.creature.Modifier;
import dev.deadwood.core.creature.Stats;
import dev.deadwood.core.engine.Agent;
import dev.deadwood.core.item.Gear;
import dev.deadwood.core.item.GearSlot;
import dev.deadwood.core.value.Entity;
import dev.deadwood.core.value.Point;
import java.util.List;
import java.util.Map;

/**
 * One creature in a {@link Life}. The game moves and turns it. All else changes through that simulation, and never while trees tick.
 * Only Deadwood implements this.
 */
public interface Being {
    /** A tick so long ago that no animation shows it. */
    int NEVER = Integer.MIN_VALUE / 2;

    /** Its entity id: the game's, if it was adopted or the game made its entity. */
    long id();

    /** Its kind. */
    Creature creature();

    /** The name that this one was given; empty if it has none. */
    String label();

    /** The game's own object for it, from {@link Space#enter}. With a {@code GameWorld} there is none, and this throws. */
    Object body();

    /** Its brain's run, for sending it events and setting its keys. */
    Agent<?> agent();

    /** Reads a variable, boxed as {@link Agent#get} describes. */
    Object get(String variable);

    /** Its attributes and body as they are now. */
    Stats stats();

    /** In metres. */
    double width();

    /** Whether a bool of its body, such as {@link Measure#FLYING}, is true. */
    boolean is(Measure measure);

    /** Its position, in metres. */
    double x();

    /** Its position, in metres. */
    double y();

    /** Its height, in metres. */
    double z();

    /** Where it is. If the game keeps positions, this and the coordinates ask the game. */
    Point position();

    /**
     * Where to draw it: this share of the way from where it was before the latest tick to where it is now. A position that the game
     * keeps is not interpolated.
     */
    Point positionAt(double alpha);

    /** With {@link #facingY}, a vector of length 1 along which it looks. */
    double facingX();

    /** See {@link #facingX}. */
    double facingY();

    /** In metres along the ground, from its middle. */
    double distanceTo(double x, double y);

    /** Moves it, at the same height. Call this from {@link Space#move}, or between ticks. */
    void place(double x, double y);

    /** Moves it, to a place that may have another height. */
    void place(Point at);

    /** Turns it to look along a vector, unless that has no length. */
    void turn(double dx, double dy);

    /** From 0 to {@link Stats#maxHealth}, unless the game keeps it. */
    double health();

    /** False from its death on, while its corpse lies and after it is gone. */
    boolean isAlive();

    /** Whether it is on fire. */
    boolean isBurning();

    /** The modifiers that trees and the game have added. */
    List<Modifier> modifiers();

    /** What it holds and wears, in the order of the slots. */
    Map<GearSlot, Gear> equipment();

    /** The id of what it rides, or {@link Entity#NONE_ID}. */
    long mount();

    /** The id of what rides it, or {@link Entity#NONE_ID}. */
    long rider();

    /** The tick of its last attack, or {@link #NEVER}. */
    int struckAt();

    /** The tick in which it last lost health, or {@link #NEVER}. */
    int hurtAt();

    /** Whether searches may find it. Its death config says whether they find its corpse. */
    boolean isIndexed();

    /** Whether it pushes other creatures, and they push it. */
    boolean collidesWithCreatures();

    /** Whether walls stop it. */
    boolean collidesWithObstacles();

    /** Whether it keeps to its flight height. A flyer that does not is falling, or has fallen. */
    boolean isAloft();

    /** Whether it leans with the slope under it. */
    boolean tiltsWithGround();

    /** How much of its death animation has played, from 0 to 1. */
    double deathProgress();

    /** From 1, solid, to 0 as its corpse fades. */
    double opacity();
}
