package dev.deadwood.core.internal;

/** Gives Deadwood's own code the object behind a {@link Facade}. */
public final class Facades {
    private Facades() {}

    public static <T> T unwrap(Facade<T> facade) {
        return facade.implementation;
    }
}
