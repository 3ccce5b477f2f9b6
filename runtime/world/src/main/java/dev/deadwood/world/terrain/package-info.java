/** The ground: tiles, lines of sight and paths around walls. It knows nothing of creatures. */
@NullMarked
package dev.deadwood.world.terrain;

import org.jspecify.annotations.NullMarked;
