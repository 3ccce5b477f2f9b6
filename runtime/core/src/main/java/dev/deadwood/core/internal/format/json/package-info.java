/** Reads JSON with the position of each value, and writes it in one canonical form. */
@NullMarked
package dev.deadwood.core.internal.format.json;

import org.jspecify.annotations.NullMarked;
