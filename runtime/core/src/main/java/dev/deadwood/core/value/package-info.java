/** The values of keys and arguments that Java has no type for. */
@NullMarked
package dev.deadwood.core.value;

import org.jspecify.annotations.NullMarked;
