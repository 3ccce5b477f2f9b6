package dev.deadwood.core.creature;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** A kind of creature, as its file and those that it extends describe it. Only Deadwood implements this. */
public interface Creature {
    /** The name of its file, without the ending. */
    String name();

    /** Its own name, then those of the creatures that it extends. */
    List<String> kinds();

    /** What the game calls it. */
    String id();

    /** The tags by which searches find it. */
    Set<String> tags();

    /** The game's asset for each of its sounds, by the sound's name. */
    Map<String, String> sounds();

    /** How the editor's preview draws it. */
    Look look();

    /**
     * A simple appearance.
     *
     * @param figure the name of one of the preview's drawings
     * @param skin a colour, as {@code #rrggbb}
     * @param clothes a colour, as {@code #rrggbb}
     */
    record Look(String figure, String skin, String clothes) {}
}
