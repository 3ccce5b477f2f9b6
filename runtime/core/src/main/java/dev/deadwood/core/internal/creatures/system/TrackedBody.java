package dev.deadwood.core.internal.creatures.system;

/** A body whose space indexes positions, and so must hear of every move, whoever makes it. */
public interface TrackedBody {
    void placed(double x, double y);
}
