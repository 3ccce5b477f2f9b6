/** Writes typed declarations of a game's own nodes, in each language that has an engine. */
@NullMarked
package dev.deadwood.tools.exchange.codegen;

import org.jspecify.annotations.NullMarked;
