/** Reads the projects and trees of behavior3editor. */
@NullMarked
package dev.deadwood.tools.exchange.behavior3;

import org.jspecify.annotations.NullMarked;
