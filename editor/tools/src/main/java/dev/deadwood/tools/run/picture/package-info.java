/** Draws the world with a few shapes, on whatever surface is at hand: the editor's canvas or a PNG. */
@NullMarked
package dev.deadwood.tools.run.picture;

import org.jspecify.annotations.NullMarked;
