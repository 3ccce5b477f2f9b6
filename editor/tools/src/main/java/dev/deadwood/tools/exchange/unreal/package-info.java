/** Writes death configs for the MassBattle plugin of Unreal Engine. */
@NullMarked
package dev.deadwood.tools.exchange.unreal;

import org.jspecify.annotations.NullMarked;
