/** What the preview runs for the nodes, properties and functions that a game declares: their stand-ins, or the game's plugin. */
@NullMarked
package dev.deadwood.world.game;

import org.jspecify.annotations.NullMarked;
