/** The simulation. Each tick, trees tick in parallel on a read-only world; then their intents apply in id order. */
@NullMarked
package dev.deadwood.world.sim;

import org.jspecify.annotations.NullMarked;
