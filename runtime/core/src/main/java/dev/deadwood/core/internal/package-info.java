/** Everything in and below this package is the implementation. Games must not use it, because it changes without notice. */
@NullMarked
package dev.deadwood.core.internal;

import org.jspecify.annotations.NullMarked;
