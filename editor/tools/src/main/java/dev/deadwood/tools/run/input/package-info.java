/** Inputs: changes to a running world, made by a designer or by a scenario. */
@NullMarked
package dev.deadwood.tools.run.input;

import org.jspecify.annotations.NullMarked;
