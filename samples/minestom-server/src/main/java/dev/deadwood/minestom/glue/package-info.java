/** All the code between Minestom and Deadwood. Start at {@link dev.deadwood.minestom.glue.Creatures}. */
@NullMarked
package dev.deadwood.minestom.glue;

import org.jspecify.annotations.NullMarked;
