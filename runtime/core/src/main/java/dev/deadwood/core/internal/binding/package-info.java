/** Connects a game's code to the nodes, functions and properties that it declares. */
@NullMarked
package dev.deadwood.core.internal.binding;

import org.jspecify.annotations.NullMarked;
