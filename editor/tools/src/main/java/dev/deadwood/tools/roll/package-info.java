/** Rolls spawn rules and loot tables many times, and works out the odds. */
@NullMarked
package dev.deadwood.tools.roll;

import org.jspecify.annotations.NullMarked;
