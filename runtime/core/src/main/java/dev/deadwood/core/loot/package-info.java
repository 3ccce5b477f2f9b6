/** Loot tables. */
@NullMarked
package dev.deadwood.core.loot;

import org.jspecify.annotations.NullMarked;
