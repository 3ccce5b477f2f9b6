/** Immutable JSON values, read with their positions and written canonically. */
@NullMarked
package dev.deadwood.core.json;

import org.jspecify.annotations.NullMarked;
