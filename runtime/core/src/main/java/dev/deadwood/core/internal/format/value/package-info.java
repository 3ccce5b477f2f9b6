/** The types of keys, arguments and expressions, and conversions between values. */
@NullMarked
package dev.deadwood.core.internal.format.value;

import org.jspecify.annotations.NullMarked;
