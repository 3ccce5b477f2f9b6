package dev.deadwood.core.internal;

/**
 * A class of the public API that only forwards to an internal object. It adds no public members to its subclasses, and
 * {@link Facades#unwrap} lets one API package reach the object behind another's class.
 *
 * @param <T> the class of the internal object
 */
public abstract class Facade<T> {
    final T implementation;

    protected Facade(T implementation) {
        this.implementation = implementation;
    }
}
