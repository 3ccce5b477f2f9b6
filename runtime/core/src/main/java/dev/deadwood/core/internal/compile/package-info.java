/** Turns tree documents into programs, reporting every problem on the way. */
@NullMarked
package dev.deadwood.core.internal.compile;

import org.jspecify.annotations.NullMarked;
