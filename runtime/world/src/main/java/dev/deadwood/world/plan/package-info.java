/** The {@code .world.json} file: a map, and who stands on it at the start. */
@NullMarked
package dev.deadwood.world.plan;

import org.jspecify.annotations.NullMarked;
