/** Kinds of creature, and their attributes. */
@NullMarked
package dev.deadwood.core.creature;

import org.jspecify.annotations.NullMarked;
