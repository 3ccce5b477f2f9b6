package dev.deadwood.core.internal.creatures.system;

/** A body whose space indexes positions, and so must hear of every move, whoever makes it. */
public interface TrackedBody {
    void placed(double x, double y);

    /** Reads what its creature's tick will, so that it is in the processor's cache by then. The result means nothing. */
    long touch();

    /** As {@link #touch}, for what it refers to. */
    long touchPath();
}
