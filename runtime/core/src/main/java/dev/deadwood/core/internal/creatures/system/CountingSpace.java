package dev.deadwood.core.internal.creatures.system;

import dev.deadwood.core.life.Space;

/** A space that counts the creatures in a wide range without listing them. */
public interface CountingSpace extends Space {
    /** How many living creatures within range have the tag, which may be empty. It is asked only while trees tick. */
    int countLiving(double x, double y, double range, String tag);
}
