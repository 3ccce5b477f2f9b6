/** How a game gives its code to the nodes, functions and properties that it declares. */
@NullMarked
package dev.deadwood.core.binding;

import org.jspecify.annotations.NullMarked;
