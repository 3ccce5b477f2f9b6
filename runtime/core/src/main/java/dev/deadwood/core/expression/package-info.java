/** Compiled expressions, as a game's own decorators and composites evaluate them. */
@NullMarked
package dev.deadwood.core.expression;

import org.jspecify.annotations.NullMarked;
