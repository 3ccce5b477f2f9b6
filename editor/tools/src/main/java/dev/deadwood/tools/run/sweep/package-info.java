/** Runs a scenario's measures over many seeds and values: sweeps, searches and comparisons. */
@NullMarked
package dev.deadwood.tools.run.sweep;

import org.jspecify.annotations.NullMarked;
