/** The creatures of a running game, from spawn to removal. {@link dev.deadwood.core.life.Life} is the way in. */
@NullMarked
package dev.deadwood.core.life;

import org.jspecify.annotations.NullMarked;
