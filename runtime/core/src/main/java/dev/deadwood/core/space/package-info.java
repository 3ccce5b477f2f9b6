/** A ready-made {@link dev.deadwood.core.life.Space} for a game to start from. */
@NullMarked
package dev.deadwood.core.space;

import org.jspecify.annotations.NullMarked;
