/** Writes loot tables as a data pack for Minecraft: Java Edition. */
@NullMarked
package dev.deadwood.tools.exchange.minecraft;

import org.jspecify.annotations.NullMarked;
