/** Runs behavior trees. A {@link dev.deadwood.core.engine.Population} ticks agents, each of which runs a shared program. */
@NullMarked
package dev.deadwood.core.engine;

import org.jspecify.annotations.NullMarked;
