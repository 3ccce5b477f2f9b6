/** A creature's saved data as NBT. */
@NullMarked
package dev.deadwood.nbt;

import org.jspecify.annotations.NullMarked;
