/** Creatures as data: the {@code .creature.json} file. */
@NullMarked
package dev.deadwood.core.creature;

import org.jspecify.annotations.NullMarked;
