/** The simulation. Each tick, brains think in parallel on the world as it stood; then their intents apply in id order. */
@NullMarked
package dev.deadwood.world.sim;

import org.jspecify.annotations.NullMarked;
