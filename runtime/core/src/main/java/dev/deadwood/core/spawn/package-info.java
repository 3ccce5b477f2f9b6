/** Spawn rules: what appears, where and when. */
@NullMarked
package dev.deadwood.core.spawn;

import org.jspecify.annotations.NullMarked;
