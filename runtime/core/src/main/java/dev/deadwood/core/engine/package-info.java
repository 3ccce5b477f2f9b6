/** Runs compiled trees. A program is immutable and shared; all that changes is in each agent's two arrays. */
@NullMarked
package dev.deadwood.core.engine;

import org.jspecify.annotations.NullMarked;
