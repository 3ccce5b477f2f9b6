/** Imports orthogonal maps from the Tiled editor as worlds. */
@NullMarked
package dev.deadwood.tools.exchange.tiled;

import org.jspecify.annotations.NullMarked;
