/** Rolls spawn rules and loot tables many times, and computes the odds. */
@NullMarked
package dev.deadwood.tools.analysis.odds;

import org.jspecify.annotations.NullMarked;
