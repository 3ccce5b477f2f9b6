/** A small Minecraft server: its world, its rules for players, and its entry point. */
@NullMarked
package dev.deadwood.minestom;

import org.jspecify.annotations.NullMarked;
