package dev.deadwood.core.internal.run;

import dev.deadwood.core.engine.Status;

/** A faster way to tick a node that is already running. As a lambda it holds what it needs as constants, which the JVM can inline. */
@FunctionalInterface
public interface Resumption {
    Status resume(RunState run);
}
