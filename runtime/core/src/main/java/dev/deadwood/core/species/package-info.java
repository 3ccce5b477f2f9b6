/** Creatures, items, loot tables and spawn rules, compiled and ready to run. */
@NullMarked
package dev.deadwood.core.species;

import org.jspecify.annotations.NullMarked;
