/** What is done to a world by hand, whether by a designer or by a scenario. */
@NullMarked
package dev.deadwood.tools.run.input;

import org.jspecify.annotations.NullMarked;
