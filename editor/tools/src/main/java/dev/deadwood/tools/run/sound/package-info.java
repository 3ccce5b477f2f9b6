/** Plays the sounds of a running world. */
@NullMarked
package dev.deadwood.tools.run.sound;

import org.jspecify.annotations.NullMarked;
