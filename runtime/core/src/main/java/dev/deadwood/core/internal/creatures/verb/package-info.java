/** The built-in nodes, functions and properties that need creatures or a space. */
@NullMarked
package dev.deadwood.core.internal.creatures.verb;

import org.jspecify.annotations.NullMarked;
