/** Runs a tree with scripted leaves on the real engine. */
@NullMarked
package dev.deadwood.tools.run.trace;

import org.jspecify.annotations.NullMarked;
