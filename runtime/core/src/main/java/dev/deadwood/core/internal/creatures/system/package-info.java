/** The simulation of creatures: one class for each of spawning, combat, deaths and the like. */
@NullMarked
package dev.deadwood.core.internal.creatures.system;

import org.jspecify.annotations.NullMarked;
