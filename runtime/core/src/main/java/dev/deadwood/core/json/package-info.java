/** Immutable JSON values, for snapshots and saved data. */
@NullMarked
package dev.deadwood.core.json;

import org.jspecify.annotations.NullMarked;
