/** Scenarios: runs with timed inputs, and what is expected of them. */
@NullMarked
package dev.deadwood.tools.run.scenario;

import org.jspecify.annotations.NullMarked;
