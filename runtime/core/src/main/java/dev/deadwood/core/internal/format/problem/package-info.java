/** Collects problems, and guesses what a misspelt name meant. */
@NullMarked
package dev.deadwood.core.internal.format.problem;

import org.jspecify.annotations.NullMarked;
