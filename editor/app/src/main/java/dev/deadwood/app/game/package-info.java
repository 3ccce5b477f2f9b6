/** The views of linked games and recordings. */
@NullMarked
package dev.deadwood.app.game;

import org.jspecify.annotations.NullMarked;
