/** Whole creatures, from spawn to removal. Start at {@link dev.deadwood.core.life.Life}. */
@NullMarked
package dev.deadwood.core.life;

import org.jspecify.annotations.NullMarked;
