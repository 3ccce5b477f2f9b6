/** The interpreter, and the memory of agents. A program is immutable and shared; all that changes is in each agent's two arrays. */
@NullMarked
package dev.deadwood.core.internal.run;

import org.jspecify.annotations.NullMarked;
