/** Writes a compiled project as flat tables, for engines that have no compiler. */
@NullMarked
package dev.deadwood.tools.exchange.bundle;

import org.jspecify.annotations.NullMarked;
