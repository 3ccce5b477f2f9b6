/** The file of a saved game. docs/contributors/saves.md describes it. */
@NullMarked
package dev.deadwood.core.internal.save;

import org.jspecify.annotations.NullMarked;
