/** The expression language: parsed and type-checked on load, then run with no look-up and no allocation. */
@NullMarked
package dev.deadwood.core.internal.compile.expression;

import org.jspecify.annotations.NullMarked;
