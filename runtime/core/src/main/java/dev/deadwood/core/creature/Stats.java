package dev.deadwood.core.creature;

/** A creature's attributes and body at one moment, with all modifiers applied. Immutable. Only Deadwood implements this. */
public interface Stats {
    /** An attribute; 0 if no creature has one of that name. */
    double attribute(String name);

    /** The attribute {@code maxHealth}, which every creature has. */
    double maxHealth();

    /** A value of its body or steering. True is 1 and false is 0. */
    double get(Measure measure);

    /** In metres. */
    double width();

    /** In metres. */
    double height();
}
