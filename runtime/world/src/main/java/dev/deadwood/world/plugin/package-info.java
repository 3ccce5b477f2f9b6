/** What a game implements, so that the preview runs its own code. This is the only package of this module that is for games. */
@NullMarked
package dev.deadwood.world.plugin;

import org.jspecify.annotations.NullMarked;
